import { DT } from '../../../engine/rules';
import { SOLID } from '../../../engine/tiles';
import { CELL } from '../../../model/geometry';
import type { Tuning } from '../../../model/tuning';

/** Roughly how many cells he crosses in a wall jump before he is lower than he began. Infinite if he can steer back. */
function widestShaft(tuning: Tuning): number {
  const { jumpThrust, jumpSpeed, gravity, wallJumpPower, wallJumpPush, wallJumpLock } = tuning;
  const speed = jumpSpeed * wallJumpPower;
  const secondsUp = jumpThrust * DT + speed / gravity;
  const height = speed * jumpThrust * DT + (speed * speed) / (2 * gravity);
  const secondsAloft = secondsUp + Math.sqrt((2 * height) / gravity);
  const secondsToReturn = 2 * (wallJumpLock * DT + wallJumpPush / (tuning.acceleration * tuning.airControl));
  return secondsToReturn < secondsAloft ? Infinity : 1 + (wallJumpPush * secondsAloft) / CELL;
}

/**
 * Visits the open cells beside the walls that a hero with the wall jump can climb: those with another wall opposite, or
 * all if he can jump up a single one. `behaviours` has rows of `stride` cells, and a border that is no wall to him.
 */
export function forEachWallFooting(
  behaviours: Int32Array,
  stride: number,
  tuning: Tuning,
  visit: (cell: number) => void,
): void {
  const widest = widestShaft(tuning);
  for (let rowStart = stride; rowStart < behaviours.length - stride; rowStart += stride) {
    let lastWall = -Infinity;
    for (let cell = rowStart + 1; cell < rowStart + stride - 1; cell++) {
      if (!(behaviours[cell]! & SOLID)) continue;
      const gap = cell - lastWall - 1;
      if (gap > 0 && gap <= widest) {
        visit(cell - 1);
        if (gap < Infinity) visit(lastWall + 1);
      }
      if (widest === Infinity) visit(cell + 1);
      lastWall = cell;
    }
  }
}
