import type { Cell } from './cell';
import { mapChanged, withChanges } from './edits/lists';
import type { Terrain } from './project';

/** A bit for each neighbour of the same terrain. */
export const NORTH = 1;
export const EAST = 2;
export const SOUTH = 4;
export const WEST = 8;
export const ALL_CORNERS = 0xf0;

/** [bit, dx, dy]: the sides, then the corners. */
export const NEIGHBOURS = [
  [NORTH, 0, -1],
  [EAST, 1, 0],
  [SOUTH, 0, 1],
  [WEST, -1, 0],
  [16, 1, -1],
  [32, 1, 1],
  [64, -1, 1],
  [128, -1, -1],
] as const;

const CORNER_SIDES = [NORTH | EAST, SOUTH | EAST, SOUTH | WEST, NORTH | WEST];

const CORNERS = ['ne', 'se', 'sw', 'nw'] as const;

/** The inner corners of a neighbourhood: those that are empty between two filled sides. */
export function openCorners(mask: number): (typeof CORNERS)[number][] {
  return CORNERS.filter(
    (_, corner) => (mask & CORNER_SIDES[corner]!) === CORNER_SIDES[corner] && !(mask & (16 << corner)),
  );
}

/** A corner matters only between two filled sides, which leaves 47 of the 256 neighbourhoods. */
function withoutLoneCorners(mask: number): number {
  return CORNER_SIDES.reduce((kept, sides, corner) => ((mask & sides) === sides ? kept : kept & ~(16 << corner)), mask);
}

const BLOB_MASKS = Array.from({ length: 256 }, (_, mask) => mask).filter((mask) => withoutLoneCorners(mask) === mask);
const BLOB_SLOTS = Array.from({ length: 256 }, (_, mask) => BLOB_MASKS.indexOf(withoutLoneCorners(mask)));

/** The neighbourhood that each of a terrain's 16 or 47 tiles is for, in rising order. */
export function terrainMasks(tileCount: number): readonly number[] {
  return BLOB_MASKS.slice(0, tileCount);
}

/** The tile for a neighbourhood, given as the bits of `NEIGHBOURS`. */
export function tileAmong({ tiles }: Terrain, mask: number): Cell {
  return tiles[BLOB_SLOTS[tiles.length === 16 ? mask & 15 : mask]!]!;
}

/** The terrain with only the 16 tiles that it has for sides. */
export function withoutInnerCorners(terrain: Terrain): Terrain {
  return { ...terrain, tiles: terrainMasks(16).map((mask) => tileAmong(terrain, mask | ALL_CORNERS)) };
}

/** All of its tiles, the slopes too. An empty slot is 0. */
export function terrainCells({ tiles, slopes = [] }: Terrain): Cell[] {
  return [...tiles, ...slopes];
}

/** Changes all of its tiles, and gives back the same terrain when none changed. */
export function mapTerrain(terrain: Terrain, change: (cell: Cell) => Cell): Terrain {
  const changed = (cells: readonly Cell[]): readonly Cell[] => mapChanged(cells, (cell) => cell && change(cell));
  const { tiles, slopes } = terrain;
  return withChanges(terrain, { tiles: changed(tiles), ...(slopes && { slopes: changed(slopes) }) });
}
