import { CELL, type Box } from '../model/geometry';
import { CONTACT, HOLDS, topOver } from './colliders';
import { formOf } from './tile-forms';
import { LADDER, SEVERAL_TILES, behavioursOf, firstCell, lastCell, onlyTileAt, type Tiles } from './tiles';

/**
 * A quick way to the place that `moveX` and `moveDown` would find for a body on hilly ground. It takes the steps that
 * enter no new cell, as most of a walker's do, over nothing but plain ground. False, without moving, for others.
 */
export function takeShortStep(tiles: Tiles, box: Box, distance: number): boolean {
  const { x, y, width, height } = box;
  const firstColumn = firstCell(x + distance);
  const lastColumn = lastCell(x + distance + width);
  if (distance < 0 ? firstColumn < firstCell(x) : lastColumn > lastCell(x + width)) return false;
  const feet = y + height;
  let floorBefore = Infinity;
  let floorAfter = Infinity;
  // Without overhangs, nothing above the row of its feet can be in its way.
  const topRow = tiles.compiled.hasOverhangs ? firstCell(y) : lastCell(feet);
  // The first row with a floor is the last that matters, since nothing in a lower one can be higher.
  for (let row = topRow; floorBefore === Infinity && row * CELL <= feet + CONTACT; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const tile = onlyTileAt(tiles, column, row);
      if (tile === 0) continue;
      if (tile === SEVERAL_TILES) return false;
      const behaviours = behavioursOf(tiles, tile);
      if (!(behaviours & HOLDS)) continue;
      const form = formOf(tiles.compiled.tileForms, tile);
      if (behaviours & LADDER || !form.isPlainGround) return false;
      const left = x - column * CELL;
      const isLevel = form.gradient === 0;
      const before = row * CELL + (isLevel ? form.top : topOver(form, left, left + width));
      const after = isLevel ? before : row * CELL + topOver(form, left + distance, left + distance + width);
      if (before < floorBefore) floorBefore = before;
      if (after < floorAfter) floorAfter = after;
    }
  }
  if (Math.abs(floorBefore - feet) > CONTACT) return false;
  const headY = floorAfter - height;
  if (headY < y && firstCell(headY) < firstCell(y)) return false;
  box.x = x + distance;
  box.y = headY;
  return true;
}
