import { FLIP_X, FLIP_Y, spriteOf, type Cell } from '../model/cell';
import { paintCells, shownCell } from '../model/edits/auto-tile';
import { flagByte } from '../model/flags';
import { areaOf, boundsOf, contains, intersection, type Box, type Point } from '../model/geometry';
import type { Grid } from '../model/grid';
import { findSprite } from '../model/lookup';
import { boxMask } from '../model/mask';
import { memoize } from '../model/memo';
import type { Layer, Project, Terrain } from '../model/project';
import { slopeSlotOf, slopeTile, type SlopePiece } from '../model/slopes';
import { terrainCells } from '../model/terrain';
import { terrainIcon } from './brush';

// Where the slope tool puts its tiles. The comments speak of floors; a ceiling is the same upside down.

export interface SlopeSite {
  readonly project: Project;
  readonly terrain: Terrain;
  readonly layer: Layer;
  readonly isCeiling: boolean;
}

export interface Slope {
  /** The cell at its tall end. */
  readonly top: Point;
  /** 1 if it rises to the right, and -1 if to the left. */
  readonly uphill: number;
  readonly rows: number;
  readonly isGentle: boolean;
}

/** A drag that is at least this much wider than high gives a gentle slope. */
const GENTLE_FROM = 1.5;

function downOf({ isCeiling }: SlopeSite): number {
  return isCeiling ? -1 : 1;
}

function directionOf({ isCeiling }: SlopeSite, uphill: number): number {
  return (uphill < 0 ? FLIP_X : 0) | (isCeiling ? FLIP_Y : 0);
}

const spritesOf = memoize((terrain: Terrain) => new Set(terrainCells(terrain).filter(Boolean).map(spriteOf)));

function isOwn({ terrain }: SlopeSite, cell: Cell): boolean {
  return spritesOf(terrain).has(spriteOf(cell));
}

/** Whether a cell is filled right up, by the terrain or by anything solid. */
function isGround(site: SlopeSite, x: number, y: number): boolean {
  const { project, terrain, layer } = site;
  const cell = shownCell(layer, x, y);
  if (isOwn(site, cell)) return !slopeSlotOf(terrain, cell);
  const sprite = findSprite(project, spriteOf(cell));
  return sprite !== undefined && !sprite.shape && (sprite.flags & flagByte(project.flags, ['solid'])) !== 0;
}

/** A drag within one row goes uphill. A click makes a ramp up to the ground beside it. */
function uphillOf(site: SlopeSite, from: Point, to: Point): number {
  const across = Math.sign(to.x - from.x);
  const isDownhill = (to.y - from.y) * downOf(site) > 0;
  if (across !== 0) return isDownhill ? -across : across;
  return isGround(site, from.x - 1, from.y) && !isGround(site, from.x + 1, from.y) ? -1 : 1;
}

/** A slope that begins on the top of one that faces it steps aside, so that the two make a peak. */
function besidePeak(site: SlopeSite, slope: Slope): Slope {
  const { top, uphill } = slope;
  const facing = directionOf(site, -uphill);
  const isFacing = slopeSlotOf(site.terrain, shownCell(site.layer, top.x, top.y))?.direction === facing;
  return isFacing ? besidePeak(site, { ...slope, top: { x: top.x - uphill, y: top.y } }) : slope;
}

function widthOf({ rows, isGentle }: Slope): number {
  return rows * (isGentle ? 2 : 1);
}

/** A drag that reaches into the top row of the ground means to meet its surface, not to cut a notch in it. */
function onSurface(site: SlopeSite, slope: Slope): Slope {
  const x = slope.top.x - slope.uphill * widthOf(slope);
  const y = slope.top.y + downOf(site) * (slope.rows - 1);
  const isSunk = slope.rows > 1 && isGround(site, x, y) && !isGround(site, x, y - downOf(site));
  return isSunk ? { ...slope, rows: slope.rows - 1 } : slope;
}

