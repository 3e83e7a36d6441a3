import { JUMP, LEFT, RIGHT, heldDirection } from '../../model/inputs';
import { startJump } from '../hero/jump';
import { modeOf } from '../hero/mode';
import { wallHolds } from '../materials';
import { addEffect, type Scene } from '../scene';
import { bottomOf, type Hero } from '../world';
import type { Ability } from './ability';
import { JUMP_MOVES } from './jump-moves';
import { AbilityState } from './state';

/** px from a wall within which he can jump off it, and slide on it. */
const JUMP_DISTANCE = 5;
const SLIDE_DISTANCE = 0.5;
const TICKS_A_PUFF = 8;

/** For `lockTicks` more ticks he steers `away`, whatever is held. */
const STATE = new AbilityState('wallJump', { away: 0, lockTicks: 0, isSliding: false }, ({ away, lockTicks }) =>
  lockTicks > 0 ? away : 0,
);

function sideOf(hero: Hero, side: number): number {
  return side < 0 ? hero.x : hero.x + hero.width;
}

function isBesideWall(scene: Scene, side: number, distance: number): boolean {
  return wallHolds(scene, scene.world.hero, side, distance);
}

/** -1 for a wall on his left, 1 for one on his right, or 0. Between two, it is the one that he faces. */
function wallToJumpOff(scene: Scene): number {
  const { facing } = scene.world.hero;
  if (isBesideWall(scene, facing, JUMP_DISTANCE)) return facing;
  return isBesideWall(scene, -facing, JUMP_DISTANCE) ? -facing : 0;
}

export const wallJump: Ability = {
  state: STATE,
  readButtons({ world: { hero } }, buttons) {
    const { away, lockTicks } = STATE.of(hero);
    if (lockTicks <= 0) return buttons;
    STATE.change(hero, { lockTicks: lockTicks - 1 });
    return (buttons & ~(LEFT | RIGHT)) | (away < 0 ? LEFT : RIGHT);
  },
  refill(hero) {
    if (STATE.of(hero).lockTicks > 0) STATE.change(hero, { lockTicks: 0 });
  },
  jump(scene) {
    const { hero } = scene.world;
    const { wallJumpPower, wallJumpPush, wallJumpLock } = scene.compiled.tuning;
    const wall = wallToJumpOff(scene);
    if (wall === 0) return false;
    STATE.change(hero, { away: -wall, lockTicks: wallJumpLock });
    hero.facing = -wall;
    hero.vx = -wall * wallJumpPush;
    startJump(scene, wallJumpPower);
    addEffect(scene, 'dust', sideOf(hero, wall), bottomOf(hero), '', -wall);
    scene.events.push({ kind: 'wallJump' });
    return true;
  },
  afterMove(scene, buttons) {
    const { hero, tick } = scene.world;
    const side = heldDirection(buttons);
    const isFalling = modeOf(hero) === 'air' && hero.vy > 0;
    const isSliding = isFalling && side !== 0 && isBesideWall(scene, side, SLIDE_DISTANCE);
    if (isSliding !== STATE.of(hero).isSliding) STATE.change(hero, { isSliding });
    if (!isSliding) return;
    hero.vy = Math.min(hero.vy, scene.compiled.tuning.wallSlideSpeed);
    if (tick % TICKS_A_PUFF === 0 && hero.vy > 0) addEffect(scene, 'dust', sideOf(hero, side), hero.y + 4, '', -side);
  },
  isActive: (hero) => STATE.of(hero).isSliding,

  moves: JUMP_MOVES,
  // He may come to the wall while the press still waits in the buffer, so this looks further than he can reach.
  isWorthTrying: (scene) =>
    !(scene.world.hero.buttons & JUMP) && [-1, 1].some((side) => isBesideWall(scene, side, 3 * JUMP_DISTANCE)),
  reach: ({ wallJumpPower, wallJumpPush }) => ({ wallJumpPower, sidewaysSpeed: wallJumpPush }),
};
