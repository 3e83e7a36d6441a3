import { DT } from '../../../engine/rules';
import type { Stage } from '../../../engine/scene';
import { STEEPEST } from '../../../engine/shaped-movement';
import type { TileForm } from '../../../engine/tile-forms';
import { CELL, type Box } from '../../../model/geometry';

/** What a level's shapes and materials can do for a body, at most. It is told of each tile in turn. */
export class GroundBounds {
  /** The most px by which they move a body sideways in a tick, beyond its own speed. */
  step = 0;
  /** By column, the y of the highest cell that `carries`. */
  private readonly tops = new Map<number, number>();

  constructor(private readonly stage: Stage) {}

  /** Whether a tile that bodies collide with can lift one, or turn it aside, anywhere in its cell. */
  carries(form: TileForm): boolean {
    const isLeaningWall = Math.abs(form.gradient) > STEEPEST;
    if (isLeaningWall) this.step = Math.max(this.step, this.stage.tuning.maxFallSpeed * DT);
    return !form.fillsCell;
  }

  noteCarryingCell(column: number, row: number): void {
    this.tops.set(column, Math.min(this.tops.get(column) ?? Infinity, row * CELL));
  }

  /** The highest places to which an enemy could be carried. */
  get ledges(): Box[] {
    return [...this.tops].map(([column, y]) => ({ x: column * CELL, y, width: CELL, height: CELL }));
  }
}
