import type { Effect, World } from '../engine/world';
import { FLIP_X, FLIP_Y } from '../model/cell';
import { poseSprite, type PoseTable } from '../model/poses';
import { drawStanding } from './figures';
import type { Pen } from './tile-layer';

const BUMP_TICKS = 10;
const FLAT_TICKS = 24;
const COIN_TICKS = 26;
const BURST_TICKS = 16;

/** How far something thrown upwards at this many px a tick has moved down. */
function arc(speed: number, age: number): number {
  return age * (age * 0.16 - speed);
}

/** How high each block that was just bumped stands, in px. */
export function bumpedBlocks({ effects, tick }: World): (x: number, y: number) => number {
  const bumps = effects.filter((effect) => effect.kind === 'bump' && tick - effect.tick < BUMP_TICKS);
  if (bumps.length === 0) return () => 0;
  return (x, y) => {
    const age = tick - (bumps.findLast((bump) => bump.x === x && bump.y === y)?.tick ?? tick);
    return Math.round((age * (BUMP_TICKS - age)) / 5);
  };
}

export function drawEffect(pen: Pen, poses: PoseTable, effect: Effect, age: number): void {
  const { kind, x, y, subject, facing } = effect;
  const flips = facing < 0 ? FLIP_X : 0;
  if (kind === 'flattened' && age < FLAT_TICKS) {
    drawStanding(pen, poseSprite(poses, subject, 'flat'), x, y, 0, flips);
  } else if (kind === 'knockedOut') {
    drawStanding(pen, poseSprite(poses, subject), x + facing * age, y + arc(3, age), 0, flips | FLIP_Y);
  } else if (kind === 'coin' && age < COIN_TICKS) {
    drawStanding(pen, poses.get('effect')?.get('coin'), x, y + arc(5, age), age * 3);
  } else if (kind === 'debris') {
    for (const [side, speed] of [
      [-1, 4.5],
      [1, 4.5],
      [-1, 2.5],
      [1, 2.5],
    ] as const) {
      drawStanding(
        pen,
        poses.get('effect')?.get('debris'),
        x + side * (4 + age),
        y + arc(speed, age),
        age,
        age & 4 ? FLIP_X : FLIP_Y,
      );
    }
  } else if ((kind === 'puff' || kind === 'sparkle') && age < BURST_TICKS) {
    const sprite = poses.get('effect')?.get(kind);
    if (!sprite) return;
    const frame = Math.floor((age * sprite.frames.length) / BURST_TICKS);
    pen(sprite, frame, Math.round(x - sprite.width / 2), Math.round(y) - sprite.height, 0);
  }
}
