import { abilitiesIn } from '../../../engine/abilities';
import type { Reach } from '../../../engine/abilities/ability';
import { MOST_LIFT_SPEED } from '../../../engine/hero/jump';
import { fastestRun } from '../../../engine/hero/run';
import { DT } from '../../../engine/rules';
import type { CompiledLevel } from '../../../engine/scene';
import { gainableAbilities } from '../../../model/ability-sources';
import { CELL } from '../../../model/geometry';
import type { Tuning } from '../../../model/tuning';
import { CAMERA_ASSUMPTIONS } from '../assumptions';

/** px above the level. With a footing that is higher still, jumps are taken to have no limit. */
export const HIGHEST_FOOTING = 512;
/** px. Covers rounding, and the pixel from which a ladder underfoot can be taken. */
const MARGIN = 2;
/** px that the scrolling edge can gain on a blocked hero, and make up at once. */
const CATCH_UP = 8;

/** The least downward speed that a body can have a tick after it had this one, in px/s. It never falls as that rises. */
type Gravity = (vy: number) => number;

function plainGravity({ tuning }: CompiledLevel): Gravity {
  return (vy) => vy + tuning.gravity * DT;
}

/** A hero who rises a little slower is already near the top, where he is lighter, and may so end up the faster one. */
function heroGravity({ gravity, apexGravity, apexSpeed }: Tuning): Gravity {
  return (vy) => {
    const plain = vy + gravity * DT;
    return vy >= apexSpeed ? plain : Math.min(plain, Math.max(vy, -apexSpeed) + gravity * apexGravity * DT);
  };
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
  /** Where these differ from those of any falling body. */
  readonly gravity?: Gravity;
  readonly slowestFall?: number;
  /** Into how many falls, each from rest, its way down can be split. Equal ones keep it up the longest. */
  readonly falls?: number;
}

type Rise = Pick<Flight, 'apex' | 'ticksToApex' | 'speedAtApex'>;

/** Follows a body that has risen `height` px in `ticks`, and now has the speed `vy`, until gravity has stopped its rise. */
export function coastToApex(
  compiled: CompiledLevel,
  height: number,
  ticks: number,
  vy: number,
  gravity = plainGravity(compiled),
): Rise {
  const flight = { apex: height, ticksToApex: ticks, speedAtApex: vy };
  while (flight.speedAtApex < 0) {
    flight.apex -= flight.speedAtApex * DT;
    flight.speedAtApex = gravity(flight.speedAtApex);
    flight.ticksToApex++;
  }
  return flight;
}

/** For each number of columns from the one that a flight left, how high above that footing it can be there. */
export function heightsByColumn(compiled: CompiledLevel, flight: Flight): number[] {
  const { tuning, level } = compiled;
  const { gravity = plainGravity(compiled), slowestFall = Infinity, falls = 1 } = flight;
  const heights: number[] = [];
  let { apex: height, ticksToApex: ticks, speedAtApex: fallSpeed } = flight;
  while (heights.length < level.width) {
    // A tick moves x before y, so each height goes with the next tick's x.
    ticks++;
    const reach = flight.headStart + ticks * flight.step;
    while ((heights.length - 1) * CELL < reach && heights.length < level.width) heights.push(height);
    if (height < -flight.depth) break;
    height -= Math.min(fallSpeed, tuning.maxFallSpeed, slowestFall) * DT;
    if ((ticks - flight.ticksToApex) % falls === 0) fallSpeed = gravity(fallSpeed);
  }
  return heights;
}

function greatest(values: readonly (number | undefined)[]): number {
  return Math.max(0, ...values.map((value) => value ?? 0));
}

/** Of the level's abilities, and those that he might bring from anywhere in the game. Undefined if one is not known. */
export function possibleReaches(compiled: CompiledLevel): Reach[] | undefined {
  const reaches = abilitiesIn(compiled.abilities | gainableAbilities(compiled.project)).map(({ reach }) =>
    reach(compiled.tuning),
  );
  return reaches.every((reach) => reach !== 'unknown') ? reaches : undefined;
}

/** Limits that no flight of the hero in a level can pass. Every rounding favours him. */
export class JumpBounds {
  private readonly isPushedByCamera: boolean;
  /** px that he can move sideways in a tick of flight, apart from bursts and sliding past corners. */
  private readonly flightStep: number;
  /** Upwards, in px/s: a jump's own speed at his fastest, and the most with which he can leave a footing or a wall. */
  private readonly jumpSpeed: number;
  private readonly takeOffSpeed: number;
  private readonly heightsByLaunch = new Map<number | undefined, number[]>();

  constructor(
    private readonly compiled: CompiledLevel,
    /** The most px that a platform moves in a tick. */
    private readonly platformStep: number,
    /** The number of rows with a corner that his head could slide past. */
    private readonly cornerRows: number,
    /** Of all the abilities that he could have in the level. */
    private readonly reaches: readonly Reach[],
  ) {
    const { level, tuning } = compiled;
    const keptOfLift = (most: number): number => tuning.liftSpeedKept * Math.min(most, platformStep / DT);
    const afterTakeOff = fastestRun(tuning) + tuning.jumpPush + keptOfLift(MOST_LIFT_SPEED.sideways);
    const fastest = Math.max(afterTakeOff, this.most('sidewaysSpeed'));
    this.isPushedByCamera = CAMERA_ASSUMPTIONS[level.camera] === 'pushes';
    this.flightStep = (fastest + (this.isPushedByCamera ? level.scrollSpeed : 0)) * DT;
    this.jumpSpeed = tuning.jumpSpeed + tuning.jumpRunBonus * fastest;
    this.takeOffSpeed = this.jumpSpeed * Math.max(1, this.most('wallJumpPower')) + keptOfLift(MOST_LIFT_SPEED.upwards);
  }

