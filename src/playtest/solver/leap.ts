import { DT } from '../../engine/rules';
import type { Hero } from '../../engine/world';
import { CELL, clamp } from '../../model/geometry';
import type { Tuning } from '../../model/tuning';

/** The energy that a step sideways takes from a falling hero. */
const SIDESTEP = 4;
/** In px/s, for tunings without drag. */
const FASTEST = 600;
const MOST_CELLS = 96;
/** The part of a jump's energy that can be used without a run-up or good timing. */
const EASY_PART = 0.72;
export const NO_ENERGY_SUFFICES = 0x7fff;

/** The row of the cell that feet at this height are in. */
export function rowOfFeet(bottom: number): number {
  return Math.ceil(bottom / CELL - 0.001) - 1;
}

/**
 * A jump as steps from cell to cell, paid for with one number, energy. A falling hero has at most `falling`: a step down
 * earns some, and a step sideways spends it. Above that lie the steps of the rise, from the apex back to the take-off.
 */
export class Leap {
  readonly falling: number;
  readonly earnedByFalling: number;
  /** At take-off. */
  readonly jump: number;
  readonly easy: number;
  /** By the energy needed after a step, what is needed before it. */
  readonly beforeSidestep: Int16Array;
  readonly beforeRise: Int16Array;
  /** By the rows that he can still rise. */
  private readonly rising: number[] = [];

  constructor(private readonly tuning: Tuning) {
    const { acceleration, runDrag, walkDrag, gravity, maxFallSpeed, jumpSpeed, jumpRunBonus, jumpThrust } = tuning;
    const speed = Math.min(FASTEST, Math.sqrt((acceleration * DT) / Math.max(1e-9, Math.min(runDrag, walkDrag))));
    const takeOff = jumpSpeed + jumpRunBonus * speed;
    const rows = Math.min(MOST_CELLS, Math.floor(this.heightOf(takeOff, jumpThrust) / CELL));
    const columns = Math.min(MOST_CELLS, ((jumpThrust * DT + takeOff / gravity) * speed) / CELL);
    const fallSpeed = Math.min(maxFallSpeed, Math.sqrt(2 * gravity * 3 * CELL));
    this.earnedByFalling = clamp(Math.round((SIDESTEP * speed) / fallSpeed), 1, 16 * SIDESTEP);
    this.falling = SIDESTEP + this.earnedByFalling - 1;

    const columnsARow = columns / Math.max(rows, 1);
    const atApex = Math.round((Math.sqrt((2 * CELL) / gravity) * speed) / CELL + (rows === 0 ? columns : 0));
    const isRise = Array.from({ length: this.falling + 1 + clamp(atApex, 1, MOST_CELLS) }, () => false);
    for (let row = 0; row <= MOST_CELLS; row++) {
      this.rising.push(isRise.length - 1);
      isRise.push(true);
      const sidesteps = Math.round((row + 1) * columnsARow) - Math.round(row * columnsARow);
      for (let step = 0; step < Math.min(sidesteps, 16); step++) isRise.push(false);
    }
    this.jump = this.rising[rows]!;
    this.easy = this.falling + Math.ceil((this.jump - this.falling) * EASY_PART);
    const before = (rises: boolean, need: number): number => {
      const energy = isRise.indexOf(rises, Math.max(need, this.falling) + 1);
      return energy < 0 ? NO_ENERGY_SUFFICES : energy;
    };
    this.beforeRise = Int16Array.from(isRise, (_, need) => before(true, need));
    this.beforeSidestep = Int16Array.from(isRise, (_, need) =>
      need + SIDESTEP <= this.falling ? need + SIDESTEP : before(false, need),
    );
  }

  /** After being thrown up at this speed, from the top of a cell. */
  launched(speed: number): number {
    return this.rising[Math.min(MOST_CELLS, 1 + Math.floor(this.heightOf(speed, 0) / CELL))]!;
  }

  rowsRisenWith(energy: number): number {
    return this.rising.indexOf(energy);
  }

  energyOf(hero: Hero): number {
    if (hero.grounded || hero.climbing || hero.coyote > 0) return this.jump;
    if (hero.vy > 0) return this.heightOf(hero.vy, 0) < CELL / 2 ? this.rising[0]! : this.falling;
    const bottom = hero.y + hero.height;
    const rows = rowOfFeet(bottom) - rowOfFeet(bottom - this.heightOf(-hero.vy, hero.thrust));
    return this.rising[Math.min(MOST_CELLS, rows)]!;
  }

  private heightOf(speed: number, thrustTicks: number): number {
    return speed * (thrustTicks + 0.5) * DT + (speed * speed) / (2 * this.tuning.gravity);
  }
}
