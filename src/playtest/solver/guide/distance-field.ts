import { BREAKABLE, HAZARD, LADDER, SOLID } from '../../../engine/tiles';
import { bottomOf, centreX, type Hero } from '../../../engine/world';
import { CELL, type Point } from '../../../model/geometry';
import type { Work } from '../../work';
import { hintOf, type ActionHint, type Hint } from '../moves';
import { BackwardSearch, type Destination } from './backward-search';
import { COSTS } from './costs';
import { rowOfFeet } from './jump-model';
import type { Label, Labels } from './labels';
import { CRUMBLES, FIRM_FOOTING, LIQUID, NO_FOOTING, PLATFORM_FOOTING, type NavGrid } from './nav-grid';

const LABELS_A_YIELD = 4096;
/** How many steps of the way a hint is read from. */
const LOOK_AHEAD = 12;
/** A jump or a climb that comes after more sidesteps than this is too far off to be hinted at. */
const SOON = 2;

export interface Estimate {
  /** In the units of `COSTS`, or Infinity where no way is known. */
  readonly cost: number;
  readonly hint: Hint;
}

/** A step of a way that is hard, or cannot be done at all. */
export interface Hindrance {
  readonly kind: 'wall' | 'brick' | 'tooFar' | 'hazard' | 'hardJump' | 'platform';
  /** His feet, in px. */
  readonly at: Point;
}

/** How far some targets are from each cell, for each energy. It steers the search, and proves nothing. */
export class DistanceField {
  private constructor(
    private readonly grid: NavGrid,
    private readonly labels: Labels,
    /** By cell, its cheapest label. Those that cost more and need less energy are linked to that. */
    private readonly cheapest: Int32Array,
  ) {}

  static *build(grid: NavGrid, destination: Destination): Work<DistanceField> {
    const search = new BackwardSearch(grid, destination);
    while (search.advance(LABELS_A_YIELD)) yield;
    search.labels.trim();
    return new DistanceField(grid, search.labels, search.cheapest);
  }

  get bytes(): number {
    return this.labels.bytes + this.cheapest.byteLength;
  }

  /** The cost for a hero who can take off where he is. Infinity where no way is known. */
  costFromStanding(hero: Hero): number {
    const label = this.bestLabel(this.grid.cellOfFeet(hero), this.grid.jumpModel.fullJump);
    return label ? this.labels.cost(label) : Infinity;
  }

  /** The target at which the way ends for such a hero. There must be a way. */
  targetFrom(hero: Hero): number {
    let label = this.bestLabel(this.grid.cellOfFeet(hero), this.grid.jumpModel.fullJump);
    while (this.labels.onward(label)) label = this.labels.onward(label);
    return this.labels.cell(label);
  }

  /** Those on the way from a footing, in their order. */
  hindrancesFrom(feet: Point): Hindrance[] {
    const { grid, labels } = this;
    const found: Hindrance[] = [];
    // At the end of a ledge, his middle may be over the drop.
    const starts = [0, -CELL / 2, CELL / 2].map((by) =>
      grid.cellAt(Math.floor((feet.x + by) / CELL), rowOfFeet(feet.y)),
    );
    const start = starts.find((cell) => grid.footings[cell] !== NO_FOOTING) ?? starts[0]!;
    let footing = start;
    for (let label = this.bestLabel(start, 0); label && labels.onward(label); label = labels.onward(label)) {
      const cell = labels.cell(label);
      if (grid.footings[cell] !== NO_FOOTING) footing = cell;
      const kind = this.hindranceAt(label);
      if (kind) found.push({ kind, at: grid.feetIn(kind === 'tooFar' ? footing : cell) });
    }
    return found;
  }

