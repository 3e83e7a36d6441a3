import FlatQueue from 'flatqueue';
import { DT } from '../../../engine/rules';
import { firstCell, lastCell } from '../../../engine/tiles';
import { bottomOf, centreX } from '../../../engine/world';
import { CELL, clamp, grown, type Box, type Point } from '../../../model/geometry';
import type { Work } from '../../work';
import { tallestHero } from './jump-bounds';
import { CARRYING, CLIMBABLE, FLOOR, WALL, type Pad, type StaticLevel } from './static-level';

// What the flood knows of a cell.
const UNSEEN = 0;
/** It borders on a reached cell, and is entered as soon as some flight is high enough. */
const BORDERING = 1;
const REACHED = 2;
/** It is no wall in every play, but it is one in those that this flood stands for. */
const SHUT = 3;

/** px. Edges this close count as overlapping. */
export const TOLERANCE = 0.01;
const TASKS_A_YIELD = 2048;

/** A cell to enter or, as `~cell`, which is below zero, a cell whose floor to stand on. */
type Task = number;

/**
 * A flood fill of every cell that any part of the hero could be in, and some more.
 *
 * It spreads from cell to cell through all that is no wall. If it `limitsJumps`, it also keeps for each column how high
 * his feet can get there, by any flight from any footing that it has reached. A cell above that waits, and is entered
 * once a new footing raises the limit.
 */
export class Flood {
  /** The middles of the floors that it has reached, in px. */
  readonly footings: Point[] = [];
  private readonly states: Uint8Array;
  private readonly ready: Task[] = [];
  /** By column, the tasks that he is not yet high enough for, the lowest first. */
  private readonly waiting: FlatQueue<Task>[];
  // By column, the least y that his feet can have, and that he has jumped, bounced and been carried from.
  private readonly highestFeet: Float64Array;
  private readonly highestJump: Float64Array;
  private readonly highestBounce: Float64Array;
  private readonly highestCarry: Float64Array;
  /** His greatest height, in px. */
  private readonly tallest: number;
  /** The greatest y of his feet, in the tick in which he is lost in a pit. */
  readonly deepestFeet: number;
  private readonly padsByCell = new Map<number, Pad[]>();
  private readonly usedPads = new Set<Pad>();

  constructor(
    private readonly level: StaticLevel,
    private readonly limitsJumps: boolean,
  ) {
    const { height, tuning } = level.compiled;
    this.tallest = tallestHero(tuning);
    // A falling platform can add its fall to his.
    const lastFall = (2 * level.jumpBounds.fastestFall + tuning.climbSpeed) * DT + level.platformStep;
    this.deepestFeet = height + this.tallest + lastFall + 1;
    this.states = new Uint8Array(level.cells.length).fill(UNSEEN);
    this.waiting = Array.from({ length: level.width }, () => new FlatQueue<Task>());
    this.highestFeet = new Float64Array(level.width).fill(limitsJumps ? Infinity : -Infinity);
    this.highestJump = new Float64Array(level.width).fill(Infinity);
    this.highestBounce = new Float64Array(level.width).fill(Infinity);
    this.highestCarry = new Float64Array(level.width).fill(Infinity);
    if (limitsJumps) level.pads.forEach((pad) => this.listPad(pad));
  }

  touches(box: Box): boolean {
    return this.level.cellsIn(grown(box, TOLERANCE, TOLERANCE)).some((cell) => this.states[cell] === REACHED);
  }

  /** Puts the hero anywhere in a box, able to jump from there. `spread` then takes him on. */
  startIn(box: Box): void {
    this.takeOffAcross(box, Math.min(box.y + this.level.compiled.tuning.smallHeight, this.deepestFeet));
    for (const cell of this.level.cellsIn(box)) this.approach(cell);
  }

  /** Puts any part of the hero in a box, in the middle of any flight. */
  startInFlight(box: Box): void {
    for (const cell of this.level.cellsIn(grown(box, TOLERANCE, TOLERANCE))) {
      this.carryFrom(cell % this.level.width, Math.min(box.y - TOLERANCE, this.deepestFeet));
      this.approach(cell);
    }
  }

  /** Takes some cells for walls. Call it before the hero is put anywhere. */
  shut(cells: Iterable<number>): void {
    for (const cell of cells) this.states[cell] = SHUT;
  }

  *spread(): Work<void> {
    for (let count = 1; this.ready.length > 0; count++) {
      const task = this.ready.pop()!;
      if (task < 0) this.standIn(~task);
      else this.enter(task);
      if (count % TASKS_A_YIELD === 0) yield;
    }
  }

  private listPad(pad: Pad): void {
    for (const cell of this.level.cellsIn(grown(pad.box, TOLERANCE, 1))) {
      if (!this.padsByCell.has(cell)) this.padsByCell.set(cell, []);
      this.padsByCell.get(cell)!.push(pad);
    }
  }