  get isBounded(): boolean {
    return Number.isFinite(this.flightStep);
  }

  /** Whether he can take off from anywhere beside a wall. */
  get jumpsOffWalls(): boolean {
    return this.most('wallJumpPower') > 0;
  }

  /** In px/s. */
  get fastestFall(): number {
    const { maxFallSpeed, fastFall } = this.compiled.tuning;
    return Math.max(maxFallSpeed * fastFall, this.most('fastestFall'), this.fastestBurst);
  }

  /** The greatest upward speed that an ability can leave him with, in px/s. Water may refill it while he still has that. */
  get fastestCoast(): number {
    if (!this.isBounded) return 0;
    return greatest(
      this.reaches.flatMap(({ jumps, burst }) => [jumps && this.jumpSpeed * jumps.power, burst?.upwardSpeed]),
    );
  }

  /** The most px by which his x can change in one tick, apart from sliding past corners. */
  get runningStep(): number {
    const ownStep = Math.max(this.flightStep, this.compiled.tuning.climbSpeed * DT) + this.fastestBurst * DT;
    return ownStep + this.platformStep + 0.01;
  }

  /** The most px that he can sink in one tick. A falling platform can add its fall to his. */
  get longestFall(): number {
    return (2 * this.fastestFall + this.compiled.tuning.climbSpeed) * DT + this.platformStep;
  }

  /** The most px by which his x can change in one tick, if nothing throws him up faster than this. */
  longestStep(fastestLaunch: number): number {
    if (!this.isBounded) return Infinity;
    const fastestRise = Math.max(this.takeOffSpeed, fastestLaunch, this.fastestCoast, this.fastestBurst);
    const rowsRisen = Math.ceil((fastestRise * DT) / CELL);
    return this.runningStep + this.compiled.tuning.cornerCorrection * rowsRisen;
  }

  /**
   * For each number of columns from the one that he left, how far above that footing his feet can be while any of him
   * is in it, in px. Without the speed of a spring or a stomp, he jumps. Ask only if it `isBounded`.
   */
  heights(launchSpeed?: number): readonly number[] {
    if (!this.heightsByLaunch.has(launchSpeed)) {
      this.heightsByLaunch.set(launchSpeed, heightsByColumn(this.compiled, this.bestFlight(launchSpeed)));
    }
    return this.heightsByLaunch.get(launchSpeed)!;
  }

  private most(key: 'sidewaysSpeed' | 'wallJumpPower' | 'fastestFall'): number {
    return greatest(this.reaches.map((reach) => reach[key]));
  }

  private get fastestBurst(): number {
    return greatest(this.reaches.map(({ burst }) => burst?.speed));
  }

  /** The rises that abilities can add to a flight, each from the moment when it starts. */
  private furtherRises(): Rise[] {
    const { jumpThrust } = this.compiled.tuning;
    return this.reaches.flatMap(({ jumps, burst }) => {
      const rises: Rise[] = [];
      if (burst) rises.push(this.rise(burst.speed, burst.ticks, -burst.upwardSpeed));
      if (jumps) rises.push(...Array<Rise>(jumps.count).fill(this.rise(this.jumpSpeed * jumps.power, jumpThrust)));
      return rises;
    });
  }

  /** He goes up at a speed for some ticks, and then coasts on from `vy`. */
  private rise(speed: number, ticks: number, vy = heroGravity(this.compiled.tuning)(-speed)): Rise {
    const wholeTicks = Math.ceil(ticks);
    return coastToApex(this.compiled, speed * wholeTicks * DT, wholeTicks, vy, heroGravity(this.compiled.tuning));
  }

  /** In whatever order he uses his abilities, he is never higher than if all their rises came first. */
  private bestFlight(launchSpeed: number | undefined): Flight {
    const { compiled, platformStep, reaches } = this;
    const { tuning } = compiled;
    const isJump = launchSpeed === undefined;
    const first = isJump ? this.rise(this.takeOffSpeed, tuning.jumpThrust) : this.rise(launchSpeed, 1);
    const further = this.furtherRises();
    // In the tick of the take-off, a ladder or a platform may still move him, up or sideways.
    const lastStep = MARGIN + tuning.climbSpeed * DT + platformStep;
    const apex = lastStep + first.apex + sum(further.map((rise) => rise.apex));
    // He is taken not to sink at all during coyote time, or in the tick in which a further rise begins.
    const hoverTicks = (isJump ? Math.ceil(tuning.coyoteTime) : 0) + sum(reaches.map((reach) => reach.hoverTicks ?? 0));
    const risingTicks = first.ticksToApex + sum(further.map((rise) => rise.ticksToApex + 1));
    const falls = further.length + 1;
    const slides = tuning.cornerCorrection * Math.min(this.cornerRows * falls, Math.floor(apex / CELL) + falls);
    const bursts = sum(reaches.map(({ burst }) => (burst ? burst.speed * burst.ticks * DT : 0)));
    return {
      apex,
      ticksToApex: hoverTicks + risingTicks,
      speedAtApex: falls > 1 ? 0 : first.speedAtApex,
      step: this.flightStep,
      headStart: tuning.heroWidth + lastStep + slides + bursts + (this.isPushedByCamera ? CATCH_UP : 0),
      // From any footing that `HIGHEST_FOOTING` allows, a longer fall ends below the level.
      depth: compiled.height + tallestHero(tuning) + HIGHEST_FOOTING + CELL,
      gravity: heroGravity(tuning),
      slowestFall: Math.min(...reaches.map(({ slowestFall }) => slowestFall ?? Infinity)),
      falls,
    };
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** In px. */
export function tallestHero({ smallHeight, bigHeight }: Tuning): number {
  return Math.max(smallHeight, bigHeight);
}
