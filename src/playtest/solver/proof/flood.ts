import FlatQueue from 'flatqueue';
import { firstCell, lastCell } from '../../../engine/tiles';
import { bottomOf, centreX } from '../../../engine/world';
import { CELL, clamp, grown, type Box, type Point } from '../../../model/geometry';
import type { Work } from '../../work';
import { firstColumnInView, leastCameraX, neverGoesBack } from './camera-bounds';
import { CARRYING, CLIMBABLE, DEADLY, DEADLY_FLOOR, FLOOR, WALL } from './cell-marks';
import { tallestHero } from './jump-bounds';
import type { Pad, StaticLevel } from './static-level';

// What the flood knows of a cell.
const UNSEEN = 0;
/** It borders on a reached cell, and is entered as soon as some flight is high enough. */
const BORDERING = 1;
const REACHED = 2;
/** It is no wall in every play, but it is one in those that this flood stands for. */
const SHUT = 3;
/** It is shut, and borders on a reached cell. */
const SHUT_BORDERING = 4;

/** px. Edges this close count as overlapping. */
export const TOLERANCE = 0.01;
const TASKS_A_YIELD = 2048;

/** A cell to enter or, as `~cell`, which is below zero, a cell whose floor to stand on. */
type Task = number;

/** What stops a flood, besides walls. Each counts only in a level where the proof can be sure of it. */
export interface Obstacles {
  readonly jumps?: boolean;
  readonly hazards?: boolean;
  readonly camera?: boolean;
}

