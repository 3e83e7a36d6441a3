import { abilitiesIn } from '../../../engine/abilities';
import { NO_ABILITY_STATES } from '../../../engine/abilities/state';
import { ticksLeft } from '../../../engine/crumbling';
import { compiledTypeOf } from '../../../engine/entities';
import { unpackCellKey, type Overlay } from '../../../engine/overlay';
import type { Scene } from '../../../engine/scene';
import { listSleepers, type Sleepers } from '../../../engine/sleepers';
import { formOf } from '../../../engine/tile-forms';
import { COIN, behavioursOf } from '../../../engine/tiles';
import type { Entity, Hero, World } from '../../../engine/world';
import { ALL_ABILITIES } from '../../../model/abilities';
import type { Cell } from '../../../model/cell';
import { CELL } from '../../../model/geometry';
import { getCell } from '../../../model/grid';
import { ACTION, DOWN, JUMP } from '../../../model/inputs';
import { hasMechanisms } from '../mechanisms';
import { profileOf, profileOfType, targetsOf } from '../profile';
import { holdsKey, mechanismsKey } from './mechanism-keys';
import { remoteWorkKey } from './remote-work';

// A key is a 30-bit hash, which JavaScript engines hold without allocating. States with the same key count as one.
// A key that leaves out too much, or two that collide, can lose a route. That never makes a verdict false.

/** px from the hero within which an enemy, a platform or a crumbling tile tells two states apart. */
const ENEMY_RANGE = 56;
const PLATFORM_RANGE = 144;
const CRUMBLING_RANGE = 40;

