import { compiledTypeOf, entitiesOf, removeWhere } from '../engine/entities';
import { NO_MECHANISMS, placementKey, type Mechanisms } from '../engine/mechanisms';
import type { GameEvent, Scene } from '../engine/scene';
import { COIN, clearTiles } from '../engine/tiles';
import { countAsGiven } from '../engine/traits/prize';
import { BY_SCRIPT, type Entity, type World } from '../engine/world';
import { entityTypesOf, withDefaults } from '../model/entity-types';
import { keysIn, type Progress } from '../model/progress';
import type { Project } from '../model/project';
import { gemsOf } from '../model/world';

// A level is always opened as it was painted. This notes what must last, and takes it out of the level again.

function isPlaced({ source }: Entity): boolean {
  return source !== '' && source !== BY_SCRIPT;
}

/** A gem that an enemy or a block gave is named after the first such giver that has not been counted yet. */
function gemName({ compiled }: Scene, progress: Progress, gem: Entity): string | undefined {
  const { project, level, types } = compiled;
  if (gem.source === BY_SCRIPT) return `${gem.homeX},${gem.homeY}`;
  if (isPlaced(gem)) return gem.source;
  const found = keysIn(level.id, progress.gems);
  const open = gemsOf(project, level).filter((id) => !found.includes(id));
  return level.entities.find(({ id, type }) => open.includes(id) && !types.get(type)?.type.traits.includes('gem'))?.id;
}

function withGem(scene: Scene, progress: Progress, gem: Entity): Progress {
  const name = gemName(scene, progress, gem);
  const key = name && placementKey(scene.compiled.level.id, name);
  if (key && !progress.gems.includes(key)) return { ...progress, gems: [...progress.gems, key] };
  // He has had this one before.
  scene.world.gems--;
  return progress;
}

/** One of the keys that he has taken and not yet spent, of a lock's channel. */
function spentKey({ compiled: { project }, world }: Scene, { unlocked }: Progress, lock: Entity): string | undefined {
  const held = world.mechanisms.used.filter((key) => !unlocked.includes(key));
  for (const level of project.levels) {
    for (const id of keysIn(level.id, held)) {
      const placement = level.entities.find((entity) => entity.id === id);
      const type = placement && entityTypesOf(project).get(placement.type);
      const fits =
        type?.traits.includes('key') && withDefaults(type, placement!.fields).channel === lock.fields.channel;
      if (fits) return placementKey(level.id, id);
    }
  }
  return undefined;
}

function afterEvent(scene: Scene, progress: Progress, { kind, detail, entity, cell }: GameEvent): Progress {
  const { project, level } = scene.compiled;
  if (kind === 'die') return { ...progress, deaths: progress.deaths + 1 };
  if (kind === 'unlock' && project.keepsLocks && entity && isPlaced(entity)) {
    const gone = [placementKey(level.id, entity.source), spentKey(scene, progress, entity) ?? []].flat();
    return { ...progress, unlocked: [...progress.unlocked, ...gone] };
  }
  if (kind !== 'collect') return progress;
  if (detail === 'gem' && entity) return withGem(scene, progress, entity);
  if (detail !== 'ability' && !(detail === 'coin' && project.keepsCoins)) return progress;
  if (cell) return { ...progress, takenCells: [...progress.takenCells, `${level.id}/${cell.x},${cell.y}`] };
  if (!entity || !isPlaced(entity)) return progress;
  return { ...progress, taken: [...progress.taken, placementKey(level.id, entity.source)] };
}

/** The progress after the scene's latest tick. */
export function progressAfterTick(scene: Scene, before: Progress): Progress {
  let progress = before;
  for (const event of scene.events) progress = afterEvent(scene, progress, event);
  return progress;
}

export function withPath(progress: Progress, from: string, to: string): Progress {
  const isKnown = progress.paths.some((path) => path.from === from && path.to === to);
  return isKnown || from === to ? progress : { ...progress, paths: [...progress.paths, { from, to }] };
}

/** Takes out of a level that has just been opened what the hero has taken before. */
export function leaveOutTaken(scene: Scene, { gems, taken, takenCells }: Progress): void {
  const { id: level } = scene.compiled.level;
  for (const name of keysIn(level, takenCells)) {
    const [x, y] = name.split(',').map(Number);
    clearTiles(scene, x!, y!, COIN);
  }
  const counts = new Map<string, number>();
  for (const id of keysIn(level, [...gems, ...taken])) counts.set(id, (counts.get(id) ?? 0) + 1);
  if (counts.size === 0) return;
  const traitsOf = (entity: Entity): readonly string[] => compiledTypeOf(scene, entity).type.traits;
  const isPickup = (entity: Entity): boolean => ['gem', 'pickup', 'grants'].some((is) => traitsOf(entity).includes(is));
  removeWhere(scene, (entity) => counts.has(entity.source) && isPickup(entity));
  // No snapshot shares the sleepers of a new level yet, so they may be changed in place.
  for (const entity of entitiesOf(scene)) {
    const given = counts.get(entity.source);
    if (given && traitsOf(entity).includes('prize')) countAsGiven(scene, entity, given);
  }
}

export function withUnlocked({ unlocked }: Progress, mechanisms = NO_MECHANISMS): Mechanisms {
  if (unlocked.length === 0) return mechanisms;
  return { ...mechanisms, used: [...new Set([...mechanisms.used, ...unlocked])].sort() };
}

/** Where locks stay open, keys stay as they are too. The checkpoint's keys would give him back one that he has spent. */
export function mechanismsAfterDeath(project: Project, { mechanisms, savedMechanisms }: World): Mechanisms {
  return project.keepsLocks ? { ...savedMechanisms, keys: mechanisms.keys, used: mechanisms.used } : savedMechanisms;
}
