import { CELL } from '../model/geometry';
import type { MaterialValues } from '../model/materials';
import { collidersUnderfoot, overlapsCollider } from './colliders';
import { entitiesOf, compiledTypeOf } from './entities';
import { toTicks } from './rules';
import { addEffect, type Scene } from './scene';
import { formOf } from './tile-forms';
import { setTile, tileAt } from './tiles';
import type { Crumbling } from './world';

function materialOf({ compiled }: Pick<Scene, 'compiled'>, { tile }: Crumbling): MaterialValues {
  return formOf(compiled.tileForms, tile).material;
}

/** The ticks until a tile goes or, if it is gone, until it may return. */
export function ticksLeft(scene: Pick<Scene, 'compiled' | 'world'>, crumbling: Crumbling): number {
  const { crumbleTime, returnTime } = materialOf(scene, crumbling);
  return crumbling.since + toTicks(crumbling.isGone ? returnTime : crumbleTime) - scene.world.tick;
}

/** Starts the crumbling of the tiles that the hero stands on. Once started, it goes on without him. */
export function crumbleUnderHero(scene: Scene): void {
  const { world } = scene;
  if (!scene.compiled.hasMaterials || !world.hero.grounded) return;
  for (const { x: left, y: top, layer, form } of collidersUnderfoot(scene, world.hero)) {
    if (form.material.crumbleTime === 0) continue;
    const x = left / CELL;
    const y = top / CELL;
    if (world.crumbling.some((other) => other.x === x && other.y === y && other.layer === layer)) continue;
    const tile = tileAt(scene, layer, x, y);
    world.crumbling = [...world.crumbling, { x, y, layer, tile, since: world.tick, isGone: false }];
  }
}

/** Whether the tile would come back around the hero, or around an entity that moves among tiles. */
function isOccupied(scene: Scene, { x, y, layer, tile }: Crumbling): boolean {
  const collider = { x: x * CELL, y: y * CELL, form: formOf(scene.compiled.tileForms, tile), behaviours: 0, layer };
  if (scene.compiled.hasHero && overlapsCollider(collider, scene.world.hero)) return true;
  return entitiesOf(scene).some((entity) => {
    const { falls, meet } = compiledTypeOf(scene, entity);
    return (falls || meet.length > 0) && overlapsCollider(collider, entity);
  });
}

function fallApart(scene: Scene, crumbling: Crumbling): Crumbling | undefined {
  const { x, y, layer } = crumbling;
  setTile(scene, layer, x, y, 0);
  addEffect(scene, 'crumbs', x * CELL, y * CELL, String(crumbling.tile));
  scene.events.push({ kind: 'crumble', cell: { x, y } });
  const returns = materialOf(scene, crumbling).returnTime > 0;
  return returns ? { ...crumbling, since: scene.world.tick, isGone: true } : undefined;
}

/** What becomes of a tile in this tick. Undefined if there is no more to remember. */
function advance(scene: Scene, crumbling: Crumbling): Crumbling | undefined {
  const { x, y, layer, tile, isGone } = crumbling;
  // A script may have put something else there, and an edit may have changed the material.
  if (tileAt(scene, layer, x, y) !== (isGone ? 0 : tile)) return undefined;
  if (!isGone && materialOf(scene, crumbling).crumbleTime === 0) return undefined;
  if (ticksLeft(scene, crumbling) > 0) return crumbling;
  if (!isGone) return fallApart(scene, crumbling);
  if (isOccupied(scene, crumbling)) return crumbling;
  setTile(scene, layer, x, y, tile);
  addEffect(scene, 'puff', (x + 0.5) * CELL, (y + 1) * CELL);
  return undefined;
}

/** Takes away the tiles whose time is up, and brings back those that are due. */
export function updateCrumbling(scene: Scene): void {
  const before = scene.world.crumbling;
  if (before.length === 0) return;
  const after = before.flatMap((crumbling) => advance(scene, crumbling) ?? []);
  // Snapshots share the list for as long as nothing in it changes.
  if (before.some((crumbling, index) => crumbling !== after[index])) scene.world.crumbling = after;
}