/** Adds a value to a key. It drops the value's fraction, so dividing first sets how finely values are told apart. */
export function mix(key: number, value: number): number {
  const mixed = Math.imul(key ^ Math.imul(value | 0, 0x2c1b3c6d), 0x297a2d39) + 0x632be5ab;
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/** What one piece of state adds to `stateKey`. `grain` is the round's, in px. */
type KeyPart<Subject> = ((subject: Subject, grain: number) => number) | 'ignored' | 'inSituation';

/** Exhaustive, so that state which is added to the hero is not overlooked. */
const HERO_KEY: Readonly<Record<keyof Hero, KeyPart<Hero>>> = {
  x: ({ x }, grain) => x / grain,
  y: ({ y }, grain) => y / grain,
  vx: ({ vx }, grain) => Math.round(vx / (grain * 3)),
  vy: ({ vy }, grain) => vy / (grain * 8),
  thrust: ({ thrust }, grain) => (thrust / Math.min(grain, 4)) * 4,
  coyote: ({ coyote }) => Number(coyote > 0),
  safe: ({ safe }) => Number(safe > 0),
  star: ({ star }) => Number(star > 0),
  climbing: ({ climbing }) => Number(climbing),
  crouching: ({ crouching }) => Number(crouching),
  // A button must be let go before it can be pressed again. Down is pressed only in the air, for a pound.
  buttons: ({ buttons, grounded }) => buttons & (JUMP | ACTION | (grounded ? 0 : DOWN)),
  abilityStates: abilityStatesKey,
  gained: 'inSituation',
  spentButtons: ({ spentButtons }) => spentButtons,
  form: 'inSituation',
  // These follow from the rest, or change too little to be worth more states.
  width: 'ignored',
  height: 'ignored',
  previousX: 'ignored',
  previousBottom: 'ignored',
  facing: 'ignored',
  grounded: 'ignored',
  swimming: 'ignored',
  riding: 'ignored',
  overrides: 'ignored',
  jumpBuffer: 'ignored',
  jumping: 'ignored',
  jumpPower: 'ignored',
  jumpBoost: 'ignored',
  distance: 'ignored',
  transit: 'ignored',
};

/** Exhaustive, so that state which is added to the world is not overlooked. */
const WORLD_KEY: Readonly<Record<keyof World, KeyPart<Scene>>> = {
  hero: ({ world }, grain) => mixParts(0, HERO_PARTS, world.hero, grain),
  camera: cameraKey,
  awake: nearbyEntitiesKey,
  crumbling: (scene, grain) => nearbyCrumblingKey(scene, 2 * grain),
  cells: 'inSituation',
  flags: 'inSituation',
  blocks: 'inSituation',
  mechanisms: (scene, grain) =>
    hasMechanisms(scene.compiled)
      ? mix(holdsKey(scene, 2 * grain), remoteWorkKey(scene, grain))
      : holdsKey(scene, 2 * grain),
  savedMechanisms: 'ignored',
  gems: 'ignored',
  tick: 'ignored',
  seed: 'ignored',
  outcome: 'ignored',
  endTick: 'ignored',
  coins: 'ignored',
  score: 'ignored',
  lives: 'ignored',
  asleep: 'ignored',
  wakeArea: 'ignored',
  nextId: 'ignored',
  effects: 'ignored',
  message: 'ignored',
  // The search skips all of a dialogue in one move, so its pages need not be told apart.
  dialogue: ({ world }) => Number(world.dialogue !== undefined),
  checkpoint: 'ignored',
  room: 'ignored',
  exit: 'ignored',
};

const HERO_PARTS = Object.values(HERO_KEY).filter((part) => typeof part === 'function');
const WORLD_PARTS = Object.values(WORLD_KEY).filter((part) => typeof part === 'function');

function mixParts<Subject>(
  start: number,
  parts: readonly ((subject: Subject, grain: number) => number)[],
  subject: Subject,
  grain: number,
): number {
  let key = start;
  for (const part of parts) key = mix(key, part(subject, grain));
  return key;
}

function abilityStatesKey(hero: Hero): number {
  if (hero.abilityStates === NO_ABILITY_STATES) return 0;
  let key = 0;
  for (const { state } of abilitiesIn(ALL_ABILITIES)) key = key * 37 + state.searchKey(hero);
  return key;
}

/** The camera matters only where its edges are walls. */
function cameraKey({ compiled, world }: Scene, grain: number): number {
  if (compiled.cameraMode === 'auto') return world.camera.x / grain;
  return compiled.cameraMode === 'forward' ? world.camera.x / (2 * CELL) : 0;
}

/** Where the entities near the hero are, and what their traits say matters of their states. */
function nearbyEntitiesKey(scene: Scene, grain: number): number {
  const { hero, awake } = scene.world;
  let key = 0;
  for (const entity of awake) {
    const { isPlatform, isBlock, type } = compiledTypeOf(scene, entity);
    const range = isPlatform ? PLATFORM_RANGE : ENEMY_RANGE;
    if (Math.abs(entity.x - hero.x) > range || Math.abs(entity.y - hero.y) > range * 2) continue;
    let traitsKey = 0;
    for (const state of profileOfType(type).states) {
      const value = state.searchKey(entity);
      if (value !== 0) traitsKey = mix(traitsKey, value);
    }
    // Where a block is, is already part of the situation.
    if (isBlock && traitsKey === 0) continue;
    key ^= mix(mix(mix(entity.id, entity.x / (grain * 2)), entity.y / (grain * 2)), traitsKey);
  }
  return key;
}

/** How soon the tiles near the hero go or return, in steps of some ticks. */
function nearbyCrumblingKey(scene: Scene, ticks: number): number {
  const { hero, crumbling } = scene.world;
  let key = 0;
  for (const tile of crumbling) {
    if (Math.abs(tile.x * CELL - hero.x) > CRUMBLING_RANGE || Math.abs(tile.y * CELL - hero.y) > CRUMBLING_RANGE)
      continue;
    key ^= mix(mix(mix(tile.x, tile.y), Number(tile.isGone)), Math.max(0, ticksLeft(scene, tile)) / ticks);
  }
  return key;
}

export function stateKey(scene: Scene, situationKey: number, grain: number): number {
  return mixParts(situationKey, WORLD_PARTS, scene, grain);
}

/** Much coarser than `stateKey`: his cell, and roughly how he moves. A spot with few states is worth more. */
export function spotKey(scene: Scene, progressKey: number): number {
  const { hero, awake, camera } = scene.world;
  // The offset keeps the row above zero in the sky, where dropping the fraction would join two rows.
  const row = (hero.y + hero.height + 1023) / CELL;
  const column = (hero.x + hero.width / 2) / CELL;
  const flight = hero.vy < 0 ? 1 : 2;
  let key = mix(mix(progressKey, column), row);
  key = mix(key, Math.round(hero.vx / 64) * 4 + (hero.grounded ? 0 : flight));
  if (scene.compiled.cameraMode === 'auto') key = mix(key, camera.x / (2 * CELL));
  if (hasMechanisms(scene.compiled)) key ^= remoteWorkKey(scene, CELL) << 8;
  if (!hero.grounded) return key;
  // Standing in one place is a new spot whenever a tile or a platform has moved on, which lets him wait for it.
  key ^= nearbyCrumblingKey(scene, 12);
  for (const entity of awake) {
    if (!compiledTypeOf(scene, entity).isPlatform) continue;
    const isNear = Math.abs(entity.x - hero.x) <= PLATFORM_RANGE && Math.abs(entity.y - hero.y) <= PLATFORM_RANGE;
    if (isNear) key ^= mix(mix(entity.id, entity.x / 24), entity.y / 24);
  }
  return key;
}

const overlayKeys = new WeakMap<Overlay, number>();

function keyOfOverlay(
  scene: Scene,
  overlay: Overlay,
  matters?: (scene: Scene, key: number, value: number) => boolean,
): number {
  if (overlay.entries.size === 0) return 0;
  let sum = overlayKeys.get(overlay);
  if (sum !== undefined) return sum;
  sum = 0;
  for (const [key, value] of overlay.entries)
    if (!matters || matters(scene, key, value)) sum ^= mix(mix(1, key), value);
  // Marked as shared, the overlay is copied by the next write, so the remembered key stays true.
  overlay.shared = true;
  overlayKeys.set(overlay, sum);
  return sum;
}

/** Collected coins do not, nor do tiles that will be back. */
function changesWay(scene: Scene, key: number, tile: Cell): boolean {
  const { compiled } = scene;
  const { x, y, layer } = unpackCellKey(key);
  const { collides, cells: painted } = compiled.level.layers[layer]!;
  const before = getCell(painted, x, y);
  const { crumbleTime, returnTime } = formOf(compiled.tileForms, before).material;
  if (!collides || (tile === 0 && crumbleTime > 0 && returnTime > 0)) return false;
  const hasOtherForm = tile !== 0 && formOf(compiled.tileForms, tile) !== formOf(compiled.tileForms, before);
  const hasOtherEffect = ((behavioursOf(scene, tile) ^ behavioursOf(scene, before)) & ~COIN) !== 0;
  return hasOtherEffect || (hasOtherForm && (compiled.hasShapes || compiled.hasMaterials));
}

/** What play has done to the level that could open or shut a way. */
function terrainKey(scene: Scene): number {
  const { cells, blocks, flags } = scene.world;
  return mix(mix(keyOfOverlay(scene, cells, changesWay), keyOfOverlay(scene, blocks)), keyOfOverlay(scene, flags));
}

/** Where the goals, doors and springs are, and which platforms and pickups exist. */
function keyOfLandmarks(scene: Scene, entities: readonly Entity[]): number {
  let sum = 0;
  for (const entity of entities) {
    const { wins, targets, launchSpeeds, carries, gifts } = profileOf(scene, entity);
    if (wins || targets.length > 0 || launchSpeeds.length > 0) {
      const leadsSomewhere = targetsOf(scene, entity).length > 0;
      sum ^= mix(mix(leadsSomewhere ? 1 : 2, entity.x / (2 * CELL)), entity.y / (2 * CELL));
    } else if (carries || gifts.length > 0) {
      sum ^= mix(3, entity.id);
    }
  }
  return sum;
}

/** The list of sleepers is replaced whenever it changes, so its key can be remembered. */
const sleeperKeys = new WeakMap<Sleepers, number>();

function landmarksKey(scene: Scene): number {
  const { awake, asleep } = scene.world;
  if (!sleeperKeys.has(asleep)) sleeperKeys.set(asleep, keyOfLandmarks(scene, listSleepers(asleep)));
  return keyOfLandmarks(scene, awake) ^ sleeperKeys.get(asleep)!;
}

/** All that a distance field depends on. Only under unknown rules can goals, doors and the like be made or moved. */
export function layoutKey(scene: Scene, hasUnknownRules: boolean): number {
  const isBig = scene.world.hero.form !== 'small';
  return mix(
    mix(terrainKey(scene) ^ mechanismsKey(scene), Number(isBig) + 2 * scene.world.hero.gained),
    hasUnknownRules ? landmarksKey(scene) : 0,
  );
}
