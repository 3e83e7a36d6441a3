import type { Cell } from '../model/cell';
import { CELL, type Box } from '../model/geometry';
import { PLAIN_MATERIAL, type MaterialValues } from '../model/materials';
import { bottomOver, collidersOverlapping, collidersUnderfoot, overlapsSolid, topOver } from './colliders';
import { STEEPEST, formOf, type TileForm } from './tile-forms';
import { ONE_WAY, SOLID, behavioursAt, type Tiles } from './tiles';
import { centreX } from './world';

// What materials a body is in, on or beside. `material-motion.ts`, `crumbling.ts` and `hero/swim.ts` act on them.

/** Whether a tile of this material acts on what is inside it, as water and wind do. */
export function isMedium({ liquid, pushX, pushY }: MaterialValues): boolean {
  return liquid || pushX !== 0 || pushY !== 0;
}

function contains(form: TileForm, x: number, y: number): boolean {
  return x >= form.left && x <= form.right && y >= topOver(form, x, x) && y <= bottomOver(form, x, x);
}

/** The medium at a point of a cell. Undefined if the cell has none, but a tile that takes the place of one. */
function mediumInCell(tiles: Tiles, column: number, row: number, x: number, y: number): MaterialValues | undefined {
  let medium: MaterialValues | undefined;
  let hasMedium = false;
  let hasOtherTile = false;
  behavioursAt(tiles, column, row, (tile: Cell, behaviours: number) => {
    const form = formOf(tiles.compiled.tileForms, tile);
    if (behaviours & (SOLID | ONE_WAY) || !isMedium(form.material)) {
      hasOtherTile = true;
      return;
    }
    hasMedium = true;
    // Where wind is painted over water, the water counts.
    if (contains(form, x, y) && !medium?.liquid) medium = form.material;
  });
  return medium ?? (hasOtherTile && !hasMedium ? undefined : PLAIN_MATERIAL);
}

/** The cells from which one without a medium borrows it: above, left and right. */
export const LENDERS = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
] as const;

/**
 * The liquid or wind at a point, or `PLAIN_MATERIAL`. A layer holds one tile a cell, so a slope, a ladder or a weed in a
 * pool would be a pocket of air. Such a cell takes the medium of a neighbour.
 */
export function mediumAt(tiles: Tiles, x: number, y: number): MaterialValues {
  if (!tiles.compiled.hasMaterials) return PLAIN_MATERIAL;
  const column = Math.floor(x / CELL);
  const row = Math.floor(y / CELL);
  const own = mediumInCell(tiles, column, row, x - column * CELL, y - row * CELL);
  if (own) return own;
  for (const lender of LENDERS) {
    const height = lender.y < 0 ? CELL : y - row * CELL;
    const medium = mediumInCell(tiles, column + lender.x, row + lender.y, CELL / 2, height);
    if (!medium || medium === PLAIN_MATERIAL) continue;
    // The tall side of a slope may be the wall of the pool.
    const edge = { x: column * CELL + (lender.x < 0 ? 0 : CELL - 1), y, width: 1, height: 1 };
    if (lender.x === 0 || !overlapsSolid(tiles, edge)) return medium;
  }
  return PLAIN_MATERIAL;
}

/** The medium at a body's middle, or some px above that. */
export function mediumAround(tiles: Tiles, box: Box, above = 0): MaterialValues {
  return mediumAt(tiles, centreX(box), box.y + box.height / 2 - above);
}

/** The materials of the tiles that a box stands on, without the plain ones. */
export function materialsUnderfoot(tiles: Tiles, box: Box): MaterialValues[] {
  if (!tiles.compiled.hasMaterials) return [];
  const materials = collidersUnderfoot(tiles, box).map(({ form }) => form.material);
  return materials.filter((material) => material !== PLAIN_MATERIAL);
}

/** The px/s at which the ground carries a box. Where two conveyors meet, each counts by how much of it is on them. */
export function pushUnderfoot(tiles: Tiles, box: Box): number {
  let sum = 0;
  let width = 0;
  for (const { x, form } of collidersUnderfoot(tiles, box)) {
    if (form.material.pushX === 0) continue;
    const overlap = Math.min(box.x + box.width, x + form.right) - Math.max(box.x, x + form.left);
    sum += form.material.pushX * overlap;
    width += overlap;
  }
  return width > 0 ? sum / width : 0;
}

/**
 * Whether a wall within some px of a box's left (-1) or right (1) side can be slid down and jumped off. The face of a
 * slope that can be walked on is no wall, and neither is that of a ceiling.
 */
export function wallHolds(tiles: Tiles, box: Box, side: number, distance: number): boolean {
  const x = side < 0 ? box.x - distance : box.x + box.width;
  const beside = { x, y: box.y, width: distance, height: box.height };
  return collidersOverlapping(tiles, beside, SOLID).some(({ form }) => {
    const tipSide = (form.isCeiling ? 1 : -1) * Math.sign(form.gradient);
    const showsItsSlope = tipSide === Math.sign(side) && Math.abs(form.gradient) <= STEEPEST;
    return form.material.wallsHold && !showsItsSlope;
  });
}
