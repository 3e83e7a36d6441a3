import type { CompiledLevel } from '../../../engine/scene';
import { graceFor } from '../../../engine/hero/touch-tiles';
import { widthOfHero } from '../../../engine/hero/stance';
import type { TileForm } from '../../../engine/tile-forms';
import { CELL } from '../../../model/geometry';
import { CARRYING, DEADLY, DEADLY_FLOOR, OBSTACLE, WALL } from './cell-marks';

// A hazard kills a hero whom nothing protects as soon as it meets his core: his box, less the grace on each side.

/** The most px by which the hero moves in a tick. */
export interface Steps {
  readonly sideways: number;
  readonly down: number;
}

/** Finds the cells that hazards make deadly. It is told of each hazard that stays for good. */
export class Hazards {
  /** Where his core cannot be. */
  private readonly filled = new Set<number>();
  /** Where his core cannot be while he stands on the cell's floor. */
  private readonly spiked = new Set<number>();

  constructor(private readonly compiled: CompiledLevel) {}

  noteTile(cell: number, { left, right, bottom, gradient, fillsCell, shape }: TileForm, isSolid: boolean): void {
    const side = shape.hurtsFrom;
    if (side && side !== 'top') return;
    if (isSolid) {
      if (fillsCell) this.spiked.add(cell - this.compiled.level.width);
      return;
    }
    if (fillsCell && !side) this.filled.add(cell);
    if (left === 0 && right === CELL && bottom === CELL && gradient === 0) this.spiked.add(cell);
  }

  /** Adds `DEADLY` and `DEADLY_FLOOR` to cells that have all their other marks. */
  mark(cells: Uint8Array, steps: Steps): void {
    if (this.cannotSkipCells(steps)) for (const cell of this.filled) cells[cell]! |= DEADLY;
    // Spikes spare a hero who comes up to them from below, for one tick. That must not get him past the first cell.
    if (steps.sideways >= CELL) return;
    for (const cell of this.spiked) if (this.hasNoSafeEdge(cells, cell)) cells[cell]! |= DEADLY_FLOOR;
  }

  /** Whether his core is in the same column from one tick to the next, and never falls past a whole cell. */
  private cannotSkipCells({ sideways, down }: Steps): boolean {
    const { tuning, level, hasShapes, hasMaterials } = this.compiled;
    const coreOf = (size: number): number => size - 2 * graceFor(CELL, size);
    const movesPlainly = !hasShapes && !hasMaterials && level.camera !== 'auto';
    return movesPlainly && sideways < coreOf(widthOfHero(this.compiled)) && down < coreOf(tuning.smallHeight) + CELL;
  }

  /** At the end of a ledge he can stand on the last px of the spikes. Beside more floor, he stands on that as well. */
  private hasNoSafeEdge(cells: Uint8Array, cell: number): boolean {
    const { width } = this.compiled.level;
    const isPlainFloor = (each: number): boolean =>
      !(cells[each]! & (CARRYING | OBSTACLE)) && (cells[each + width]! & WALL) !== 0;
    const column = cell % width;
    const neighbours = [...(column > 0 ? [cell - 1] : []), ...(column < width - 1 ? [cell + 1] : [])];
    return isPlainFloor(cell) && neighbours.every((each) => cells[each]! & WALL || isPlainFloor(each));
  }
}
