import type { AbilityName } from '../../model/abilities';
import { updateLevel } from '../../model/edits/levels';
import { mapChanged, withChanges, withOverride } from '../../model/edits/lists';
import { hasTrait } from '../../model/entity-types';
import { clamp, type Point } from '../../model/geometry';
import { LIMITS } from '../../model/limits';
import { findLevel } from '../../model/lookup';
import { mapPlacesOf } from '../../model/map-layout';
import type { Fields, Level, Placement, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { ENDING, worldOf, type Destination } from '../../model/world';
import type { Editor } from '../editor';

/** The other levels on the map keep the places that they were given, or they would make way as this one moves. */
export function placeLevel(editor: Editor, id: string, { x, y }: Point): void {
  const place = { x: clamp(x, 0, LIMITS.levelSide), y: clamp(y, 0, LIMITS.levelSide) };
  editor.edit('Move level on the map', (project) => {
    const places = mapPlacesOf(project);
    const isThere = (level: Level): boolean =>
      places.get(level.id)?.x === place.x && places.get(level.id)?.y === place.y;
    const there = project.levels.find(isThere);
    if (there?.id === id) return project;
    if (there) throw new Refusal(`${there.name} is already there.`);
    const pinned = (level: Level): Level => {
      const at = level.id === id ? place : places.get(level.id)!;
      const needsPlace = level.id === id || (!level.mapPlace && worldOf(project).stops.includes(level));
      return needsPlace ? { ...level, mapPlace: [at.x, at.y] } : level;
    };
    return { ...project, levels: project.levels.map(pinned) };
  });
}

export function arrangeLevels(editor: Editor): void {
  const unplaced = (level: Level): Level => (level.mapPlace ? withOverride(level, 'mapPlace', undefined) : level);
  editor.edit('Arrange the map', (project) => withChanges(project, { levels: mapChanged(project.levels, unplaced) }));
}

function leading(project: Project, entity: Placement, to: Destination | undefined): Fields {
  const link = to === ENDING ? undefined : to;
  if (hasTrait(project, entity, 'door')) {
    if (!link) throw new Refusal('A door leads to a level. Only a goal can end the game.');
    return { ...entity.fields, target: link };
  }
  return withOverride(withOverride(entity.fields, 'leadsTo', link), 'endsGame', to === ENDING || undefined);
}

/** Makes a goal or a door lead somewhere. Without a destination, a goal leads to the next level. */
export function linkExit(editor: Editor, level: string, entity: string, to: Destination | undefined): void {
  editor.edit('Change where it leads', (project) =>
    updateLevel(project, level, (old) => ({
      ...old,
      entities: mapChanged(old.entities, (each) =>
        each.id === entity ? { ...each, fields: leading(project, each, to) } : each,
      ),
    })),
  );
}

/** The level becomes only a picture, and leaves the game's order. */
export function chooseBackdrop(editor: Editor, id: string | undefined): void {
  editor.edit("Change the map's backdrop", (project) => {
    const chosen = withOverride(project, 'mapBackdrop', id);
    if (id === undefined || !findLevel(project, id)) return chosen;
    if (worldOf(project).stops.every((stop) => stop.id === id))
      throw new Refusal("This is the game's only level. Add another, and paint the map there.");
    return updateLevel(chosen, id, (level) => withChanges(level, { bonus: true }));
  });
}

export function chooseMapSprite(editor: Editor, sprite: number | undefined): void {
  editor.editLevel('Change sprite on the map', (level) => withOverride(level, 'mapSprite', sprite));
}

/** Undefined leaves it to the world's links. */
export function chooseArrival(editor: Editor, abilities: readonly AbilityName[] | undefined): void {
  editor.editLevel('Change abilities on arrival', (level) => withOverride(level, 'arrivesWith', abilities));
}

export type GameSwitch = 'mapScreen' | 'continues' | 'keepsCoins' | 'keepsLocks';

export function switchGameRule(editor: Editor, label: string, key: GameSwitch, isOn: boolean): void {
  editor.edit(`Turn ${label.toLowerCase()} ${isOn ? 'on' : 'off'}`, (project) =>
    withOverride(project, key, isOn || undefined),
  );
}
