import { countTiles, forEachTile, getCell } from '../../model/grid';
import type { Level, Project } from '../../model/project';

/** Two versions of a level fill at least this much of the same cells. */
const LEAST_SHARE = 0.6;

/** Of the layers that collide in either. Which tile fills a cell does not count, since their numbers change. */
function sharedGround(before: Level, after: Level): number {
  const pairs = before.layers.flatMap((old) => {
    const now = after.layers.find(({ id }) => id === old.id);
    return now && (old.collides || now.collides) ? [[old.cells, now.cells] as const] : [];
  });
  const filled = pairs.reduce((sum, grids) => sum + Math.max(...grids.map((grid) => countTiles(grid))), 0);
  if (filled === 0) return Number(before.layers.every(({ id }) => after.layers.some((layer) => layer.id === id)));
  const shareAt = (dx: number, dy: number): number => {
    let shared = 0;
    for (const [old, now] of pairs) forEachTile(old, (_, x, y) => (shared += Number(getCell(now, x + dx, y + dy) > 0)));
    return shared / filled;
  };
  // A level is resized from one of its corners.
  const shifts = (growth: number): number[] => [...new Set([0, growth])];
  const across = shifts(after.width - before.width);
  return Math.max(...across.flatMap((dx) => shifts(after.height - before.height).map((dy) => shareAt(dx, dy))));
}

/** Many maps are called `level`, so a name alone does not tell that an import is a new version of an earlier one. */
export function resembles(before: Project, after: Project): boolean {
  return before.levels.some((old) => {
    const level = after.levels.find(({ id }) => id === old.id);
    return level && sharedGround(old, level) >= LEAST_SHARE;
  });
}
