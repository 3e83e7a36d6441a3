import { FLIP_Y } from '../../model/cell';
import { CELL } from '../../model/geometry';
import { SLOPE_HEIGHTS, SLOPE_PIECES, slopeName, slopeShape } from '../../model/slopes';
import { ALL_CORNERS, EAST, NORTH, SOUTH, WEST, openCorners, terrainMasks } from '../../model/terrain';
import { still, type Sketch } from './drawing';
import { CLEAR, compose, flipX, flipY, inkAt, paint, type Picture, type Placed } from './picture';

/** A fill, and the overlays for its exposed faces. Side and corners are drawn for the left. */
export interface TerrainParts {
  fill: Picture;
  top: Picture;
  bottom: Picture;
  side: Picture;
  topCorner: Picture;
  bottomCorner: Picture;
  /** Where a floor on the left meets a wall above. */
  innerTop: Picture;
  /** Where a ceiling on the left meets a wall below. */
  innerBottom: Picture;
}

/** A piece of a theme's terrain: its name without the theme, and whether it is placed flipped. */
export interface Piece {
  readonly name: string;
  readonly isMirrored: boolean;
}

function rowName(mask: number): string {
  if (mask & NORTH) return mask & SOUTH ? 'fill' : 'bottom';
  return mask & SOUTH ? 'top' : 'thin';
}

function edgeSuffix(mask: number): string {
  if (mask & WEST) return '';
  return mask & EAST ? '-edge' : '-narrow';
}

/** The neighbourhood with east and west swapped. */
function mirroredMask(mask: number): number {
  const swaps = [
    [EAST, WEST],
    [16, 128],
    [32, 64],
  ] as const;
  return swaps.reduce((result, [a, b]) => result | (mask & a && b) | (mask & b && a), mask & (NORTH | SOUTH));
}

/** The art has left edges only, and one of each pair of inner corners that mirror each other. */
export function groundPiece(mask: number): Piece {
  const mirror = mirroredMask(mask);
  const isMirrored = (mask & (EAST | WEST)) === WEST || ((mask & EAST) !== 0 && (mask & WEST) !== 0 && mirror < mask);
  const drawn = isMirrored ? mirror : mask;
  const corners = openCorners(drawn).map((corner) => `-${corner}`);
  return { name: rowName(drawn) + edgeSuffix(drawn) + corners.join(''), isMirrored };
}

function groundPicture(parts: TerrainParts, mask: number): Picture {
  const onRight = (part: Picture): Picture => flipX(part.map((row) => row.padEnd(CELL, CLEAR)));
  const onSides = (part: Picture, left: boolean, right: boolean): Picture[] => [
    ...(left ? [part] : []),
    ...(right ? [onRight(part)] : []),
  ];
  const onEdges = (part: Picture): Picture[] => onSides(part, !(mask & WEST), !(mask & EAST));
  const open = openCorners(mask);
  const below =
    mask & SOUTH
      ? onSides(parts.innerBottom, open.includes('sw'), open.includes('se'))
      : [parts.bottom, ...onEdges(parts.bottomCorner)];
  const above =
    mask & NORTH
      ? onSides(parts.innerTop, open.includes('nw'), open.includes('ne'))
      : [parts.top, ...onEdges(parts.topCorner)];
  const atTop = (part: Picture): Placed => [part, 0, 0];
  const atBottom = (part: Picture): Placed => [part, 0, CELL - part.length];
  return compose(
    CELL,
    CELL,
    ...[parts.fill, ...onEdges(parts.side)].map(atTop),
    ...below.map(atBottom),
    ...above.map(atTop),
  );
}

function groundSketch(theme: string, parts: TerrainParts, mask: number): Sketch {
  return still(`${theme}-${groundPiece(mask).name}`, groundPicture(parts, mask), 'solid');
}

/** The twelve pieces of a terrain that have no inner corner. */
export function terrain(theme: string, parts: TerrainParts): Sketch[] {
  return [SOUTH, NORTH | SOUTH, NORTH, 0].flatMap((row) =>
    [EAST | WEST, EAST, 0].map((sides) => groundSketch(theme, parts, row | sides | ALL_CORNERS)),
  );
}

/** Two cells, one over the other, in which each column of the face is moved up to where the slope's surface is. */
function slopeColumn(fill: Picture, face: Picture, [left, right]: readonly [number, number]): Picture {
  const surfaceAt = (x: number): number => CELL - Math.ceil(left + ((right - left) * (x + 0.5)) / CELL);
  const body = paint(CELL, 2 * CELL, (x, y) => (y < surfaceAt(x) ? CLEAR : inkAt(fill, x, y % CELL)));
  const skin = paint(CELL, 2 * CELL, (x, y) => inkAt(face, x, y - surfaceAt(x)));
  return compose(CELL, 2 * CELL, [body, 0, 0], [skin, 0, 0]);
}

/** Floors that rise, and ceilings that come down, to the right. The other direction is these, flipped. */
function slopeSketches(theme: string, { fill, top, bottom }: TerrainParts): Sketch[] {
  return [0, FLIP_Y].flatMap((direction) =>
    SLOPE_PIECES.flatMap((piece) => {
      // A ceiling is made upside down, as a floor.
      const upright = (part: Picture): Picture => (direction === 0 ? part : flipY(part));
      const column = slopeColumn(upright(fill), upright(direction === 0 ? top : bottom), SLOPE_HEIGHTS[piece]);
      const named = (isBacking: boolean): string => `${theme}-${slopeName({ direction, piece, isBacking })}`;
      return [
        { ...still(named(false), upright(column.slice(0, CELL)), 'solid'), shape: slopeShape({ direction, piece }) },
        still(named(true), upright(column.slice(CELL)), 'solid'),
      ];
    }),
  );
}

/** The pieces with inner corners, then the slopes. */
export function cornersAndSlopes(theme: string, parts: TerrainParts): Sketch[] {
  const masks = terrainMasks(47).filter((mask) => openCorners(mask).length > 0 && !groundPiece(mask).isMirrored);
  return [...masks.map((mask) => groundSketch(theme, parts, mask)), ...slopeSketches(theme, parts)];
}
