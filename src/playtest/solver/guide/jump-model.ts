import type { Ability } from '../../../engine/abilities/ability';
import { createHero } from '../../../engine/hero/arrive';
import { fastestRun } from '../../../engine/hero/run';
import { DT } from '../../../engine/rules';
import { bottomOf, type Hero } from '../../../engine/world';
import { CELL, clamp } from '../../../model/geometry';
import type { Tuning } from '../../../model/tuning';

/** The energy that a step sideways takes from a falling hero. */
const SIDESTEP = 4;
/** The top speed that is assumed for a tuning without drag, in px/s. */
const MAX_SPEED = 600;
/** No jump is modelled as higher or longer than this. */
const MAX_CELLS = 96;
const MAX_SIDESTEPS_A_ROW = 16;
/** The part of a jump's energy that can be used without a run-up or good timing. */
const EASY_PART = 0.72;
/** A fall is taken to be as steep as it is after this many px. */
const TYPICAL_FALL = 3 * CELL;
export const NO_ENERGY_SUFFICES = 0x7fff;

/** The row of the cell that feet at this height are in. */
export function rowOfFeet(bottom: number): number {
  return Math.ceil(bottom / CELL - 0.001) - 1;
}

/**
 * A jump as steps from cell to cell. What is left of it at any moment is one whole number, its energy.
 *
 * - From 0 to `falling`, he is on his way down. A step down earns energy and a step sideways spends it, so he can go
 *   only so far sideways for each row that he falls.
 * - Each energy above that is one step of the way up, either sideways or a rise. They are numbered from the apex back
 *   to the take-off, so a higher jump simply starts at a higher number and counts down. Steps may be skipped.
 */
export class JumpModel {
  readonly falling: number;
  readonly earnedByFalling: number;
  /** The energy at take-off from a full run, and the part of it that is easy to use. */
  readonly fullJump: number;
  readonly easyJump: number;
  /** By the energy that is needed after a step, what is needed before it. */
  readonly beforeSidestep: Int16Array;
  readonly beforeRise: Int16Array;
  /** By the number of rows that he can still rise, his energy. */
  private readonly energyToRise: number[] = [];

  constructor(
    private readonly tuning: Tuning,
    private readonly abilities: readonly Ability[] = [],
  ) {
    const { gravity, maxFallSpeed, jumpSpeed, jumpRunBonus, jumpThrust } = tuning;
    const runSpeed = Math.min(MAX_SPEED, fastestRun(tuning));

    const slowestFalls = abilities
      .map(({ reach }) => reach(tuning))
      .map((reach) => (reach === 'unknown' ? undefined : reach.slowestFall) ?? Infinity);
    const fallSpeed = Math.min(maxFallSpeed, Math.sqrt(2 * gravity * TYPICAL_FALL), ...slowestFalls);
    this.earnedByFalling = clamp(Math.round((SIDESTEP * runSpeed) / fallSpeed), 1, MAX_SIDESTEPS_A_ROW * SIDESTEP);
    this.falling = SIDESTEP + this.earnedByFalling - 1;

    const takeOffSpeed = jumpSpeed + jumpRunBonus * runSpeed;
    const secondsToApex = jumpThrust * DT + takeOffSpeed / gravity;
    const rows = Math.min(MAX_CELLS, Math.floor(this.heightOf(takeOffSpeed, jumpThrust) / CELL));
    const columns = Math.min(MAX_CELLS, (secondsToApex * runSpeed) / CELL);
    // At the apex he drifts sideways until he has fallen one row. A jump too low to rise a row is all apex.
    const driftAtApex = (Math.sqrt((2 * CELL) / gravity) * runSpeed) / CELL;
    const columnsAtApex = clamp(Math.round(driftAtApex + (rows === 0 ? columns : 0)), 1, MAX_CELLS);
    const isRise = this.listSteps(columnsAtApex, columns / Math.max(rows, 1));
    const withAbilities = this.heightOf(takeOffSpeed, jumpThrust) + this.spareRise(createHero('small'));
    this.fullJump = this.energyToRise[Math.min(MAX_CELLS, Math.floor(withAbilities / CELL))]!;
    this.easyJump = this.falling + Math.ceil((this.fullJump - this.falling) * EASY_PART);

    const nextStepUp = (rises: boolean, energy: number): number => {
      const found = isRise.indexOf(rises, Math.max(energy, this.falling) + 1);
      return found < 0 ? NO_ENERGY_SUFFICES : found;
    };
    this.beforeRise = Int16Array.from(isRise, (_, energy) => nextStepUp(true, energy));
    this.beforeSidestep = Int16Array.from(isRise, (_, energy) =>
      energy + SIDESTEP <= this.falling ? energy + SIDESTEP : nextStepUp(false, energy),
    );
  }

  /** After being thrown up at this speed, from the top of a cell. */
  energyOfLaunch(speed: number): number {
    return this.energyToRise[
      Math.min(MAX_CELLS, 1 + Math.floor((this.heightOf(speed, 0) + this.spareRise(createHero('small'))) / CELL))
    ]!;
  }

  /** From the top of a cell, the same speed takes him a row further than from its floor. */
  aRowHigher(energy: number): number {
    return this.energyToRise[Math.min(MAX_CELLS, this.rowsRisenWith(energy) + 1)]!;
  }

  rowsRisenWith(energy: number): number {
    return this.energyToRise.indexOf(energy);
  }

  energyOf(hero: Hero): number {
    if (hero.grounded || hero.climbing || hero.coyote > 0) return this.fullJump;
    const spareRise = this.spareRise(hero);
    if (hero.vy > 0 && spareRise === 0) {
      const isNearApex = this.heightOf(hero.vy, 0) < CELL / 2;
      return isNearApex ? this.energyToRise[0]! : this.falling;
    }
    const feet = bottomOf(hero);
    const rise = hero.vy > 0 ? 0 : this.heightOf(-hero.vy, hero.thrust);
    const rows = rowOfFeet(feet) - rowOfFeet(feet - rise - spareRise);
    return this.energyToRise[Math.min(MAX_CELLS, rows)]!;
  }

  /** The px that the abilities which he has not used up can still add to a jump. */
  private spareRise(hero: Hero): number {
    let rise = 0;
    for (const { spareRise } of this.abilities) rise += spareRise?.(this.tuning, hero) ?? 0;
    return rise;
  }

  /** For each energy, whether its step is a rise. Fills `energyToRise` on the way. */
  private listSteps(columnsAtApex: number, columnsARow: number): boolean[] {
    const isRise = Array.from({ length: this.falling + 1 + columnsAtApex }, () => false);
    for (let row = 0; row <= MAX_CELLS; row++) {
      this.energyToRise.push(isRise.length - 1);
      isRise.push(true);
      const sidesteps = Math.round((row + 1) * columnsARow) - Math.round(row * columnsARow);
      for (let step = 0; step < Math.min(sidesteps, MAX_SIDESTEPS_A_ROW); step++) isRise.push(false);
    }
    return isRise;
  }

  /** The px that he rises at this speed, which the thrust keeps up for some ticks before gravity slows him. */
  private heightOf(speed: number, thrustTicks: number): number {
    return speed * (thrustTicks + 0.5) * DT + (speed * speed) / (2 * this.tuning.gravity);
  }
}
