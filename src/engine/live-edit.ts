import { CELL, type Point } from '../model/geometry';
import { getCell } from '../model/grid';
import type { Level, Placement } from '../model/project';
import { TUNING_NAMES, resolveTuning } from '../model/tuning';
import { NO_ABILITY_STATES } from './abilities/state';
import { displacementAt } from './displacement';
import { addPlacements, entitiesOf, compiledTypeOf, moveHome, removeWhere } from './entities';
import { cellKey, emptyOverlay, unpackCellKey, writeOverlay } from './overlay';
import type { Scene, CompiledLevel } from './scene';
import { wakeAndSleep } from './sleep';
import { listSleepers, toSleepers } from './sleepers';
import { allowForSprite } from './tiles';
import { copyEntity } from './copy-world';
import { BY_SCRIPT, type Entity } from './world';

type CellInLayer = ReturnType<typeof unpackCellKey>;

/** Where a layer went: found by name after a reorder, and by position after a rename. */
function layerAfterEdit(before: Level, after: Level, index: number): number {
  const { name } = before.layers[index]!;
  if (after.layers[index]?.name === name) return index;
  const moved = after.layers.findIndex((layer) => layer.name === name);
  return moved < 0 && after.layers.length === before.layers.length ? index : moved;
}

/** Keeps what play has done to each cell, unless the edit changed that cell. `by` is how far the ground moved, in cells. */
function keepUntouchedTiles({ world, compiled }: Scene, after: Level, by: Point): void {
  const placeIfUntouched = ({ x, y, layer }: CellInLayer): CellInLayer | undefined => {
    const index = layerAfterEdit(compiled.level, after, layer);
    const cells = after.layers[index]?.cells;
    const toX = x + by.x;
    const toY = y + by.y;
    if (!cells || toX < 0 || toY < 0 || toX >= cells.width || toY >= cells.height) return undefined;
    const isUntouched = getCell(cells, toX, toY) === getCell(compiled.level.layers[layer]!.cells, x, y);
    return isUntouched ? { x: toX, y: toY, layer: index } : undefined;
  };
  const kept = emptyOverlay();
  for (const [key, cell] of world.cells.entries) {
    const place = placeIfUntouched(unpackCellKey(key));
    if (place) writeOverlay(kept, cellKey(place.x, place.y, place.layer), cell);
  }
  world.cells = kept;
  world.crumbling = world.crumbling.flatMap((crumbling) => {
    const place = placeIfUntouched(crumbling);
    return place ? [{ ...crumbling, ...place }] : [];
  });
}

function carryHero({ world }: Scene, by: Point): void {
  const { hero, camera } = world;
  const x = by.x * CELL;
  const y = by.y * CELL;
  hero.x += x;
  hero.y += y;
  hero.previousX += x;
  hero.previousBottom += y;
  camera.x += x;
  camera.y += y;
  if (x === 0 && y === 0) return;
  const carried = <Place extends Point>(place: Place): Place => ({ ...place, x: place.x + x, y: place.y + y });
  const { checkpoint, room } = world;
  if (typeof checkpoint === 'object') world.checkpoint = carried(checkpoint);
  world.room = room && {
    ...room,
    area: room.area && carried(room.area),
    footing: room.footing && carried(room.footing),
  };
}

/** Moves the entities that play or a script has made. Placed ones need no help, because the edit moves their placements. */
function carryUnplaced(scene: Scene, by: Point): void {
  if (by.x === 0 && by.y === 0) return;
  const { world } = scene;
  const isUnplaced = ({ source }: Entity): boolean => source === '' || source === BY_SCRIPT;
  world.asleep = toSleepers(
    listSleepers(world.asleep).map((entity) => (isUnplaced(entity) ? copyEntity(entity) : entity)),
  );
  for (const entity of entitiesOf(scene).filter(isUnplaced))
    moveHome(scene, entity, entity.x + by.x * CELL, entity.y + by.y * CELL);
}

/** By value, because a project that was read again, or sent to a worker, shares no object with the old one. */
function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The placements of a level that are missing from the other level, or differ there. */
function changedOrMissing(level: Level, other: Level): Placement[] {
  const byId = new Map(other.entities.map((placement) => [placement.id, placement]));
  return level.entities.filter((placement) => !isSame(placement, byId.get(placement.id)));
}

/** What a script has set stays, unless the edit is to that very setting. */
function keepScriptSettings(before: CompiledLevel, after: CompiledLevel): CompiledLevel {
  const written = resolveTuning(before.project.physics, before.level.physics);
  const tuning = { ...after.tuning };
  for (const name of TUNING_NAMES) if (tuning[name] === written[name]) tuning[name] = before.tuning[name];
  return {
    ...after,
    tuning,
    hasHero: after.level.hero === before.level.hero ? before.hasHero : after.hasHero,
    hasHud: after.level.hud === before.level.hud ? before.hasHud : after.hasHud,
  };
}

/** Swaps an edited level into a running scene. The hero stays on his ground, and so does all that the edit did not touch. */
export function applyEdit(scene: Scene, edited: CompiledLevel): void {
  const { world, compiled: before } = scene;
  const compiled = keepScriptSettings(before, edited);
  const by = displacementAt(before.level, compiled.level, world.hero);
  carryHero(scene, by);
  carryUnplaced(scene, by);
  if (compiled.project.lives !== before.project.lives) world.lives = compiled.project.lives;
  // An ability that is switched off in the middle of its use would never end.
  if (compiled.abilities !== before.abilities) world.hero.abilityStates = NO_ABILITY_STATES;
  if (compiled.level.layers !== before.level.layers) keepUntouchedTiles(scene, compiled.level, by);
  for (const id of [...world.flags.entries.keys()]) {
    if (compiled.flags[id] !== before.flags[id]) world.flags = writeOverlay(world.flags, id, undefined);
  }

  const hasSameEntities = compiled.level.entities === before.level.entities && compiled.types === before.types;
  if (hasSameEntities) scene.compiled = compiled;
  else remakeChangedEntities(scene, compiled);
  for (const sprite of [...world.cells.entries.values(), ...world.flags.entries.keys()]) allowForSprite(scene, sprite);
}

/** The old entities are removed under the old compiled level, which knows their types, and the new ones made under the new. */
function remakeChangedEntities(scene: Scene, compiled: CompiledLevel): void {
  const { world, compiled: before } = scene;
  const isSameType = (type: string): boolean => isSame(compiled.types.get(type)?.type, before.types.get(type)?.type);
  const stale = new Set(changedOrMissing(before.level, compiled.level).map(({ id }) => id));
  const fresh = new Set(changedOrMissing(compiled.level, before.level));
  removeWhere(scene, ({ source, type }) => stale.has(source) || !isSameType(type));
  scene.compiled = compiled;
  addPlacements(
    scene,
    compiled.level.entities.filter((placement) => fresh.has(placement) || !isSameType(placement.type)),
  );
  scene.platforms.rebuild(world.awake.filter((entity) => compiledTypeOf(scene, entity).isPlatform));
  wakeAndSleep(scene);
}
