import { DT, RULES } from '../../../engine/rules';
import type { Stage } from '../../../engine/scene';
import { CELL } from '../../../model/geometry';
import { CAMERA_ASSUMPTIONS } from '../assumptions';

/** px above the level. With a footing that is higher still, jumps are taken to have no limit. */
export const HIGHEST_FOOTING = 512;
/** px. Covers rounding, and the pixel from which a ladder underfoot can be taken. */
const MARGIN = 2;
/** px that the scrolling edge can gain on a blocked hero, and make up at once. */
const CATCH_UP = 8;

/** A speed, in px/s, that running can never pass. Infinite without drag. */
function fastestRun({ tuning: { acceleration, walkDrag, runDrag } }: Stage): number {
  if (acceleration === 0) return 0;
  const drag = Math.min(walkDrag, runDrag);
  // At or above this speed, drag takes away at least what a tick adds. Ice scales both alike.
  const balance = Math.sqrt((acceleration * DT) / drag);
  // Under very strong drag, a slower hero can overshoot that speed, by at most one tick's gain.
  return 2 * drag * balance <= 1 ? balance : balance + acceleration * DT;
}

/** A flight from its highest point on. Up to there it is taken to be that high already. Distances are in px. */
export interface Flight {
  /** Above the footing that it left. */
  readonly apex: number;
  readonly ticksToApex: number;
  /** Downwards, in px/s, just after the apex. */
  readonly speedAtApex: number;
  /** Sideways, in each tick. */
  readonly step: number;
  /** How far it reaches sideways in no time at all: the body's width, and any jumps of position. */
  readonly headStart: number;
  /** It is followed until it is this far below its footing. */
  readonly depth: number;
}

/** Follows a body that has risen `height` px in `ticks`, and now has the speed `vy`, until gravity has stopped its rise. */
export function coastToApex(
  stage: Stage,
  height: number,
  ticks: number,
  vy: number,
): Pick<Flight, 'apex' | 'ticksToApex' | 'speedAtApex'> {
  const flight = { apex: height, ticksToApex: ticks, speedAtApex: vy };
  while (flight.speedAtApex < 0) {
    flight.apex -= flight.speedAtApex * DT;
    flight.speedAtApex += stage.tuning.gravity * DT;
    flight.ticksToApex++;
  }
  return flight;
}

/** For each number of columns from the one that a flight left, how high above that footing it can be there. */
export function heightsByColumn({ tuning, level }: Stage, flight: Flight): number[] {
  const heights: number[] = [];
  let { apex: height, ticksToApex: ticks, speedAtApex: fallSpeed } = flight;
  while (heights.length < level.width) {
    // A tick moves x before y, so each height goes with the next tick's x.
    ticks++;
    const reach = flight.headStart + ticks * flight.step;
    while ((heights.length - 1) * CELL < reach && heights.length < level.width) heights.push(height);
    if (height < -flight.depth) break;
    height -= Math.min(fallSpeed, tuning.maxFallSpeed) * DT;
    fallSpeed += tuning.gravity * DT;
  }
  return heights;
}

/** Limits that no flight of the hero in a level can pass. Every rounding favours him. */
export class JumpBounds {
  private readonly isPushedByCamera: boolean;
  /** px that he can move sideways in a tick of flight, apart from sliding past corners. */
  private readonly flightStep: number;
  /** Upwards, in px/s. */
  private readonly takeOffSpeed: number;
  private readonly heightsByLaunch = new Map<number | undefined, number[]>();

  constructor(
    private readonly stage: Stage,
    /** The most px that a platform moves in a tick. */
    private readonly platformStep: number,
    /** The number of rows with a corner that his head could slide past. */
    private readonly cornerRows: number,
  ) {
    const { level, tuning } = stage;
    this.isPushedByCamera = CAMERA_ASSUMPTIONS[level.camera] === 'pushes';
    this.flightStep = (fastestRun(stage) + (this.isPushedByCamera ? level.scrollSpeed : 0)) * DT;
    this.takeOffSpeed = tuning.jumpSpeed + tuning.jumpRunBonus * fastestRun(stage);
  }

  get isBounded(): boolean {
    return Number.isFinite(this.flightStep);
  }

  /** The most px by which his x can change in one tick, if nothing throws him up faster than this. */
  longestStep(fastestLaunch: number): number {
    const { cornerCorrection, climbSpeed } = this.stage.tuning;
    if (!this.isBounded) return Infinity;
    const rowsRisen = Math.ceil((Math.max(this.takeOffSpeed, fastestLaunch) * DT) / CELL);
    return Math.max(this.flightStep, climbSpeed * DT) + this.platformStep + cornerCorrection * rowsRisen + 0.01;
  }

  /**
   * For each number of columns from the one that he left, how far above that footing his feet can be while any of him
   * is in it, in px. Without the speed of a spring or a stomp, he jumps. Ask only if it `isBounded`.
   */
  heights(launchSpeed?: number): readonly number[] {
    if (!this.heightsByLaunch.has(launchSpeed)) {
      this.heightsByLaunch.set(launchSpeed, heightsByColumn(this.stage, this.bestFlight(launchSpeed)));
    }
    return this.heightsByLaunch.get(launchSpeed)!;
  }

  private bestFlight(launchSpeed: number | undefined): Flight {
    const { stage, platformStep } = this;
    const { tuning } = stage;
    const isJump = launchSpeed === undefined;
    const speed = launchSpeed ?? this.takeOffSpeed;
    // He is taken not to sink at all during coyote time.
    const hoverTicks = isJump ? tuning.coyoteTime : 0;
    const thrustTicks = isJump ? tuning.jumpThrust : 1;
    // In the tick of the take-off, a ladder or a platform may still move him, up or sideways.
    const lastStep = MARGIN + tuning.climbSpeed * DT + platformStep;
    const heightAfterThrust = lastStep + speed * thrustTicks * DT;
    const rise = coastToApex(stage, heightAfterThrust, hoverTicks + thrustTicks, -speed + tuning.gravity * DT);
    const slides = tuning.cornerCorrection * Math.min(this.cornerRows, Math.floor(rise.apex / CELL) + 1);
    return {
      ...rise,
      step: this.flightStep,
      headStart: RULES.heroWidth + lastStep + slides + (this.isPushedByCamera ? CATCH_UP : 0),
      // From any footing that `HIGHEST_FOOTING` allows, a longer fall ends below the level.
      depth: stage.height + RULES.bigHeight + HIGHEST_FOOTING + CELL,
    };
  }
}