  private hindranceAt(label: Label): Hindrance['kind'] | undefined {
    const { grid, labels } = this;
    const cell = labels.cell(label);
    const price = labels.cost(label) - labels.cost(labels.onward(label));
    if (labels.cell(labels.onward(label)) === cell) {
      if (grid.footings[cell] === NO_FOOTING) return price >= COSTS.jumpFromThinAir ? 'tooFar' : undefined;
      if (grid.footings[cell] === PLATFORM_FOOTING) return 'platform';
      return price >= COSTS.hardJump ? 'hardJump' : undefined;
    }
    if (price >= COSTS.unbreakableBrick) return grid.behaviours[cell]! & BREAKABLE ? 'brick' : 'wall';
    return grid.behaviours[cell]! & HAZARD ? 'hazard' : undefined;
  }

  /** The hero is usually between two columns, so this takes the better of them, with the cost of getting there. */
  estimate(hero: Hero): Estimate {
    const { grid, labels } = this;
    const energy = grid.jumpModel.energyOf(hero);
    const row = rowOfFeet(bottomOf(hero));
    const exactColumn = centreX(hero) / CELL - 0.5;
    let best: Label = 0;
    let leastCost = Infinity;
    for (let column = Math.floor(exactColumn); column <= Math.ceil(exactColumn); column++) {
      const label = this.bestLabel(grid.cellAt(column, row), energy);
      if (!label) continue;
      const cost = labels.cost(label) + Math.abs(exactColumn - column) * COSTS.sidestep;
      if (cost >= leastCost) continue;
      best = label;
      leastCost = cost;
    }
    if (!best) return { cost: Infinity, hint: hintOf(hero.facing, 'none') };
    return { cost: leastCost, hint: this.hintFrom(hero, grid.cellAt(Math.round(exactColumn), row), best) };
  }

  /** The cheapest way from a cell that this much energy is enough for, or 0. */
  private bestLabel(cell: number, energy: number): Label {
    let label = this.cheapest[cell]!;
    while (label && this.labels.energy(label) > energy) label = this.labels.next(label);
    return label;
  }

  /** Follows the first steps of a way, for its first direction and for any action that is due soon. */
  private hintFrom(hero: Hero, start: number, first: Label): Hint {
    const { labels } = this;
    const { stride, behaviours, footings, jumpModel } = this.grid;
    let direction = 0;
    let action: ActionHint = 'none';
    let sidesteps = 0;
    let from = start;
    let label = first;
    for (let steps = 0; label && steps < LOOK_AHEAD; steps++) {
      const to = labels.cell(label);
      const step = to - from;
      const mayAct = action === 'none' && sidesteps <= SOON;
      if (step === 1 || step === -1) {
        direction ||= step;
        const crossesGap = footings[to] === NO_FOOTING && labels.energy(label) > jumpModel.falling;
        if (mayAct && crossesGap && sidesteps < SOON) action = 'jump';
        sidesteps++;
      } else if (step === -stride) {
        const isOnLadder = sidesteps === 0 && behaviours[from]! & LADDER;
        if (mayAct) action = isOnLadder ? 'up' : 'jump';
      } else if (step === stride) {
        const goesThroughFloor = sidesteps === 0 && footings[from] === FIRM_FOOTING;
        const isPound = sidesteps === 0 && (behaviours[to]! & (SOLID | CRUMBLES)) === SOLID;
        if (mayAct && isPound) return hintOf(0, hero.grounded ? 'jump' : 'down');
        if (mayAct && goesThroughFloor) action = behaviours[to]! & (LADDER | LIQUID | CRUMBLES) ? 'down' : 'drop';
        // Whatever comes after a fall is not due yet.
        if (action === 'none') sidesteps += SOON + 1;
      } else if (step !== 0) {
        // Only a door leads to a cell that is no neighbour.
        if (sidesteps === 0) action = 'enter';
        break;
      }
      from = to;
      label = labels.onward(label);
    }
    // A way that ends right here ends at a door to another level.
    if (action === 'none' && direction === 0) action = 'enter';
    // A jump that is under way is held to its full height.
    if (hero.thrust > 0 && action !== 'up') action = 'jump';
    return hintOf(direction, action);
  }
}
