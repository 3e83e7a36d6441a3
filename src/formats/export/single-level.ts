import { abilityNames } from '../../model/abilities';
import { abilitiesOnArrival, startingAbilities } from '../../model/ability-sources';
import { spriteOf } from '../../model/cell';
import { entityTypesOf } from '../../model/entity-types';
import type { Link } from '../../model/fields';
import { withoutUnknownKeys } from '../../model/file/known-keys';
import { fieldsOfKind } from '../../model/links';
import { posesOf } from '../../model/poses';
import { DEFAULT_SCHEMA, type Level, type Placement, type Project } from '../../model/project';
import { parseTrace } from '../../model/replay';
import { terrainCells } from '../../model/terrain';
import { UseIndex, tileCounts } from '../../model/uses';
import { withoutOrphanedTypes } from '../../model/uses/defined-types';
import { planScriptUpdate, withRewrites } from '../../model/uses/rewrite-scripts';
import { counted } from '../../model/wording';

function withoutLinksOut(project: Project, level: Level, entity: Placement): Placement {
  const cut = fieldsOfKind(project, entity, 'link').filter(
    (name) => ((entity.fields[name] as Link | null | undefined)?.level ?? level.id) !== level.id,
  );
  if (cut.length === 0) return entity;
  return {
    ...entity,
    fields: Object.fromEntries(Object.entries(entity.fields).filter(([name]) => !cut.includes(name))),
  };
}

function withoutUnusedSounds(project: Project): Project {
  const songUses = new UseIndex(project, 'song');
  const withSongs = { ...project, songs: project.songs.filter(({ id }) => songUses.mayBeUsed(id)) };
  const soundUses = new UseIndex(withSongs, 'sound');
  return { ...withSongs, sounds: project.sounds.filter(({ id }) => soundUses.mayBeUsed(id)) };
}

/** Play can also bring forth pickups, and the types that have no place in the palette, such as shots. */
function isTypeNeeded(project: Project, uses: UseIndex, name: string): boolean {
  const type = entityTypesOf(project).get(name);
  return !type?.group || type.traits.includes('pickup') || uses.mayBeUsed(name);
}

/** The sprites that play can show, and those that go with them: the rest of a terrain, and a variant's source. */
function neededSprites(project: Project, spriteUses: UseIndex, typeUses: UseIndex): Set<number> {
  const hasUser = (id: number, kind: 'tiles' | 'script'): boolean =>
    spriteUses.usersOf(id).some((user) => user.kind === kind);
  const needed = new Set(
    project.sprites.map(({ id }) => id).filter((id) => hasUser(id, 'tiles') || hasUser(id, 'script')),
  );
  for (const terrain of project.terrains) {
    const ids = terrainCells(terrain).map(spriteOf);
    if (ids.some((id) => hasUser(id, 'tiles'))) for (const id of ids) needed.add(id);
  }
  for (const [owner, poses] of posesOf(project)) {
    if (isTypeNeeded(project, typeUses, owner)) for (const { id } of poses.values()) needed.add(id);
  }
  for (const { id, variant } of project.sprites) if (variant && needed.has(id)) needed.add(variant.of);
  return needed;
}

function withoutUnusedArt(project: Project, report: string[]): Project {
  const spriteUses = new UseIndex(project, 'sprite');
  const [chooser] = spriteUses.possibleUsers;
  if (chooser) {
    report.push(
      `All sprites and entity types are kept, since a script chooses among them as it runs: ${chooser.text}.`,
    );
    return project;
  }
  const typeUses = new UseIndex(project, 'type');
  const needed = neededSprites(project, spriteUses, typeUses);
  const sprites = project.sprites.filter(({ id }) => needed.has(id));
  return {
    ...project,
    // A project has at least one.
    sprites: sprites.length > 0 ? sprites : project.sprites.filter(({ variant }) => !variant).slice(0, 1),
    terrains: project.terrains.filter((terrain) =>
      terrainCells(terrain).every((cell) => cell === 0 || needed.has(spriteOf(cell))),
    ),
    stamps: project.stamps.filter((stamp) => [...tileCounts([stamp]).keys()].every((id) => needed.has(id))),
    entityTypes: project.entityTypes.filter(({ name }) => isTypeNeeded(project, typeUses, name)),
    poses: Object.fromEntries(Object.entries(project.poses).filter(([, id]) => needed.has(id))),
  };
}

function withoutUnusedMaterials(project: Project): Project {
  const uses = new UseIndex(project, 'material');
  return { ...project, materials: project.materials.filter(({ name }) => uses.mayBeUsed(name)) };
}

/**
 * A project of one level, with the sprites, materials, types and sounds that it uses. Ids and colours stay as they are. It is made
 * to be handed to others, so the game's ending, its imports' sources and any notes kept under unknown keys stay behind.
 */
export function singleLevel(project: Project, level: Level): { project: Project; report: string[] } {
  const entities = level.entities.map((entity) => withoutLinksOut(project, level, entity));
  const replays = level.replays.filter(({ trace }) => !parseTrace(trace).includes(null));
  // Alone, it has no earlier levels to find abilities in, and is another game with another save.
  const brought = abilitiesOnArrival(project, level);
  const abilities = brought !== 0 && { abilities: abilityNames(brought | startingAbilities(project, level)) };
  const levels = [{ ...level, bonus: false, entities, replays, ...abilities }];
  const { id, mapScreen, mapBackdrop, mapSong, replays: gameReplays, imports, conflicts, ...rest } = project;
  const alone = withoutOrphanedTypes({ ...rest, $schema: DEFAULT_SCHEMA, ending: '', levels });
  // The level is now number 1.
  const { rewrites, lost, computed } = planScriptUpdate(project, alone, ['level']);
  const mayWarpOut = [...lost, ...computed].some(({ callee }) => callee !== undefined) && project.levels.length > 1;
  const cutLinks = entities.filter((entity, index) => entity !== level.entities[index]).length;
  const droppedReplays = level.replays.length - replays.length;
  const report = [
    cutLinks > 0 && `Cut ${counted(cutLinks, 'link')} to another level.`,
    droppedReplays > 0 && `Left out ${counted(droppedReplays, 'replay')} through another level.`,
    mayWarpOut && 'A script calls warp, and the other levels are left out.',
  ].filter((line) => line !== false);
  const trimmed = withoutUnusedArt(withoutUnusedSounds(withRewrites(alone, rewrites)), report);
  return { project: withoutUnknownKeys(withoutUnusedMaterials(trimmed)), report };
}
