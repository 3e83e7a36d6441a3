import { CELL, type Point } from './geometry';
import { memoize } from './memo';
import type { Level, Project } from './project';
import { screenOf } from './screen';
import { isInOrder, levelAt, withBonusLevels, worldOf } from './world';

/** The cells between two levels that the designer has not placed, and on a large screen. */
const SPACING = 4;
const WIDE_SPACING = 5;
const MARGIN = 2;
const TOP = 6;
/** The cells of a screen's height that the banners take. */
const BANNERS = 3;
/** The cells that a level keeps clear around it. */
const CLEARANCE = 3;

/** Places for so many levels: rows that run to and fro across the screen, or one long row if those would not fit on it. */
function rowsOf(project: Project, count: number): Point[] {
  const { width, height } = screenOf(project);
  const spacing = width >= 30 * CELL && height >= 16 * CELL ? WIDE_SPACING : SPACING;
  const columns = Math.max(3, Math.floor((width / CELL - 2 * MARGIN) / spacing) + 1);
  const isLow = height / CELL - BANNERS < 2 * spacing + 1;
  // Rows of about equal length look better than a full one and a stub.
  const perRow = isLow ? count : Math.ceil(count / Math.ceil(count / columns));
  const wind = perRow === count && !isLow ? [2, 0, 1, 3, 1, 0] : [0, 1];
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const column = row % 2 === 0 ? index % perRow : perRow - 1 - (index % perRow);
    return { x: MARGIN + column * spacing, y: TOP + row * spacing + wind[column % wind.length]! };
  });
}

/** The free place that is nearest to a wanted one, looking above and below it first. */
function freePlaceNear(wanted: Point, taken: readonly Point[]): Point {
  const isFree = ({ x, y }: Point): boolean =>
    x >= 1 && y >= 1 && taken.every((other) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) >= CLEARANCE);
  for (let reach = 0; ; reach += SPACING) {
    for (let across = 0; across <= reach; across += SPACING / 2) {
      const steps = [-reach, reach].flatMap((down) => [across, -across].map((right) => ({ right, down })));
      const places = steps.map(({ right, down }) => ({ x: wanted.x + right, y: wanted.y + down }));
      const free = places.find(isFree);
      if (free) return free;
    }
  }
}

/** The cell of each level on the map, by its id. A level without a `mapPlace` is given one. */
export const mapPlacesOf = memoize((project: Project): ReadonlyMap<string, Point> => {
  const { stops, ways } = worldOf(project);
  const places = new Map<string, Point>();
  const put = (level: Level, wanted: Point): void => {
    if (!places.has(level.id)) places.set(level.id, freePlaceNear(wanted, [...places.values()]));
  };
  for (const { id, mapPlace } of stops) if (mapPlace) places.set(id, { x: mapPlace[0], y: mapPlace[1] });
  const ordered = stops.filter((level) => isInOrder(project, level));
  rowsOf(project, ordered.length).forEach((place, index) => put(ordered[index]!, place));
  for (const { from, to } of ways) {
    const secret = levelAt(project, to);
    if (secret) put(secret, places.get(from.id) ?? { x: MARGIN, y: TOP });
  }
  for (const level of stops) put(level, { x: MARGIN, y: TOP });
  // The levels behind doors are shown only in the editor. They come last, so that they move nothing on the game's map.
  for (const { id, mapPlace } of project.levels) if (mapPlace) places.set(id, { x: mapPlace[0], y: mapPlace[1] });
  for (const stop of stops) for (const level of withBonusLevels(project, stop)) put(level, places.get(stop.id)!);
  for (const level of project.levels) put(level, { x: MARGIN, y: TOP });
  return places;
});

/** The middle of a map's cell, in px. */
export function middleOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}
