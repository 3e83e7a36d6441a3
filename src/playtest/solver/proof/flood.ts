import FlatQueue from 'flatqueue';
import { DT, RULES } from '../../../engine/rules';
import { firstCell, lastCell } from '../../../engine/tiles';
import { bottomOf } from '../../../engine/world';
import { CELL, clamp, grown, type Box, type Point } from '../../../model/geometry';
import type { Work } from '../../work';
import { FLOOR, RUNGS, WALL, type Pad, type Site } from './site';

const WAITING = 1;
const REACHED = 2;
/** px. Edges this close count as overlapping. */
export const HAIR = 0.01;
const CELLS_A_YIELD = 2048;

/**
 * Every cell that any part of the hero could be in, and more. It spreads through all that is no wall and, if it
 * `mindsJumps`, only as high in each column as some flight from a footing that it has reached could carry him.
 */
export class Flood {
  /** The middles of the floors that it has reached, in px. */
  readonly footings: Point[] = [];
  private readonly states: Uint8Array;
  private readonly fresh: number[] = [];
  /** By column: the least y of his feet, and the least from which he has jumped, and bounced. */
  private readonly highestFeet: Float64Array;
  private readonly highestFooting: Float64Array;
  private readonly highestBounce: Float64Array;
  /** By column, lowest first: cells that wait to be entered, and, as their complements, to be stood in. */
  private readonly waiting: FlatQueue<number>[];
  /** The greatest y of his feet, in the tick in which he is lost. A falling platform can add its fall to his. */
  private readonly deepest: number;
  private readonly padsByCell = new Map<number, Pad[]>();
  private readonly usedPads = new Set<Pad>();

  constructor(
    readonly site: Site,
    private readonly mindsJumps: boolean,
  ) {
    const { height, tuning } = site.stage;
    this.deepest = height + RULES.bigHeight + (2 * tuning.maxFallSpeed + tuning.climbSpeed) * DT + site.carried + 1;
    this.states = new Uint8Array(site.cells.length);
    this.highestFeet = new Float64Array(site.width).fill(mindsJumps ? Infinity : -Infinity);
    this.highestFooting = new Float64Array(site.width).fill(Infinity);
    this.highestBounce = this.highestFooting.slice();
    this.waiting = Array.from({ length: site.width }, () => new FlatQueue<number>());
    for (const pad of mindsJumps ? site.pads : []) {
      for (const cell of site.cellsIn(grown(pad.box, HAIR, 1))) {
        if (!this.padsByCell.has(cell)) this.padsByCell.set(cell, []);
        this.padsByCell.get(cell)!.push(pad);
      }
    }
  }

  touches(box: Box): boolean {
    return this.site.cellsIn(grown(box, HAIR, HAIR)).some((cell) => this.states[cell] === REACHED);
  }

  /** Puts the hero anywhere in a box, able to jump from there. */
  pour(box: Box): void {
    this.takeOffAcross(box, Math.min(box.y + RULES.smallHeight, this.deepest));
    for (const cell of this.site.cellsIn(box)) this.approach(cell);
  }

  *spread(): Work<void> {
    const { site, fresh } = this;
    const { cells, width } = site;
    for (let count = 1, cell = fresh.pop(); cell !== undefined; count++, cell = fresh.pop()) {
      if (cell < 0) {
        this.standIn(~cell);
        continue;
      }
      const column = cell % width;
      this.states[cell] = REACHED;
      if (cells[cell]! & RUNGS) this.jumpFrom(column, this.floorOf(cell) - CELL);
      if ((cells[cell + width] ?? 0) & FLOOR) this.await(~cell, column, this.floorOf(cell));
      for (const pad of this.padsByCell.get(cell) ?? []) this.usePad(pad);
      this.bounceIn(cell);
      if (column > 0) this.approach(cell - 1);
      if (column < width - 1) this.approach(cell + 1);
      if (cell >= width) this.approach(cell - width);
      if (cell + width < cells.length) this.approach(cell + width);
      if (count % CELLS_A_YIELD === 0) yield;
    }
  }

  /** The y of a cell's bottom edge. */
  private floorOf(cell: number): number {
    return Math.floor(cell / this.site.width) * CELL;
  }

  private approach(cell: number): void {
    const { cells, width } = this.site;
    if (this.states[cell] !== 0 || cells[cell]! & WALL) return;
    this.states[cell] = WAITING;
    const isBelowLevel = cell + width >= cells.length;
    this.await(cell, cell % width, isBelowLevel ? this.deepest : this.floorOf(cell) + RULES.bigHeight);
  }

  private await(task: number, column: number, feet: number): void {
    if (this.highestFeet[column]! <= feet) this.fresh.push(task);
    else this.waiting[column]!.push(task, -feet);
  }

  private standIn(cell: number): void {
    const column = cell % this.site.width;
    this.footings.push({ x: (column + 0.5) * CELL, y: this.floorOf(cell) });
    this.jumpFrom(column, this.floorOf(cell));
  }

  private bounceIn(cell: number): void {
    const { width, cells, roaming, stage } = this.site;
    const column = cell % width;
    const top = roaming.tops[column]!;
    if (top > (cell + width >= cells.length ? this.deepest : this.floorOf(cell) + HAIR)) return;
    const y = cell < width ? top : Math.max(top, this.floorOf(cell) - CELL - roaming.tallest);
    if (y >= this.highestBounce[column]!) return;
    this.highestBounce[column] = y;
    this.fly(column, y, stage.tuning.stompBounce);
  }

  private usePad(pad: Pad): void {
    if (this.usedPads.has(pad)) return;
    this.usedPads.add(pad);
    this.takeOffAcross(pad.box, pad.box.y, pad.launch);
    this.footings.push({ x: pad.box.x + pad.box.width / 2, y: bottomOf(pad.box) });
  }

  private takeOffAcross({ x, width }: Box, y: number, launch?: number): void {
    const inLevel = (column: number): number => clamp(column, 0, this.site.width - 1);
    for (let column = inLevel(firstCell(x)); column <= inLevel(lastCell(x + width)); column++) {
      if (launch === undefined) this.jumpFrom(column, y);
      else this.fly(column, y, launch);
    }
  }

  private jumpFrom(column: number, y: number): void {
    if (y >= this.highestFooting[column]!) return;
    this.highestFooting[column] = y;
    this.fly(column, y);
  }

  private fly(from: number, y: number, launch?: number): void {
    if (!this.mindsJumps) return;
    const heights = this.site.envelope.heights(launch);
    const last = Math.min(this.site.width - 1, from + heights.length - 1);
    for (let column = Math.max(0, from - heights.length + 1); column <= last; column++) {
      const feet = y - heights[Math.abs(column - from)]!;
      if (feet >= this.highestFeet[column]!) continue;
      this.highestFeet[column] = feet;
      const queue = this.waiting[column]!;
      while (queue.length > 0 && feet <= -queue.peekValue()!) this.fresh.push(queue.pop()!);
    }
  }
}
