import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Cell } from './cell';
import type { Box } from './geometry';
import { editGrid, emptyGrid, forEachTile, type Grid } from './grid';

/** A mirror left to right, a mirror top to bottom, or a quarter turn clockwise. */
export type Turn = 'flipX' | 'flipY' | 'rotate';

export function turnCell(cell: Cell, turn: Turn): Cell {
  if (cell === 0) return 0;
  if (turn !== 'rotate') return cell ^ (turn === 'flipX' ? FLIP_X : FLIP_Y);
  const mirrors = (cell & FLIP_Y ? 0 : FLIP_X) | (cell & FLIP_X ? FLIP_Y : 0);
  return ((cell & ~(FLIP_X | FLIP_Y)) ^ FLIP_DIAGONAL) | mirrors;
}

/** Where a box goes when the area around it, whose top-left is 0, 0, is turned. */
export function turnBox({ x, y, width, height }: Box, area: { width: number; height: number }, turn: Turn): Box {
  if (turn === 'flipX') return { x: area.width - x - width, y, width, height };
  if (turn === 'flipY') return { x, y: area.height - y - height, width, height };
  return { x: area.height - y - height, y: x, width: height, height: width };
}

export function turnGrid(grid: Grid, turn: Turn): Grid {
  const size = turnBox({ x: 0, y: 0, width: grid.width, height: grid.height }, grid, turn);
  return editGrid(emptyGrid(size.width, size.height), (draft) =>
    forEachTile(grid, (cell, x, y) => {
      const to = turnBox({ x, y, width: 1, height: 1 }, grid, turn);
      draft.set(to.x, to.y, turnCell(cell, turn));
    }),
  );
}
