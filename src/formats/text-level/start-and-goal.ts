import type { Point } from '../../model/geometry';
import { ENTITIES, GOAL, SOLID, SPIKES, START, isFloor } from './legend';
import { forEachCell, type TextGrid } from './text-grid';

function cellsWith(grid: TextGrid, wanted: string): Point[] {
  const cells: Point[] = [];
  forEachCell(grid, (character, x, y) => {
    if (character === wanted) cells.push({ x, y });
  });
  return cells;
}

/** The first open cell above the column's lowest run of floor, unless an entity or spikes are there already. */
function standingRow(grid: TextGrid, x: number): number | undefined {
  let y = grid.height - 1;
  while (y >= 0 && !isFloor(grid.at(x, y))) y--;
  while (y >= 0 && isFloor(grid.at(x, y))) y--;
  return y < 0 || grid.at(x, y) in ENTITIES || grid.at(x, y) === SPIKES ? undefined : y;
}

/** The `M`, or else the leftmost place to stand. */
export function findStart(grid: TextGrid, report: string[]): Point {
  const [marked, second] = cellsWith(grid, START);
  if (second) report.push(`A level has one start. Any "M" from ${grid.placeOf(second.x, second.y)} on was left out.`);
  if (marked) return marked;
  for (let x = 0; x < grid.width; x++) {
    const y = standingRow(grid, x);
    if (y !== undefined) return { x, y };
  }
  report.push('There is no "M" and nowhere to stand, so the start was put in the top left corner.');
  return { x: 0, y: 0 };
}

/** Each column with an `F`, or else the last that is not wall from top to bottom. */
export function findGoalColumns(grid: TextGrid): number[] {
  const marked = new Set(cellsWith(grid, GOAL).map(({ x }) => x));
  if (marked.size > 0) return [...marked];
  for (let x = grid.width - 1; x >= 0; x--) {
    for (let y = 0; y < grid.height; y++) if (!SOLID.has(grid.at(x, y))) return [x];
  }
  return [grid.width - 1];
}
