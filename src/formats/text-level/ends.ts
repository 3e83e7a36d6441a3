import type { Point } from '../../model/geometry';
import { ENTITIES, GOAL, SOLID, START, holds } from './legend';
import { forEachCell, type Sheet } from './sheet';

function cellsWith(sheet: Sheet, wanted: string): Point[] {
  const cells: Point[] = [];
  forEachCell(sheet, (character, x, y) => character === wanted && cells.push({ x, y }));
  return cells;
}

/** The first open cell above the column's lowest run of cells that hold, unless an entity is there already. */
function standingRow(sheet: Sheet, x: number): number | undefined {
  let y = sheet.height - 1;
  while (y >= 0 && !holds(sheet.at(x, y))) y--;
  while (y >= 0 && holds(sheet.at(x, y))) y--;
  return y < 0 || sheet.at(x, y) in ENTITIES ? undefined : y;
}

/** The `M`, or else the leftmost place to stand. */
export function findStart(sheet: Sheet, report: string[]): Point {
  const [marked, second] = cellsWith(sheet, START);
  if (second) report.push(`A level has one start. Any "M" from ${sheet.placeOf(second.x, second.y)} on was left out.`);
  if (marked) return marked;
  for (let x = 0; x < sheet.width; x++) {
    const y = standingRow(sheet, x);
    if (y !== undefined) return { x, y };
  }
  report.push('There is no "M" and nowhere to stand, so the start was put in the top left corner.');
  return { x: 0, y: 0 };
}

/** Each column with an `F`, or else the last that is not wall from top to bottom. */
export function findGoalColumns(sheet: Sheet): number[] {
  const marked = new Set(cellsWith(sheet, GOAL).map(({ x }) => x));
  if (marked.size > 0) return [...marked];
  for (let x = sheet.width - 1; x >= 0; x--) {
    for (let y = 0; y < sheet.height; y++) if (!SOLID.has(sheet.at(x, y))) return [x];
  }
  return [sheet.width - 1];
}
