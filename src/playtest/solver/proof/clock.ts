import { widthOfHero } from '../../../engine/hero/stance';
import { DT } from '../../../engine/rules';
import { centreX } from '../../../engine/world';
import { CELL, type Box } from '../../../model/geometry';
import { TICKS_PER_SECOND } from '../../../model/tuning';
import { AHEAD_OF_CAMERA, setsThePace } from './camera-bounds';
import type { StaticLevel } from './static-level';

/** He is taken to go straight there at top speed, through walls. Only the way across counts. */
function leastTicks(level: StaticLevel, from: Box, to: Box): number {
  const { compiled, jumpBounds, cornerColumns } = level;
  const left = Math.min(from.x + from.width, to.x + to.width);
  const right = Math.max(from.x, to.x);
  const corners = cornerColumns.filter((column) => (column + 2) * CELL >= left && (column - 1) * CELL <= right);
  // A corner slides him on only once, however often he passes it.
  const distance = right - left - corners.length * compiled.tuning.cornerCorrection - CELL;
  const running = distance > 0 ? distance / jumpBounds.runningStep : 0;
  if (!setsThePace(level)) return running;
  const cameraX = Math.max(0, centreX(from) - (compiled.screen.width >> 1));
  const scroll = to.x - AHEAD_OF_CAMERA - compiled.screen.width - cameraX;
  return Math.max(running, scroll > 0 ? scroll / (compiled.level.scrollSpeed * DT) : 0);
}

/** The seconds that the quickest way to a goal would take at least, if no play can get there within the level's limit. */
export function secondsBeyondLimit(level: StaticLevel): number | undefined {
  const { compiled, goals } = level;
  const limit = compiled.level.timeLimit * TICKS_PER_SECOND;
  // A door is a short cut, and a life that starts again in a room has a new clock.
  const isPlain = level.isUnderstood && level.doors.length === 0 && compiled.rooms.length === 0;
  const slidesOnlyAtCorners =
    !compiled.hasShapes && compiled.tuning.cornerCorrection < Math.min(CELL, widthOfHero(compiled));
  if (limit === 0 || goals.length === 0 || !isPlain || !slidesOnlyAtCorners) return undefined;

  // The clock also starts again at a checkpoint. The loop goes on to those that it adds.
  const starts = new Set<string | undefined>([undefined]);
  let least = Infinity;
  for (const start of starts) {
    const from = level.arrivalArea(start);
    for (const goal of goals) least = Math.min(least, leastTicks(level, from, goal));
    for (const checkpoint of level.checkpoints) {
      if (leastTicks(level, from, checkpoint) <= limit) starts.add(checkpoint.source);
    }
  }
  return least > limit ? least / TICKS_PER_SECOND : undefined;
}
