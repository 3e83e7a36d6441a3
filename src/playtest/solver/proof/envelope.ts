import { DT, RULES } from '../../../engine/rules';
import type { Stage } from '../../../engine/stage';
import { CELL } from '../../../model/geometry';

/** px. Covers rounding, and the pixel from which a ladder underfoot can be taken. */
const MARGIN = 2;
/** px that the scrolling edge can gain on a blocked hero, and make up at once. */
const CATCH_UP = 8;

/** A speed, in px/s, that running can never pass. Infinite without drag. */
function fastestRun({ tuning: { acceleration, walkDrag, runDrag } }: Stage): number {
  if (acceleration === 0) return 0;
  const drag = Math.min(walkDrag, runDrag);
  // At or above this, drag takes at least what a tick adds. Ice scales both alike.
  const balance = Math.sqrt((acceleration * DT) / drag);
  // From below, a tick can overshoot it only if drag is strong enough to make the next speed fall as this one rises.
  return 2 * drag * balance <= 1 ? balance : balance + acceleration * DT;
}

/** px that the hero can move sideways in a tick of flight, apart from sliding past corners. */
function longestStride(stage: Stage): number {
  return (fastestRun(stage) + (stage.level.camera === 'auto' ? stage.level.scrollSpeed : 0)) * DT;
}

/** What no flight in a level can pass. Every rounding favours the hero. */
export class Envelope {
  private readonly stride: number;
  private readonly takeOff: number;
  private readonly arcs = new Map<number | undefined, number[]>();

  /** `carried` is the most px that a platform moves in a tick. `cornerRows` have a corner that a head could slide past. */
  constructor(
    private readonly stage: Stage,
    private readonly carried: number,
    private readonly cornerRows: number,
  ) {
    this.stride = longestStride(stage);
    this.takeOff = stage.tuning.jumpSpeed + stage.tuning.jumpRunBonus * fastestRun(stage);
  }

  get isBounded(): boolean {
    return Number.isFinite(this.stride);
  }

  /** The most px by which the hero's x can change in one tick, during which he rises by at most this speed. */
  sweep(fastestLaunch: number): number {
    const { cornerCorrection } = this.stage.tuning;
    if (!this.isBounded) return Infinity;
    const rows = Math.ceil((Math.max(this.takeOff, fastestLaunch) * DT) / CELL);
    return Math.max(this.stride, this.stage.tuning.climbSpeed * DT) + this.carried + cornerCorrection * rows + 0.01;
  }

  /**
   * For each number of columns from the one that the hero left, how far above that footing his feet can be while any of
   * him is in it, in px. `launch` is a spring's speed; without it he jumps.
   */
  heights(launch?: number): readonly number[] {
    if (!this.arcs.has(launch)) this.arcs.set(launch, this.trace(launch));
    return this.arcs.get(launch)!;
  }

  private trace(launch: number | undefined): number[] {
    const { tuning, level } = this.stage;
    const climb = tuning.climbSpeed * DT;
    const speed = launch ?? this.takeOff;
    // He is taken not to sink at all during coyote time.
    const hover = launch === undefined ? tuning.coyoteTime : 0;
    const thrust = launch === undefined ? tuning.jumpThrust : 1;
    let apex = MARGIN + climb + this.carried + speed * thrust * DT;
    let ticks = hover + thrust;
    let fall = -speed + tuning.gravity * DT;
    for (; fall < 0; fall += tuning.gravity * DT, ticks++) apex -= fall * DT;

    const slides = tuning.cornerCorrection * Math.min(this.cornerRows, Math.floor(apex / CELL) + 1);
    const extra = RULES.heroWidth + MARGIN + climb + this.carried + slides + (level.camera === 'auto' ? CATCH_UP : 0);
    const heights: number[] = [];
    // A tick moves x before y, so each height goes with the next tick's x.
    for (let height = apex; heights.length < level.width; fall += tuning.gravity * DT) {
      const reach = extra + ++ticks * this.stride;
      while ((heights.length - 1) * CELL < reach && heights.length < level.width) heights.push(height);
      if (height < -this.depth) break;
      height -= Math.min(fall, tuning.maxFallSpeed) * DT;
    }
    return heights;
  }

  /** A fall of more than this ends below the level, from any footing that `HIGHEST_FOOTING` allows. */
  private get depth(): number {
    return this.stage.height + RULES.bigHeight + HIGHEST_FOOTING + CELL;
  }
}

/** px above the level. With a footing that is higher still, jumps are taken to have no limit. */
export const HIGHEST_FOOTING = 512;
