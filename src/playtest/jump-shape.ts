import { CELL, clamp } from '../model/geometry';
import type { Project } from '../model/project';
import { TICKS_PER_SECOND, TUNING, type Tuning } from '../model/tuning';
import { openJump } from './jump-arcs';

/** A full jump from standing, as a designer thinks of it. */
export interface JumpShape {
  /** In cells. */
  readonly height: number;
  /** From the take-off to the top. */
  readonly seconds: number;
}

export const SHAPE_RANGES = {
  height: { min: 0.5, max: 20, step: 0.1, unit: 'cells' },
  seconds: { min: 0.1, max: 2, step: 0.05, unit: 's' },
} as const;

type JumpTuning = Pick<Tuning, 'jumpSpeed' | 'jumpThrust' | 'gravity'>;

const REFINEMENTS = 10;

function measure(project: Project, tuning: Tuning): { height: number; ticks: number } {
  const heights = openJump(project, tuning, 'standing').map(({ y }) => -y);
  const height = Math.max(...heights);
  return { height, ticks: heights.indexOf(height) };
}

export function jumpShapeOf(project: Project, tuning: Tuning): JumpShape {
  const { height, ticks } = measure(project, tuning);
  return { height: height / CELL, seconds: ticks / TICKS_PER_SECOND };
}

/** To a tenth, which is short to read and still puts the top within a pixel. */
function allowed(name: keyof JumpTuning, value: number): number {
  return clamp(Math.round(value * 10) / 10, TUNING[name].min, TUNING[name].max);
}

/**
 * The values that give a jump this shape, or come nearest to it. The thrust keeps its share of the way up, so that a
 * tap stays the same part of a full jump.
 */
export function tuningForShape(project: Project, tuning: Tuning, shape: JumpShape): JumpTuning {
  const height = shape.height * CELL;
  const ticks = Math.round(shape.seconds * TICKS_PER_SECOND);
  const before = measure(project, tuning);
  const share = tuning.jumpThrust / Math.max(before.ticks, tuning.jumpThrust);
  const jumpThrust = allowed('jumpThrust', clamp(Math.round(ticks * share), 1, ticks - 1));
  // The first guess is right for plain gravity. Measuring then corrects it for a lighter apex.
  let secondsToStop = (ticks - jumpThrust + 0.5) / TICKS_PER_SECOND;
  let jumpSpeed = allowed('jumpSpeed', height / ((jumpThrust - 0.5) / TICKS_PER_SECOND + secondsToStop / 2));
  const candidate = (): JumpTuning => ({
    jumpSpeed,
    jumpThrust,
    gravity: allowed('gravity', Math.round(jumpSpeed / secondsToStop)),
  });
  for (let round = 0; round < REFINEMENTS; round++) {
    const measured = measure(project, { ...tuning, ...candidate() });
    if (measured.height === 0 || (measured.ticks === ticks && Math.abs(measured.height - height) < 0.1)) break;
    secondsToStop *= (ticks - jumpThrust + 1) / Math.max(1, measured.ticks - jumpThrust + 1);
    jumpSpeed = allowed('jumpSpeed', (jumpSpeed * height) / measured.height);
  }
  return candidate();
}