/**
 * A flood fill of every cell that any part of the hero could be in, and some more.
 *
 * It spreads from cell to cell through all that is no wall. If jumps are limited, it also keeps for each column how high
 * his feet can get there, by any flight from any footing that it has reached. A cell above that waits, and is entered
 * once a new footing raises the limit.
 *
 * Under a camera that never goes back, it does all that it can before it goes a column further right. A cell that is first
 * come to after that can only be come to by way of that column, and is left out if the camera must have passed it by then.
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
  /** The greatest y of his feet, in the tick in which he is lost in a pit. */
  readonly deepestFeet: number;
  private readonly padsByCell = new Map<number, Pad[]>();
  private readonly usedPads = new Set<Pad>();
  private readonly limitsJumps: boolean;
  /** Those of `DEADLY` and `DEADLY_FLOOR` that count. */
  private readonly deadlyMarks: number;
  /** The deadly cells in which he arrives, and from which he may get away in his first tick. */
  private readonly entrances = new Set<number>();
  // The columns that he can be in so far, and the tasks that lie right of them.
  private firstColumn = 0;
  private lastColumn: number;
  private readonly ahead = new FlatQueue<Task>();
  /** The camera is never taken to be further on than for this column, where a later life may start. */
  private restartColumn = Infinity;

  constructor(
    private readonly level: StaticLevel,
    obstacles: Obstacles,
  ) {
    const { height, tuning } = level.compiled;
    const limitsJumps = obstacles.jumps === true && level.limitsJumps;
    this.limitsJumps = limitsJumps;
    this.deadlyMarks = obstacles.hazards ? DEADLY | DEADLY_FLOOR : 0;
    this.lastColumn = obstacles.camera && neverGoesBack(level) ? -1 : Infinity;
    this.deepestFeet = height + tallestHero(tuning) + level.jumpBounds.longestFall + 1;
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
    for (const cell of this.level.cellsIn(box)) this.arriveIn(cell);
  }

  /** Puts any part of the hero in a box, in the middle of any flight. */
  startInFlight(box: Box): void {
    for (const cell of this.level.cellsIn(grown(box, TOLERANCE, TOLERANCE))) {
      this.carryFrom(cell % this.level.width, Math.min(box.y - TOLERANCE, this.deepestFeet));
      this.arriveIn(cell);
    }
  }

  /** Takes some cells for walls. Call it before the hero is put anywhere. */
  shut(cells: Iterable<number>): void {
    for (const cell of cells) this.states[cell] = SHUT;
  }

  /** Undoes `shut`. */
  open(cells: Iterable<number>): void {
    for (const cell of cells) {
      const state = this.states[cell];
      if (state === SHUT || state === SHUT_BORDERING) this.states[cell] = UNSEEN;
      if (state === SHUT_BORDERING) this.approach(cell);
    }
  }

  /** Leaves out the columns before this one. */
  leaveBehind(column: number): void {
    this.firstColumn = Math.max(this.firstColumn, column);
  }

  /** Says that a later life may start in a box, with the camera brought back there. Call it before `spread`. */
  allowRestartIn({ x }: Box): void {
    this.restartColumn = Math.min(this.restartColumn, firstCell(x));
  }

  /** Whenever it comes to a stop, `openBarriers` may open some cells, and says whether it has. */
  *spread(openBarriers = (): boolean => false): Work<void> {
    let count = 0;
    do {
      while (this.ready.length > 0) {
        this.perform(this.ready.pop()!);
        if (++count % TASKS_A_YIELD === 0) yield;
      }
    } while (openBarriers() || this.moveCameraOn());
  }

  private perform(task: Task): void {
    const column = (task < 0 ? ~task : task) % this.level.width;
    if (column < this.firstColumn) return;
    if (column > this.lastColumn) this.ahead.push(task, column);
    else if (task < 0) this.standIn(~task);
    else this.enter(task);
  }

  /** False if nothing lies ahead. */
  private moveCameraOn(): boolean {
    const { ahead, level } = this;
    if (ahead.length === 0) return false;
    this.lastColumn = ahead.peekValue()!;
    this.leaveBehind(firstColumnInView(level, leastCameraX(level, Math.min(this.lastColumn, this.restartColumn))));
    while (ahead.peekValue() === this.lastColumn) this.ready.push(ahead.pop()!);
    return true;
  }

  private arriveIn(cell: number): void {
    if (this.isDeadly(cell)) {
      this.entrances.add(cell);
      if (this.states[cell] === REACHED) this.ready.push(cell);
    }
    this.approach(cell);
  }

  private isDeadly(cell: number): boolean {
    return (this.level.cells[cell]! & this.deadlyMarks & DEADLY) !== 0 && !this.entrances.has(cell);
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
    const hasSafeFloor = (cells[cell + width] ?? 0) & FLOOR && !(cells[cell]! & this.deadlyMarks & DEADLY_FLOOR);
    if (hasSafeFloor) this.schedule(~cell, column, this.bottomOfCell(cell));
    for (const pad of this.padsByCell.get(cell) ?? []) this.usePad(pad);
    this.bounceIn(cell);
    // A stomp or a platform can lift him by any distance at once, so not even a hazard stops the way up.
    if (cell >= width) this.approach(cell - width);
    if (this.isDeadly(cell)) return;
    if (column > 0) this.approachBeside(cell, cell - 1);
    if (column < width - 1) this.approachBeside(cell, cell + 1);
    if (!this.isBelowLevel(cell)) this.approach(cell + width);
  }

  private approachBeside(cell: number, beside: number): void {
    const { width } = this.level;
    this.approach(beside);
    // His corner can reach between two hazards that he only grazes.
    if (this.isDeadly(beside) && this.isDeadly(cell + width)) this.approach(beside + width);
  }

  private approach(cell: number): void {
    const { cells, width } = this.level;
    if (this.states[cell] === SHUT) this.states[cell] = SHUT_BORDERING;
    if (this.states[cell] !== UNSEEN || cells[cell]! & WALL) return;
    this.states[cell] = BORDERING;
    this.schedule(cell, cell % width, this.lowestFeetFor(cell));
  }

  /** It is enough that his head gets into a cell, but his feet cannot be in a wall below it. */
  private lowestFeetFor(cell: number): number {
    const { cells, width, tallest } = this.level;
    if (this.isBelowLevel(cell)) return this.deepestFeet;
    const bottom = this.bottomOfCell(cell);
    for (let rows = 0; rows * CELL < tallest; rows++) {
      if ((cells[cell + (rows + 1) * width] ?? 0) & WALL) return bottom + rows * CELL + TOLERANCE;
    }
    return bottom + tallest;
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
