import { CELL } from '../../model/geometry';
import { collidersOverhead, type Collider } from '../colliders';
import { isMedium, mediumAround } from '../materials';
import { moveUp, moveX } from '../movement';
import { EPSILON } from '../rules';
import type { Scene } from '../scene';
import { HIDDEN_BLOCK, SOLID } from '../tiles';
import { centreX } from '../world';
import { bumpCell } from './bump';

const STOPS_HEAD = SOLID | HIDDEN_BLOCK;
/** In px/s. It is less than a swimming stroke. */
const GENTLE_SPEED = 150;

/** How far to slide to clear a corner that the head only clips, or 0. He never slides against his own speed. */
function cornerSlide(scene: Scene, ceilings: readonly Collider[]): number {
  const { hero } = scene.world;
  const toLeft = Math.min(...ceilings.map(({ x, form }) => x + form.left)) - (hero.x + hero.width);
  const toRight = Math.max(...ceilings.map(({ x, form }) => x + form.right)) - hero.x;
  const slide = -toLeft < toRight ? toLeft : toRight;
  const isShortEnough = Math.abs(slide) <= scene.compiled.tuning.cornerCorrection + EPSILON;
  return isShortEnough && slide * hero.vx >= 0 ? slide : 0;
}

/** Slides him past a corner, if there is room beside it. */
function slidePast(scene: Scene, ceilings: readonly Collider[]): boolean {
  const { hero } = scene.world;
  const slide = cornerSlide(scene, ceilings);
  const moved = { x: hero.x, y: hero.y, width: hero.width, height: hero.height };
  if (slide === 0 || moveX(scene, moved, slide) || moved.y !== hero.y) return false;
  hero.x = moved.x;
  return true;
}

/** Of the tiles and blocks that stop his head, he bumps the one over its middle if there is one. */
function bumpOneOf(scene: Scene, ceilings: readonly Collider[]): void {
  const middle = Math.floor(centreX(scene.world.hero) / CELL) * CELL;
  const bumped = ceilings.find(({ x }) => x === middle) ?? ceilings[0];
  if (bumped) bumpCell(scene, bumped.x / CELL, bumped.y / CELL);
}

/** Water or wind that holds him against a ceiling must not bump it in every tick. */
function isHeldUp(scene: Scene): boolean {
  const { hero } = scene.world;
  return hero.thrust === 0 && -hero.vy < GENTLE_SPEED && isMedium(mediumAround(scene, hero));
}

/** Moves the hero up, past corners. True if his head hit something, which it then bumps. */
export function rise(scene: Scene, distance: number): boolean {
  const { hero } = scene.world;
  const start = hero.y;
  const target = start - distance;
  let slidAt = NaN;
  while (moveUp(scene, hero, hero.y - target, STOPS_HEAD)) {
    const ceilings = collidersOverhead(scene, hero, STOPS_HEAD);
    // Between two corners that are too close for him, he would slide to and fro for ever.
    if (hero.y === slidAt || !slidePast(scene, ceilings)) {
      if (hero.y !== start || !isHeldUp(scene)) bumpOneOf(scene, ceilings);
      return true;
    }
    slidAt = hero.y;
  }
  return false;
}
