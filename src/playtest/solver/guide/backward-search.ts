import { BREAKABLE, HAZARD, SOLID } from '../../../engine/tiles';
import { COSTS } from './costs';
import { Labels, enlarged, type Label } from './labels';
import { CRUMBLES, FIRM_FOOTING, PLATFORM_FOOTING, type NavGrid } from './nav-grid';

/** What a distance field is to lead to, and by what means. */
export interface Destination {
  /** By cell, the cost that still remains once he is there. */
  readonly targets: ReadonlyMap<number, number>;
  /** By the cell where doors let the hero out, the cells of those doors. */
  readonly doors: ReadonlyMap<number, readonly number[]>;
  readonly breaksBricks: boolean;
  /**
   * Where no real way exists, the field may take impossible steps at a high price, and so lead to the obstacle.
   * With `jumps` it may break any brick and jump from thin air. With `walls` it may also pass through walls.
   */
  readonly cheats: 'never' | 'jumps' | 'walls';
}

/** In cells. On a larger grid, the empty sky is left out. */
const LARGE_GRID = 50_000;
/** Enough for most levels. */
const LABELS_A_CELL = 4;

/**
 * Dijkstra's search, backwards from the targets, over pairs of a cell and the energy that the hero needs there.
 *
 * Labels are settled in order of cost. So a later label for a cell costs more, and is kept only if it needs less energy.
 * Each cell ends up with a list of ways, from the cheapest to the one that needs the least.
 */
export class BackwardSearch {
  readonly labels: Labels;
  /** By cell, the first and the last label of its list. */
  readonly cheapest: Int32Array;
  private readonly costliest: Int32Array;
  /** By cell, the least energy that any of its settled labels needs. */
  private readonly leastEnergy: Int16Array;
  /** By cell, the label that was last queued for it. Comparing with this one alone keeps most losers out of the queue. */
  private readonly lastQueued: Int32Array;
  /** The queue. Costs are small whole numbers, so it is a list of labels for each cost. */
  private queueByCost = new Int32Array(4096);
  private queuedCount = 0;
  private lowestCost = 0;

  constructor(
    private readonly grid: NavGrid,
    private readonly destination: Destination,
  ) {
    const cellCount = grid.behaviours.length;
    this.labels = new Labels(cellCount * LABELS_A_CELL);
    this.cheapest = new Int32Array(cellCount);
    this.costliest = new Int32Array(cellCount);
    this.lastQueued = new Int32Array(cellCount);
    this.leastEnergy = new Int16Array(cellCount).fill(grid.mostEnergy + 1);
    // No label can need less than nothing, so these cells get none.
    if (cellCount > LARGE_GRID) grid.forEachInHighAir((cell) => (this.leastEnergy[cell] = 0));
    for (const [cell, cost] of destination.targets) this.stepFrom(cell, 0, cost, 0);
  }

  /** Takes up to this many labels from the queue. False once the search is finished. */
  advance(count: number): boolean {
    for (let taken = 0; taken < count; taken++) {
      if (this.queuedCount === 0) return false;
      const label = this.dequeue();
      if (this.settle(label)) this.queueStepsInto(label);
    }
    return true;
  }

  private dequeue(): Label {
    const { queueByCost, labels } = this;
    while (queueByCost[this.lowestCost] === 0) this.lowestCost++;
    const label = queueByCost[this.lowestCost]!;
    queueByCost[this.lowestCost] = labels.next(label);
    this.queuedCount--;
    return label;
  }

  /** Adds a label to its cell's list. False if the cell already has a way that needs no more energy. */
  private settle(label: Label): boolean {
    const { labels, leastEnergy, costliest } = this;
    const cell = labels.cell(label);
    const energy = labels.energy(label);
    if (energy >= leastEnergy[cell]!) return false;
    leastEnergy[cell] = energy;
    labels.setNext(label, 0);
    if (costliest[cell] === 0) this.cheapest[cell] = label;
    else labels.setNext(costliest[cell]!, label);
    costliest[cell] = label;
    return true;
  }