  /** The y of a cell's bottom edge. */
  private bottomOfCell(cell: number): number {
    return Math.floor(cell / this.level.width) * CELL;
  }

  private isBelowLevel(cell: number): boolean {
    return cell + this.level.width >= this.level.cells.length;
  }

  private enter(cell: number): void {
    const { cells, width } = this.level;
    const column = cell % width;
    this.states[cell] = REACHED;
    if (cells[cell]! & CLIMBABLE) this.jumpFrom(column, this.bottomOfCell(cell) - CELL);
    if (cells[cell]! & CARRYING) this.carryFrom(column, this.bottomOfCell(cell) - CELL);
    // His head may be in a cell whose floor his feet cannot get up to, so standing there is a task of its own.
    if ((cells[cell + width] ?? 0) & FLOOR) this.schedule(~cell, column, this.bottomOfCell(cell));
    for (const pad of this.padsByCell.get(cell) ?? []) this.usePad(pad);
    this.bounceIn(cell);
    if (column > 0) this.approach(cell - 1);
    if (column < width - 1) this.approach(cell + 1);
    if (cell >= width) this.approach(cell - width);
    if (!this.isBelowLevel(cell)) this.approach(cell + width);
  }

  private approach(cell: number): void {
    const { cells, width } = this.level;
    if (this.states[cell] !== UNSEEN || cells[cell]! & WALL) return;
    this.states[cell] = BORDERING;
    // It is enough that a big hero's head gets into the cell.
    const feet = this.isBelowLevel(cell) ? this.deepestFeet : this.bottomOfCell(cell) + this.tallest;
    this.schedule(cell, cell % width, feet);
  }

  /** Has a task done as soon as his feet can be this high in the column. */
  private schedule(task: Task, column: number, feet: number): void {
    if (this.highestFeet[column]! <= feet) this.ready.push(task);
    else this.waiting[column]!.push(task, -feet);
  }

  private standIn(cell: number): void {
    const column = cell % this.level.width;
    this.footings.push({ x: (column + 0.5) * CELL, y: this.bottomOfCell(cell) });
    this.jumpFrom(column, this.bottomOfCell(cell));
  }

  /** If an enemy could be in the cell, he bounces off the highest top that it could then have. */
  private bounceIn(cell: number): void {
    const { width, enemyBounds, compiled } = this.level;
    if (!enemyBounds) return;
    const column = cell % width;
    const top = enemyBounds.tops[column]!;
    const bottom = this.isBelowLevel(cell) ? this.deepestFeet : this.bottomOfCell(cell) + TOLERANCE;
    if (top > bottom) return;
    const isAboveLevel = cell < width;
    const y = isAboveLevel ? top : Math.max(top, this.bottomOfCell(cell) - CELL - enemyBounds.tallest);
    if (y >= this.highestBounce[column]!) return;
    this.highestBounce[column] = y;
    this.fly(column, y, compiled.tuning.stompBounce);
  }

  private usePad(pad: Pad): void {
    if (this.usedPads.has(pad)) return;
    this.usedPads.add(pad);
    this.takeOffAcross(pad.box, pad.box.y, pad.launchSpeed);
    this.footings.push({ x: centreX(pad.box), y: bottomOf(pad.box) });
  }

  private takeOffAcross({ x, width }: Box, y: number, launchSpeed?: number): void {
    const inLevel = (column: number): number => clamp(column, 0, this.level.width - 1);
    for (let column = inLevel(firstCell(x)); column <= inLevel(lastCell(x + width)); column++) {
      if (launchSpeed === undefined) this.jumpFrom(column, y);
      else this.fly(column, y, launchSpeed);
    }
  }

  private jumpFrom(column: number, y: number): void {
    if (y >= this.highestJump[column]!) return;
    this.highestJump[column] = y;
    this.fly(column, y);
  }

  /** He may jump from here, or be on his way up from any launch. */
  private carryFrom(column: number, y: number): void {
    if (y >= this.highestCarry[column]!) return;
    this.highestCarry[column] = y;
    this.jumpFrom(column, y);
    this.fly(column, y, this.level.fastestLaunch);
  }

  /** Raises the limit in every column that a flight gets to, and releases the tasks that were waiting for that. */
  private fly(from: number, y: number, launchSpeed?: number): void {
    if (!this.limitsJumps) return;
    const heights = this.level.jumpBounds.heights(launchSpeed);
    const last = Math.min(this.level.width - 1, from + heights.length - 1);
    for (let column = Math.max(0, from - heights.length + 1); column <= last; column++) {
      const feet = y - heights[Math.abs(column - from)]!;
      if (feet >= this.highestFeet[column]!) continue;
      this.highestFeet[column] = feet;
      const queue = this.waiting[column]!;
      while (queue.length > 0 && feet <= -queue.peekValue()!) this.ready.push(queue.pop()!);
    }
  }
}
