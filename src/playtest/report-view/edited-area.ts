import { entityTypesOf, placementBox } from '../../model/entity-types';
import { CELL, boundsOf, type Box } from '../../model/geometry';
import { CHUNK, type Grid } from '../../model/grid';
import { findLevel } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import { ProjectChanges } from '../affected';

/** For each chunk that differs, the bounds of its cells that do, in px. */
function changedCells(before: Grid, after: Grid): Box[] {
  return after.bands.flatMap((band, bandIndex) =>
    band.flatMap((chunk, chunkIndex) => {
      const old = before.bands[bandIndex]![chunkIndex]!;
      if (chunk === old) return [];
      const changed = [...chunk.keys()].filter((index) => chunk[index] !== old[index]);
      const boxes = changed.map((index) => ({
        x: (chunkIndex * CHUNK + (index % CHUNK)) * CELL,
        y: (bandIndex * CHUNK + Math.floor(index / CHUNK)) * CELL,
        width: CELL,
        height: CELL,
      }));
      return boxes.length > 0 ? boundsOf(boxes) : [];
    }),
  );
}

function changedEntities(project: Project, before: Level, after: Level): Box[] {
  if (before.entities === after.entities) return [];
  const onlyIn = (level: Level, other: Level): Box[] => {
    const others = new Set(other.entities);
    const own = level.entities.filter((entity) => !others.has(entity));
    return own.map((entity) => placementBox(entityTypesOf(project).get(entity.type), entity));
  };
  return [...onlyIn(before, after), ...onlyIn(after, before)];
}

/**
 * The part of a level, in px, in which edits may have changed a jump: all of it after a change of physics. Undefined if
 * there is none, or if the level has another size, since places in the two versions then mean different things.
 */
export function editedArea(before: Project, after: Project, levelId: string): Box | undefined {
  const was = findLevel(before, levelId);
  const level = findLevel(after, levelId);
  if (!was || !level || was.width !== level.width || was.height !== level.height) return undefined;
  const hasSameLayers =
    was.layers.length === level.layers.length &&
    level.layers.every(({ collides }, index) => collides === was.layers[index]!.collides);
  const unpainted = { ...level, layers: was.layers, entities: was.entities };
  const settingsOnly = { ...after, levels: before.levels.map((each) => (each === was ? unpainted : each)) };
  const ownReads = { levels: [levelId], pixels: false, levelList: false };
  if (!hasSameLayers || new ProjectChanges(before, settingsOnly).affect(levelId, 'play', ownReads))
    return { x: 0, y: 0, width: level.width * CELL, height: level.height * CELL };
  const boxes = [
    ...level.layers.flatMap(({ cells, collides }, index) =>
      collides ? changedCells(was.layers[index]!.cells, cells) : [],
    ),
    ...changedEntities(after, was, level),
  ];
  return boxes.length > 0 ? boxes.reduce((bounds, box) => boundsOf([bounds, box])) : undefined;
}
