import { BREAKABLE, HAZARD, LADDER, SOLID } from '../../engine/tiles';
import { bottomOf, centreX, type Hero } from '../../engine/world';
import { CELL } from '../../model/geometry';
import type { Work } from '../work';
import { FIRM, NO_FOOTING, PASSING, type Chart } from './chart';
import { NO_ENERGY_SUFFICES, rowOfFeet } from './leap';
import { hintOf, type Hint, type Urge } from './moves';

/** The unit of every estimate. The last three are for what the chart says cannot be done. */
export const COSTS = {
  sidestep: 4,
  rise: 2,
  fall: 1,
  hardJump: 12,
  platform: 2,
  brick: 12,
  door: 8,
  hazard: 120,
  unbreakableBrick: 500,
  thinAir: 700,
  wall: 1500,
} as const;

export interface Quest {
  /** The cost that remains, by cell. */
  readonly targets: ReadonlyMap<number, number>;
  /** The cells of doors, by the cell where they let the hero out. */
  readonly doors: ReadonlyMap<number, readonly number[]>;
  readonly breaksBricks: boolean;
  /** Goes through bricks, thin air and perhaps walls, at a price, so that there is a slope to where the way is shut. */
  readonly bends: 'nothing' | 'jumps' | 'walls';
}

// A label says: from this cell, with at least this energy, a target is this far, by way of that label.
const CELL_OF = 0;
const NEED = 1;
const COST = 2;
const ONWARD = 3;
/** While the label waits in the queue, the next one there. */
const DEARER = 4;
const FIELDS = 5;
const LABELS_A_YIELD = 4096;
/** 80 MB. Cells that are left over have no estimate. */
const MOST_LABELS = 4_000_000;
/** In cells. Past this, the empty sky is left out. */
const LARGE_CHART = 50_000;
const LOOK_AHEAD = 12;

function enlarged(array: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(array);
  return larger;
}

/** How far the targets are from each cell, for each energy. An estimate: it steers the search, and proves nothing. */
export class Guide {
  /** What `estimate` last advised. */
  hint: Hint = 0;
  private labels: Int32Array;
  private used = FIELDS;
  /** Each cell's cheapest label. The dearer ones, which need less energy, are chained to it. */
  private readonly cheapest: Int32Array;

  private constructor(readonly chart: Chart) {
    this.cheapest = new Int32Array(chart.behaviours.length);
    this.labels = new Int32Array(FIELDS * Math.min(MOST_LABELS, this.cheapest.length * 8));
  }

  get bytes(): number {
    return this.labels.byteLength + this.cheapest.byteLength;
  }

  static *plan(chart: Chart, quest: Quest): Work<Guide> {
    const guide = new Guide(chart);
    const spread = guide.spreader(quest);
    while (spread()) yield;
    guide.labels = guide.labels.slice(0, guide.used);
    return guide;
  }

  /** Infinity where no way is known. */
  costFrom(cell: number, energy: number): number {
    const label = this.labelAt(cell, energy);
    return label ? this.labels[label + COST]! : Infinity;
  }

  /** Infinity where no way is known. Sets `hint`. */
  estimate(hero: Hero): number {
    const { chart, labels } = this;
    const energy = chart.leap.energyOf(hero);
    const row = rowOfFeet(bottomOf(hero));
    const x = centreX(hero) / CELL - 0.5;
    const nearest = Math.round(x);
    let best = 0;
    let least = Infinity;
    for (let column = Math.floor(x); column <= Math.ceil(x); column++) {
      const label = this.labelAt(chart.cellAt(column, row), energy);
      const cost = labels[label + COST]! + Math.abs(x - column) * COSTS.sidestep;
      if (!label || cost >= least) continue;
      best = label;
      least = cost;
    }
    this.hint = best ? this.advise(hero, best, chart.cellAt(nearest, row)) : hintOf(hero.facing, 'none');
    return least;
  }

  private labelAt(cell: number, energy: number): number {
    let label = this.cheapest[cell]!;
    while (label && this.labels[label + NEED]! > energy) label = this.labels[label + DEARER]!;
    return label;
  }

  /** Reads the first steps of the way. */
  private advise(hero: Hero, first: number, here: number): Hint {
    const { labels } = this;
    const { stride, behaviours, footings } = this.chart;
    let direction = 0;
    let urge: Urge = 'none';
    let sidesteps = 0;
    let from = here;
    for (let label = first, steps = 0; label && steps < LOOK_AHEAD; label = labels[label + ONWARD]!, steps++) {
      const cell = labels[label + CELL_OF]!;
      const step = cell - from;
      const isSoon = urge === 'none' && sidesteps <= 2;
      if (step === 1 || step === -1) {
        direction ||= step;
        const flies = footings[cell] === NO_FOOTING && labels[label + NEED]! > this.chart.leap.falling;
        if (isSoon && flies && sidesteps < 2) urge = 'jump';
        sidesteps++;
      } else if (step === -stride) {
        if (isSoon) urge = sidesteps === 0 && behaviours[from]! & LADDER ? 'up' : 'jump';
      } else if (step === stride) {
        if (isSoon && sidesteps === 0 && footings[from] === FIRM) urge = behaviours[cell]! & LADDER ? 'down' : 'drop';
        if (urge === 'none') sidesteps += 3;
      } else if (step !== 0) {
        if (sidesteps === 0) urge = 'enter';
        break;
      }
      from = cell;
    }
    if (urge === 'none' && direction === 0) urge = 'enter';
    return hintOf(direction, hero.thrust > 0 && urge !== 'up' ? 'jump' : urge);
  }

