import { CELL, cellAt, type Point } from '../model/geometry';
import { getCell } from '../model/grid';
import type { Level } from '../model/project';

/** How far the comparison reaches to each side, in cells. */
const COMPARED = { columns: 8, rows: 7 };
const UNMOVED: Point = { x: 0, y: 0 };

/** How many of the tiles around a cell are found again so many cells away. */
function matchingTiles(before: Level, after: Level, around: Point, by: Point): number {
  let count = 0;
  before.layers.forEach(({ cells }, index) => {
    const moved = after.layers[index]?.cells;
    if (!moved) return;
    for (let y = around.y - COMPARED.rows; y <= around.y + COMPARED.rows; y++) {
      for (let x = around.x - COMPARED.columns; x <= around.x + COMPARED.columns; x++) {
        const cell = getCell(cells, x, y);
        if (cell !== 0 && cell === getCell(moved, x + by.x, y + by.y)) count++;
      }
    }
  });
  return count;
}

/**
 * By how many cells the ground at a place, given in px, moved when rows or columns were added or removed.
 *
 * An edit arrives only as the level before and after, so the move has to be guessed. Of a few likely moves, the one that
 * matches the most tiles wins. On even ground they all match, and the move of the nearest entity decides.
 */
export function displacementAt(before: Level, after: Level, place: Point): Point {
  const wider = after.width - before.width;
  const taller = after.height - before.height;
  if (wider === 0 && taller === 0) return UNMOVED;
  const placed = new Map(after.entities.map((entity) => [entity.id, entity]));
  const distance = ({ x, y }: Point): number => Math.abs(x - place.x) + Math.abs(y - place.y);
  const moveOfNearest = before.entities
    .filter(({ id }) => placed.has(id))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 1)
    .map(({ id, x, y }) => ({
      x: Math.round((placed.get(id)!.x - x) / CELL),
      y: Math.round((placed.get(id)!.y - y) / CELL),
    }));
  const moves = [...moveOfNearest, UNMOVED, { x: wider, y: 0 }, { x: 0, y: taller }, { x: wider, y: taller }];
  const matches = moves.map((by) => matchingTiles(before, after, cellAt(place), by));
  return moves[matches.indexOf(Math.max(...matches))]!;
}