  /** Queues every step by which the hero could have come into a label's cell with the energy that it needs. */
  private queueStepsInto(label: Label): void {
    const { labels, destination } = this;
    const { stride, behaviours, jumpModel } = this.grid;
    const cell = labels.cell(label);
    const energy = labels.energy(label);
    const cost = labels.cost(label);
    const mayBeFalling = energy <= jumpModel.falling;

    if (energy > 0) this.takeOffFrom(cell, energy, cost, label);
    if (mayBeFalling && destination.doors.size > 0) {
      for (const door of destination.doors.get(cell) ?? []) this.stepFrom(door, 0, cost + COSTS.door, label);
    }
    // A block that crumbles is entered only from above, by waiting on it.
    if (behaviours[cell]! & CRUMBLES && behaviours[cell]! & SOLID) return this.stepFrom(cell - stride, 0, cost, label);
    this.stepFrom(cell + stride, jumpModel.beforeRise[energy]!, cost + COSTS.rise, label);
    // A solid cell here is a brick, and that is entered only from below, or by a pound.
    if (behaviours[cell]! & SOLID && destination.cheats !== 'walls') {
      if (this.grid.pounds && mayBeFalling) this.stepFrom(cell - stride, 0, cost + COSTS.fall, label);
      return;
    }
    const beforeSidestep = jumpModel.beforeSidestep[energy]!;
    this.stepFrom(cell - 1, beforeSidestep, cost + COSTS.sidestep, label);
    this.stepFrom(cell + 1, beforeSidestep, cost + COSTS.sidestep, label);
    if (mayBeFalling) {
      const beforeFall = Math.max(0, energy - jumpModel.earnedByFalling);
      this.stepFrom(cell - stride, beforeFall, cost + COSTS.fall, label);
    }
  }

  /** Where he can jump or be launched, he gets the energy on the spot, and so need bring none. */
  private takeOffFrom(cell: number, energy: number, cost: number, onward: Label): void {
    const { stride, behaviours, footings, springs, jumpModel } = this.grid;
    if (springs.size > 0 && energy <= (springs.get(cell) ?? -1)) this.enqueue(cell, 0, cost, onward);
    if (energy > jumpModel.fullJump) return;
    const effort = energy > jumpModel.easyJump ? COSTS.hardJump : 0;
    if (footings[cell] === FIRM_FOOTING) {
      const danger = behaviours[cell + stride]! & HAZARD ? COSTS.hazard : 0;
      this.enqueue(cell, 0, cost + effort + danger, onward);
    } else if (footings[cell] === PLATFORM_FOOTING) {
      this.enqueue(cell, 0, cost + effort + COSTS.platform, onward);
    } else if (this.destination.cheats !== 'never') {
      this.enqueue(cell, 0, cost + COSTS.jumpFromThinAir, onward);
    }
  }

  /** Queues a step out of a cell, if he can be in that cell, and adds the price of being there. */
  private stepFrom(cell: number, energy: number, cost: number, onward: Label): void {
    if (energy >= this.leastEnergy[cell]!) return;
    const behaviours = this.grid.behaviours[cell]!;
    if (!(behaviours & SOLID))
      return this.enqueue(cell, energy, behaviours & HAZARD ? cost + COSTS.hazard : cost, onward);
    const { breaksBricks, cheats } = this.destination;
    if (behaviours & CRUMBLES) {
      this.enqueue(cell, energy, cost + COSTS.crumble, onward);
    } else if (behaviours & BREAKABLE) {
      const isPounded = this.grid.pounds && this.labels.cell(onward) === cell + this.grid.stride;
      if (breaksBricks || isPounded) this.enqueue(cell, energy, cost + COSTS.brick, onward);
      else if (cheats !== 'never') this.enqueue(cell, energy, cost + COSTS.unbreakableBrick, onward);
    } else if (cheats === 'walls' && !this.grid.isBorder(cell)) {
      this.enqueue(cell, energy, cost + COSTS.wall, onward);
    }
  }

  private enqueue(cell: number, energy: number, cost: number, onward: Label): void {
    const { labels } = this;
    if (energy >= this.leastEnergy[cell]!) return;
    const rival = this.lastQueued[cell]!;
    if (rival !== 0 && labels.energy(rival) <= energy && labels.cost(rival) <= cost) return;
    if (cost >= this.queueByCost.length) this.queueByCost = enlarged(this.queueByCost, cost * 2);
    const label = labels.add(cell, energy, cost, onward, this.queueByCost[cost]!);
    if (label === 0) return;
    this.queueByCost[cost] = label;
    this.lastQueued[cell] = label;
    this.queuedCount++;
  }
}
