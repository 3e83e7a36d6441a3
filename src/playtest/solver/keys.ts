import { kindOf } from '../../engine/entities';
import { unpackCellKey, type Overlay } from '../../engine/overlay';
import type { Scene } from '../../engine/scene';
import { COIN, flagsOf } from '../../engine/tiles';
import type { Entity } from '../../engine/world';
import { spriteOf, type Cell } from '../../model/cell';
import { getCell } from '../../model/grid';
import { JUMP } from '../../model/inputs';
import { has } from './chart';

// Keys are 30-bit hashes, which engines hold without allocating. A collision loses one state, and never makes a verdict wrong.

/** px from the hero within which an enemy, or a platform, tells two states apart. */
const NEAR = 56;
const PLATFORM_NEAR = 144;

/** Drops the value's fraction. */
export function mix(key: number, value: number): number {
  const mixed = Math.imul(key ^ Math.imul(value | 0, 0x2c1b3c6d), 0x297a2d39) + 0x632be5ab;
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

const overlayKeys = new WeakMap<Overlay, number>();

function keyOfOverlay(overlay: Overlay, matters: (key: number, value: number) => boolean = () => true): number {
  if (overlay.entries.size === 0) return 0;
  let sum = overlayKeys.get(overlay);
  if (sum !== undefined) return sum;
  sum = 0;
  for (const [key, value] of overlay.entries) if (matters(key, value)) sum ^= mix(mix(1, key), value);
  // The next write then makes a copy, so the key stays true.
  overlay.shared = true;
  overlayKeys.set(overlay, sum);
  return sum;
}

/** What play has done to the level that could open or shut a way. Collected coins do not count. */
export function terrainKey(scene: Scene): number {
  const { stage, world } = scene;
  const effect = (cell: Cell): number => (cell ? stage.behaviours[flagsOf(scene, spriteOf(cell))]! & ~COIN : 0);
  const cells = keyOfOverlay(world.cells, (key, cell) => {
    const { x, y, layer } = unpackCellKey(key);
    const { collides, cells } = stage.level.layers[layer]!;
    return collides && effect(cell) !== effect(getCell(cells, x, y));
  });
  return mix(mix(cells, keyOfOverlay(world.blocks)), keyOfOverlay(world.flags));
}

const sleeperKeys = new WeakMap<readonly Entity[], number>();

/** The goals, doors, springs, platforms and pickups that there are, for levels where a script may make or move them. */
export function landmarkKey(scene: Scene): number {
  const keyOf = (entities: readonly Entity[]): number => {
    let sum = 0;
    for (const entity of entities) {
      const isPlaced = has(scene, entity, 'goal') || has(scene, entity, 'door') || has(scene, entity, 'spring');
      if (isPlaced) sum ^= mix(mix(entity.fields.target ? 1 : 2, entity.x / 32), entity.y / 32);
      else if (kindOf(scene, entity).isPlatform || has(scene, entity, 'pickup')) sum ^= mix(3, entity.id);
    }
    return sum;
  };
  const { awake, asleep } = scene.world;
  if (!sleeperKeys.has(asleep)) sleeperKeys.set(asleep, keyOf(asleep));
  return keyOf(awake) ^ sleeperKeys.get(asleep)!;
}

/** States with the same key count as one. `grain` is in px. */
export function stateKey(scene: Scene, situation: number, grain: number): number {
  const { hero, awake, camera } = scene.world;
  let key = mix(mix(situation, hero.x / grain), hero.y / grain);
  key = mix(mix(key, Math.round(hero.vx / (grain * 3))), hero.vy / (grain * 8));
  key = mix(key, (hero.thrust / Math.min(grain, 4)) * 4 + (hero.climbing ? 1000 : 0) + (hero.safe > 0 ? 2000 : 0));
  key = mix(
    key,
    (hero.buttons & JUMP) + (hero.coyote > 0 ? 1 : 0) + (hero.crouching ? 2 : 0) + (hero.star > 0 ? 4 : 0),
  );
  key = mix(key, hero.spentButtons);
  const { camera: mode } = scene.stage.level;
  if (mode === 'auto' || mode === 'forward') key = mix(key, camera.x / (mode === 'auto' ? grain : 32));
  for (const entity of awake) {
    const { isPlatform, isBlock } = kindOf(scene, entity);
    const near = isPlatform ? PLATFORM_NEAR : NEAR;
    if (isBlock || Math.abs(entity.x - hero.x) > near || Math.abs(entity.y - hero.y) > near * 2) continue;
    // One that waits, such as a hidden snapper, differs only in its timer.
    const waited = entity.vx === 0 && entity.state !== 'active' ? Math.min(entity.timer, 600) / 16 : 0;
    key ^= mix(mix(mix(entity.id, entity.x / (grain * 2)), entity.y / (grain * 2)), waited);
  }
  return key;
}

/** Much coarser: the fewer states have been in a spot, the more a new one there is worth trying. */
export function spotKey(scene: Scene, situation: number): number {
  const { hero, awake, camera } = scene.world;
  let key = mix(mix(situation, (hero.x + 7) / 16), (hero.y + hero.height + 1023) / 16);
  key = mix(key, Math.round(hero.vx / 64) * 4 + (hero.grounded ? 0 : hero.vy < 0 ? 1 : 2));
  if (scene.stage.level.camera === 'auto') key = mix(key, camera.x / 32);
  if (!hero.grounded) return key;
  for (const entity of awake) {
    if (!kindOf(scene, entity).isPlatform) continue;
    if (Math.abs(entity.x - hero.x) <= PLATFORM_NEAR && Math.abs(entity.y - hero.y) <= PLATFORM_NEAR)
      key ^= mix(mix(entity.id, entity.x / 24), entity.y / 24);
  }
  return key;
}
