import { openLevel } from '../../engine/open-level';
import type { CompiledLevel, Scene } from '../../engine/scene';
import { HAZARD, LADDER, SOLID } from '../../engine/tiles';
import { bottomOf, type Hero } from '../../engine/world';
import { CELL, boundsOf, type Box, type Point } from '../../model/geometry';
import { LEFT, RIGHT, RUN, type Buttons } from '../../model/inputs';
import { rowOfFeet } from '../solver/guide/jump-model';
import { FIRM_FOOTING, LIQUID, NavGrid } from '../solver/guide/nav-grid';

/** Footing that he can get about on without a jump: a floor, a hill, a ladder, a pool or a lift. 0 is none. */
export type Ledge = number;

/** Below this many px/s, the hero counts as standing still. */
export const AT_REST = 20;
/** In cells. */
const SMALL_STEP = 2;
/** Each level's ledges and cells are numbered from a multiple of this. */
const NUMBERS_A_LEVEL = 2 ** 22;

export function hasFooting(hero: Hero): boolean {
  return (hero.grounded || hero.climbing || hero.swimming) && !hero.transit;
}

export function towards(direction: number): Buttons {
  if (direction === 0) return 0;
  return (direction < 0 ? LEFT : RIGHT) | RUN;
}

/** The buttons that stop him soonest. */
export function braking({ vx }: Hero): Buttons {
  return Math.abs(vx) < AT_REST ? 0 : towards(-vx);
}

/** The ledges of one level, as it is when it opens. A cell is an index into `grid`. */
export class LevelLedges {
  readonly grid: NavGrid;
  /** By cell. */
  private readonly ledges: Int32Array;
  private readonly boxes = new Map<Ledge, Box>();
  /** The row of the grid that is the level's first. */
  private readonly firstRow: number;

  constructor(
    private readonly compiled: CompiledLevel,
    /** Added to a cell, it gives a number that no cell of another level has. */
    readonly offset: number,
  ) {
    this.grid = new NavGrid(openLevel(compiled));
    this.ledges = new Int32Array(this.grid.footings.length);
    this.firstRow = Math.floor(this.grid.cellAt(0, 0) / this.grid.stride);
  }

  /** Whether he could stand, climb or swim in the cell unhurt. */
  isFooting(cell: number): boolean {
    const { footings, behaviours, stride } = this.grid;
    if (footings[cell] !== FIRM_FOOTING || behaviours[cell]! & (SOLID | HAZARD)) return false;
    return !(behaviours[cell + stride]! & HAZARD);
  }

  /** The cell that his feet are in. At an edge, that is the one with the floor under it. */
  cellOf(hero: Hero): number {
    const middle = this.grid.cellOfFeet(hero);
    if (this.isFooting(middle)) return middle;
    const row = rowOfFeet(bottomOf(hero));
    const left = this.grid.cellAt(Math.floor(hero.x / CELL), row);
    if (this.isFooting(left)) return left;
    const right = this.grid.cellAt(Math.floor((hero.x + hero.width) / CELL), row);
    return this.isFooting(right) ? right : middle;
  }

  boxOfCell(cell: number): Box {
    const { stride } = this.grid;
    const row = Math.floor(cell / stride) - this.firstRow;
    return { x: ((cell % stride) - 1) * CELL, y: row * CELL, width: CELL, height: CELL };
  }

  /** Footing that play has made, such as the top of a gate, is a ledge for each cell. */
  ledgeAt(cell: number): Ledge {
    if (this.ledges[cell] === 0) this.fill(cell);
    return this.ledges[cell]!;
  }

  /** The box around the cells of a ledge that `ledgeAt` has given. */
  boxOf(ledge: Ledge): Box | undefined {
    return this.boxes.get(ledge);
  }