  /** Dijkstra's search, backwards from the targets. Each call does a part, and says whether there is more. */
  private spreader({ targets, doors, breaksBricks, bends }: Quest): () => boolean {
    const { chart, cheapest } = this;
    const { stride, behaviours, footings, springs, leap } = chart;
    // Costs are small whole numbers, so the queue is a chain of labels for each.
    let chains = new Int32Array(4096);
    let queued = 0;
    let cost = 0;
    const dearest = new Int32Array(cheapest.length);
    const leastNeed = new Int16Array(cheapest.length).fill(NO_ENERGY_SUFFICES);
    if (cheapest.length > LARGE_CHART) chart.forEachInHighAir((cell) => (leastNeed[cell] = 0));
    // The latest offer for each cell, which spares the queue most of those that could not win.
    const offered = new Int32Array(cheapest.length);

    const offer = (cell: number, need: number, cost: number, onward: number): void => {
      if (need >= leastNeed[cell]!) return;
      const rival = offered[cell]!;
      if (rival && this.labels[rival + NEED]! <= need && this.labels[rival + COST]! <= cost) return;
      if (this.used === this.labels.length && !this.grow()) return;
      const { labels, used } = this;
      labels[used + CELL_OF] = cell;
      labels[used + NEED] = need;
      labels[used + COST] = cost;
      labels[used + ONWARD] = onward;
      if (cost >= chains.length) chains = enlarged(chains, cost * 2);
      labels[used + DEARER] = chains[cost]!;
      chains[cost] = offered[cell] = used;
      queued++;
      this.used += FIELDS;
    };

    const step = (cell: number, need: number, cost: number, onward: number): void => {
      const bits = behaviours[cell]!;
      if (!(bits & SOLID)) offer(cell, need, bits & HAZARD ? cost + COSTS.hazard : cost, onward);
      else if (bits & BREAKABLE && (breaksBricks || bends !== 'nothing'))
        offer(cell, need, cost + (breaksBricks ? COSTS.brick : COSTS.unbreakableBrick), onward);
      else if (bends === 'walls' && !chart.isBorder(cell)) offer(cell, need, cost + COSTS.wall, onward);
    };

    const takeOff = (cell: number, need: number, cost: number, label: number): void => {
      if (springs.size > 0 && need <= (springs.get(cell) ?? -1)) offer(cell, 0, cost, label);
      if (need > leap.jump) return;
      const effort = need > leap.easy ? COSTS.hardJump : 0;
      const below = behaviours[cell + stride]!;
      if (footings[cell] === FIRM) offer(cell, 0, cost + effort + (below & HAZARD ? COSTS.hazard : 0), label);
      else if (footings[cell] === PASSING) offer(cell, 0, cost + effort + COSTS.platform, label);
      else if (bends !== 'nothing') offer(cell, 0, cost + COSTS.thinAir, label);
    };

    for (const [cell, cost] of targets) step(cell, 0, cost, 0);
    return () => {
      for (let count = 0; count < LABELS_A_YIELD; count++) {
        if (queued-- === 0) return false;
        while (chains[cost] === 0) cost++;
        const label = chains[cost]!;
        chains[cost] = this.labels[label + DEARER]!;
        this.labels[label + DEARER] = 0;
        const cell = this.labels[label + CELL_OF]!;
        const need = this.labels[label + NEED]!;
        if (need >= leastNeed[cell]!) continue;
        leastNeed[cell] = need;
        if (dearest[cell]) this.labels[dearest[cell] + DEARER] = label;
        else cheapest[cell] = label;
        dearest[cell] = label;

        if (need > 0) takeOff(cell, need, cost, label);
        if (doors.size > 0 && need <= leap.falling)
          for (const door of doors.get(cell) ?? []) step(door, 0, cost + COSTS.door, label);
        step(cell + stride, leap.beforeRise[need]!, cost + COSTS.rise, label);
        // A brick breaks only from below.
        if (behaviours[cell]! & SOLID && bends !== 'walls') continue;
        step(cell - 1, leap.beforeSidestep[need]!, cost + COSTS.sidestep, label);
        step(cell + 1, leap.beforeSidestep[need]!, cost + COSTS.sidestep, label);
        if (need <= leap.falling)
          step(cell - stride, Math.max(0, need - leap.earnedByFalling), cost + COSTS.fall, label);
      }
      return true;
    };
  }

  private grow(): boolean {
    if (this.labels.length >= MOST_LABELS * FIELDS) return false;
    this.labels = enlarged(this.labels, Math.min(MOST_LABELS * FIELDS, this.labels.length * 2));
    return true;
  }
}