/** The slope for a drag between two cells. It starts at the first, and is as high as the drag. */
export function slopeBetween(site: SlopeSite, from: Point, to: Point): Slope {
  const rows = Math.abs(to.y - from.y) + 1;
  const isGentle = Math.abs(to.x - from.x) + 1 >= rows * GENTLE_FROM;
  const uphill = uphillOf(site, from, to);
  const slope = { top: from, uphill, rows, isGentle };
  if ((to.y - from.y) * downOf(site) > 0) return onSurface(site, besidePeak(site, slope));
  return onSurface(site, { ...slope, top: { x: from.x + uphill * (widthOf(slope) - 1), y: to.y } });
}

/** In cells. */
export function slopeBox(site: SlopeSite, slope: Slope): Box {
  const { top, uphill, rows } = slope;
  const foot = { x: top.x - uphill * (widthOf(slope) - 1), y: top.y + downOf(site) * (rows - 1) };
  return boundsOf([top, foot].map((cell) => ({ ...cell, width: 1, height: 1 })));
}

/** What is written in one column: a tile in the row `surface`, and fill under it as far as the row `fillTo`. */
interface Column {
  readonly x: number;
  readonly surface: number;
  readonly tile: Cell;
  readonly fillTo: number;
}

function columnAt(site: SlopeSite, x: number, surface: number, tile: Cell): Column {
  const down = downOf(site);
  const area = areaOf(site.layer.cells);
  let fillTo = surface;
  while (contains(area, { x, y: fillTo + down }) && !isGround(site, x, fillTo + down)) fillTo += down;
  return { x, surface, tile, fillTo };
}

function columnsOf(site: SlopeSite, slope: Slope): Column[] {
  const { top, uphill, isGentle } = slope;
  const pieces: readonly SlopePiece[] = isGentle ? ['high', 'low'] : ['steep'];
  const direction = directionOf(site, uphill);
  const columns = Array.from({ length: widthOf(slope) }, (_, step) => {
    const tile = slopeTile(site.terrain, { direction, piece: pieces[step % pieces.length]!, isBacking: false });
    return columnAt(site, top.x - uphill * step, top.y + downOf(site) * Math.floor(step / pieces.length), tile);
  });
  // A slope's tall side has no edge drawn on it, so in the open it ends in a column of flat ground.
  const beyond = top.x + uphill;
  if (shownCell(site.layer, beyond, top.y) === 0)
    columns.push(columnAt(site, beyond, top.y, terrainIcon(site.terrain)));
  // The same goes for the ground under its foot, unless that was there already.
  const foot = columns[widthOf(slope) - 1]!;
  const under = foot.surface + downOf(site);
  if (foot.fillTo !== foot.surface && shownCell(site.layer, foot.x - uphill, under) === 0)
    columns.push(columnAt(site, foot.x - uphill, under, terrainIcon(site.terrain)));
  return columns;
}

/** The layer with the slope, filled down to the ground. The terrain's own tiles over it, up to its top, are cut away. */
export function withSlope(site: SlopeSite, slope: Slope): Grid {
  const { project, terrain, layer } = site;
  const down = downOf(site);
  const columns = new Map(columnsOf(site, slope).map((column) => [column.x, column]));
  const ends = [...columns.values()].flatMap(({ x, fillTo }) =>
    [slope.top.y, fillTo].map((y) => ({ x, y, width: 1, height: 1 })),
  );
  const cellFor = (x: number, y: number): Cell | undefined => {
    const { surface, tile, fillTo } = columns.get(x)!;
    if (y === surface) return tile;
    if ((y - surface) * down < 0) return isOwn(site, shownCell(layer, x, y)) ? 0 : undefined;
    return (fillTo - y) * down >= 0 ? terrainIcon(terrain) : undefined;
  };
  const terrains = [terrain, ...project.terrains.filter((other) => other !== terrain)];
  return paintCells(layer, terrains, boxMask(intersection(boundsOf(ends), areaOf(layer.cells))), cellFor);
}
