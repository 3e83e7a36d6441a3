// Finds a tile's shape from what covers its cell: collision shapes, or the opaque pixels of its art.
import { CELL, type Box, type Point } from '../../model/geometry';
import type { Shape } from '../../model/shape';
import { colourAt, type Picture } from '../picture/picture';

/** Whether the pixel at x, y of a cell is covered. */
export type Coverage = (x: number, y: number) => boolean;

const STEPS = Array.from({ length: CELL }, (_, index) => index);
/** In px. How far an outline may stray from a straight line, on average. */
const ROUGHNESS = 0.8;
/** In px. A gentler rise is a rough top. */
const LEAST_RISE = 4;
/** In px. Art that is thicker than this both ways is a block with a margin. */
const THIN = 10;

/** Where the edges from each point to the next cross a height, from the left. */
export function crossings(points: readonly Point[], y: number): number[] {
  const found = points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length]!;
    const isOnOneSide = from.y <= y === to.y <= y;
    return isOnOneSide ? [] : from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
  });
  return found.sort((a, b) => a - b);
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** `corner` is the cell's top-left, in the px of the polygons. */
export function coverageOfPolygons(polygons: readonly (readonly Point[])[], corner: Point = { x: 0, y: 0 }): Coverage {
  const rows = STEPS.map((y) => polygons.map((points) => crossings(points, corner.y + y + 0.5)));
  return (x, y) => rows[y]!.some((edges) => edges.filter((edge) => edge <= corner.x + x + 0.5).length % 2 === 1);
}

export function coverageOfArt(picture: Picture): Coverage {
  return (x, y) => colourAt(picture, x, y) >>> 24 >= 128;
}

function floorSlope(covers: Coverage): Shape['slope'] {
  const heights = STEPS.map((x) => STEPS.filter((y) => covers(x, y)).length);
  const gaps = STEPS.flatMap((x) => STEPS.filter((y) => y >= CELL - heights[x]! && !covers(x, y)));
  if (gaps.length > CELL / 2) return undefined;
  // A least-squares line through the heights.
  const middle = (CELL - 1) / 2;
  const mean = heights.reduce((sum, height) => sum + height) / CELL;
  const spread = STEPS.reduce((sum, x) => sum + (x - middle) ** 2, 0);
  const rise = heights.reduce((sum, height, x) => sum + height * (x - middle), 0) / spread;
  const stray = heights.reduce((sum, height, x) => sum + Math.abs(height - mean - rise * (x - middle)), 0) / CELL;
  if (stray > ROUGHNESS || Math.abs(rise) * CELL < LEAST_RISE) return undefined;
  // Slopes must meet their neighbours, and are mostly drawn to quarters of a cell.
  const atEdge = (side: number): number =>
    Math.min(CELL, Math.max(0, Math.round((mean + (rise * side * CELL) / 2) / 4) * 4));
  return atEdge(-1) === atEdge(1) ? undefined : [atEdge(-1), atEdge(1)];
}

export function slopeOf(covers: Coverage): Shape | undefined {
  const floor = floorSlope(covers);
  if (floor) return { slope: floor };
  const ceiling = floorSlope((x, y) => covers(x, CELL - 1 - y));
  return ceiling && { slope: ceiling, ceiling: true };
}

/** Undefined if the whole cell is needed, or nothing is covered. */
export function boxOf(covers: Coverage): Shape | undefined {
  const columns = STEPS.filter((x) => STEPS.some((y) => covers(x, y)));
  const rows = STEPS.filter((y) => STEPS.some((x) => covers(x, y)));
  if (rows.length === 0) return undefined;
  const width = columns.at(-1)! + 1 - columns[0]!;
  const height = rows.at(-1)! + 1 - rows[0]!;
  // A shape that was drawn by hand misses the cell's edges by a little.
  return Math.min(width, height) >= CELL - 2 ? undefined : { box: [columns[0]!, rows[0]!, width, height] };
}

export function shapeOfCoverage(covers: Coverage): Shape | undefined {
  return slopeOf(covers) ?? boxOf(covers);
}

/** A slab or a post: thin, filled, and reaching across the cell. */
function slabOf(covers: Coverage): Shape | undefined {
  const shape = boxOf(covers);
  if (!shape) return undefined;
  const [, , width, height] = shape.box!;
  const covered = STEPS.flatMap((x) => STEPS.filter((y) => covers(x, y))).length;
  const isSlab = Math.min(width, height) <= THIN && Math.max(width, height) === CELL;
  return isSlab && covered >= width * height * 0.85 ? shape : undefined;
}

/** A hazard hurts only where it is drawn. Ground follows its art only where that is clearly a slope or a slab. */
export function shapeOfArt(picture: Picture, use: 'ground' | 'hazard'): Shape | undefined {
  if (picture.width !== CELL || picture.height !== CELL) return undefined;
  const covers = coverageOfArt(picture);
  return use === 'hazard' ? boxOf(covers) : (slopeOf(covers) ?? slabOf(covers));
}
