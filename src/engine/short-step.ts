import type { Cell } from '../model/cell';
import { CELL, type Box } from '../model/geometry';
import { CONTACT, HOLDS, topOver } from './colliders';
import { STEEPEST } from './shaped-movement';
import { formOf, type TileForm } from './tile-forms';
import { LADDER, behavioursAt, behavioursOfBlocks, firstCell, lastCell, type Tiles } from './tiles';

/** The tiles that hold in the cell that was last asked about. They are kept here to spare a closure for each cell. */
const seen = { count: 0, tile: 0 };

function see(tile: Cell, behaviours: number): void {
  if (!(behaviours & HOLDS)) return;
  seen.count++;
  seen.tile = tile;
}

function isPlainGround({ left, right, isCeiling, gradient }: TileForm): boolean {
  return right - left === CELL && !isCeiling && Math.abs(gradient) <= STEEPEST;
}

/**
 * A quick way to the place that `moveX` and `moveDown` would find for a body on hilly ground. It takes the steps that
 * stay within the same cells, as most of a walker's do, over nothing but plain ground. False, without moving, for others.
 */
export function takeShortStep(tiles: Tiles, box: Box, distance: number): boolean {
  const { x, y, width, height } = box;
  const firstColumn = firstCell(x);
  const lastColumn = lastCell(x + width);
  if (firstCell(x + distance) !== firstColumn || lastCell(x + distance + width) !== lastColumn) return false;
  const feet = y + height;
  const firstRow = firstCell(y);
  const lastRow = firstCell(feet + CONTACT);
  let floorBefore = Infinity;
  let floorAfter = Infinity;
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      seen.count = 0;
      const behaviours = behavioursAt(tiles, column, row, see);
      if (!(behaviours & HOLDS)) continue;
      if (seen.count !== 1 || behaviours & LADDER || behavioursOfBlocks(tiles, column, row) !== 0) return false;
      const form = formOf(tiles.stage.tileForms, seen.tile);
      if (!isPlainGround(form)) return false;
      const left = x - column * CELL;
      const before = row * CELL + topOver(form, left, left + width);
      const after = row * CELL + topOver(form, left + distance, left + distance + width);
      if (before < floorBefore) floorBefore = before;
      if (after < floorAfter) floorAfter = after;
    }
    // Nothing in a lower row can be higher.
    if (floorBefore !== Infinity) break;
  }
  if (Math.abs(floorBefore - feet) > CONTACT || firstCell(floorAfter - height) < firstRow) return false;
  box.x = x + distance;
  box.y = floorAfter - height;
  return true;
}
