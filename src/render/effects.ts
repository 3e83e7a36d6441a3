import type { Effect, World } from '../engine/world';
import { FLIP_X, FLIP_Y } from '../model/cell';
import { heroFootOf } from '../model/foot-point';
import type { Point } from '../model/geometry';
import { poseSprite, type PoseTable } from '../model/poses';
import { cosine, sine } from '../model/sine';
import { drawStanding } from './figures';
import { fillBox, type Surface } from './surface';
import type { Pen } from './tile-layer';

const BUMP_TICKS = 10;
const FLAT_TICKS = 24;
const COIN_TICKS = 26;
const BURST_TICKS = 16;
const AFTERIMAGE_TICKS = 8;
const SPARK_TICKS = 28;
/** Steps of this part of a turn never line up, however many are taken. */
const GOLDEN_TURN = 0.381966;
/** px a tick. */
const DUST_DRIFT = 0.6;

/** The four pieces of a broken brick: the side that each flies to, and its upward speed in px a tick. */
const DEBRIS = [
  { side: -1, speed: 4.5 },
  { side: 1, speed: 4.5 },
  { side: -1, speed: 2.5 },
  { side: 1, speed: 2.5 },
];

/** How far below its start a thing is, in px, `age` ticks after it was thrown upwards at `speed` px a tick. */
function throwOffset(speed: number, age: number): number {
  return age * (age * 0.16 - speed);
}

/** How high each block that was just bumped stands, in px. */
export function bumpedBlocks({ effects, tick }: World): (x: number, y: number) => number {
  const bumps = effects.filter((effect) => effect.kind === 'bump' && tick - effect.tick < BUMP_TICKS);
  if (bumps.length === 0) return () => 0;
  return (x, y) => {
    const bump = bumps.findLast((each) => each.x === x && each.y === y);
    const age = bump ? tick - bump.tick : 0;
    return Math.round((age * (BUMP_TICKS - age)) / 5);
  };
}

/** Where a dashing hero has just been. They are drawn behind him, with a pen of one colour. */
export function drawAfterimages(pen: Pen, poses: PoseTable, { effects, tick }: World): void {
  for (const { kind, x, y, subject, facing, tick: madeAt } of effects) {
    if (kind !== 'afterimage' || tick - madeAt >= AFTERIMAGE_TICKS) continue;
    const sprite = poseSprite(poses, subject, 'dash');
    if (sprite) drawStanding(pen, sprite, x, y, 0, facing < 0 ? FLIP_X : 0, heroFootOf(poses, subject, sprite));
  }
}

export function drawEffect(pen: Pen, poses: PoseTable, effect: Effect, age: number): void {
  const { kind, x, y, subject, facing } = effect;
  const flips = facing < 0 ? FLIP_X : 0;
  if (kind === 'flattened' && age < FLAT_TICKS) {
    drawStanding(pen, poseSprite(poses, subject, 'flat'), x, y, 0, flips);
  } else if (kind === 'knockedOut') {
    drawStanding(pen, poseSprite(poses, subject), x + facing * age, y + throwOffset(3, age), 0, flips | FLIP_Y);
  } else if (kind === 'coin' && age < COIN_TICKS) {
    drawStanding(pen, poses.get('effect')?.get('coin'), x, y + throwOffset(5, age), age * 3);
  } else if (kind === 'debris') {
    const sprite = poses.get('effect')?.get('debris');
    const tumble = age & 4 ? FLIP_X : FLIP_Y;
    for (const { side, speed } of DEBRIS) {
      drawStanding(pen, sprite, x + side * (4 + age), y + throwOffset(speed, age), age, tumble);
    }
  } else if ((kind === 'puff' || kind === 'sparkle' || kind === 'dust' || kind === 'splash') && age < BURST_TICKS) {
    const sprite = poses.get('effect')?.get(kind);
    if (!sprite) return;
    const frame = Math.floor((age * sprite.frames.length) / BURST_TICKS);
    const drift = kind === 'dust' ? facing * age * DUST_DRIFT : 0;
    pen(sprite, frame, Math.round(x + drift - sprite.width / 2), Math.round(y) - sprite.height, flips);
  }
}

/** How far the picture is moved in this tick, if it shakes. It never goes down, where the level's floor would end. */
export function shakeOf({ effects, tick }: World): Point | undefined {
  const shake = effects.findLast((effect) => effect.kind === 'shake' && tick - effect.tick < effect.y);
  if (!shake) return undefined;
  const age = tick - shake.tick;
  const reach = Math.ceil(shake.x * (1 - age / shake.y));
  return { x: Math.round((reach * cosine(age * GOLDEN_TURN)) / 2), y: age & 2 ? 0 : -reach };
}

/** Sparks that fly out from a point, fall and shrink. */
export function drawBurst(surface: Surface, view: Point, { x, y, subject, facing: count }: Effect, age: number): void {
  if (age >= SPARK_TICKS) return;
  const side = age < SPARK_TICKS / 2 ? 2 : 1;
  for (let spark = 0; spark < count; spark++) {
    const distance = age * (0.5 + (spark + 1) / count) * (1 - age / (3 * SPARK_TICKS));
    const left = Math.round(x + distance * cosine(spark * GOLDEN_TURN)) - view.x;
    const top = Math.round(y + distance * sine(spark * GOLDEN_TURN) + (age * age) / 60) - view.y;
    fillBox(surface, { x: left, y: top, width: side, height: side }, Number(subject));
  }
}