  /** The flat ledges that begin where a flat one ends, at most a small step higher or lower. */
  stepsBeside(ledge: Ledge): Ledge[] {
    const box = this.boxes.get(ledge);
    if (box?.height !== CELL) return [];
    const steps: Ledge[] = [];
    for (const column of [box.x / CELL - 1, (box.x + box.width) / CELL]) {
      for (let rows = -SMALL_STEP; rows <= SMALL_STEP; rows++) {
        const cell = this.grid.cellAt(column, box.y / CELL + rows);
        if (this.isFooting(cell)) steps.push(this.ledgeAt(cell));
      }
    }
    return steps;
  }

  private fill(first: number): void {
    const ledge = this.offset + first + 1;
    const cells = [first];
    this.ledges[first] = ledge;
    // The loop goes on to the cells that it adds.
    for (const cell of this.isFooting(first) ? cells : []) {
      for (const next of this.neighboursOf(cell)) {
        if (this.ledges[next] !== 0 || !this.isFooting(next)) continue;
        this.ledges[next] = ledge;
        cells.push(next);
      }
    }
    this.boxes.set(ledge, boundsOf(cells.map((cell) => this.boxOfCell(cell))));
  }

  private neighboursOf(cell: number): number[] {
    const { stride, behaviours } = this.grid;
    const neighbours = [cell - 1, cell + 1];
    if (behaviours[cell]! & (LADDER | LIQUID)) neighbours.push(cell - stride);
    if (behaviours[cell + stride]! & (LADDER | LIQUID)) neighbours.push(cell + stride);
    if (!this.compiled.hasShapes) return neighbours;
    // A slope is footing in its own cell and in the one above, which joins the floors at its two ends.
    if (this.isFooting(cell + stride)) neighbours.push(cell + stride);
    if (this.isFooting(cell - stride)) neighbours.push(cell - stride);
    return neighbours;
  }
}

/** The ledges of all the levels that plays have come to. */
export class Ledges {
  private readonly byLevel = new Map<string, LevelLedges>();

  in(compiled: CompiledLevel): LevelLedges {
    let ledges = this.byLevel.get(compiled.level.id);
    if (!ledges) {
      ledges = new LevelLedges(compiled, this.byLevel.size * NUMBERS_A_LEVEL);
      this.byLevel.set(compiled.level.id, ledges);
    }
    return ledges;
  }

  /** The ledge that is nearest to some feet, within a few cells. 0 if there is none. */
  near(compiled: CompiledLevel, { x, y }: Point, cells: number): Ledge {
    const ledges = this.in(compiled);
    for (let away = 0; away <= cells; away++) {
      for (let rows = -away; rows <= away; rows++) {
        for (const columns of [away - Math.abs(rows), Math.abs(rows) - away]) {
          const cell = ledges.grid.cellAt(Math.floor(x / CELL) + columns, rowOfFeet(y) + rows);
          if (ledges.isFooting(cell)) return ledges.ledgeAt(cell);
        }
      }
    }
    return 0;
  }

  /** The ledge that the hero is on. A lift's is below zero. */
  under({ compiled, world: { hero } }: Scene): Ledge {
    if (!hasFooting(hero)) return 0;
    if (hero.riding) return -hero.riding;
    const ledges = this.in(compiled);
    return ledges.ledgeAt(ledges.cellOf(hero));
  }

  /** In the tick of a jump, the ledge that he is leaving. 0 if he had already left it. */
  justLeft({ compiled, world: { hero } }: Scene): Ledge {
    if (hero.riding) return -hero.riding;
    const ledges = this.in(compiled);
    const cell = ledges.cellOf(hero);
    return ledges.isFooting(cell) ? ledges.ledgeAt(cell) : 0;
  }

  /** Where a ledge of the level in play is now. Undefined for a lift that is asleep or gone. */
  boxOf({ compiled, world }: Scene, ledge: Ledge): Box | undefined {
    if (ledge > 0) return this.in(compiled).boxOf(ledge);
    const lift = world.awake.find(({ id }) => id === -ledge);
    return lift && { x: lift.x, y: lift.y - CELL, width: lift.width, height: CELL };
  }
}
