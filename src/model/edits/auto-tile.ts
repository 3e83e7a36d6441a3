import { SPRITE_MASK, spriteOf, type Cell } from '../cell';
import { areaOf, grown, intersection, type Box } from '../geometry';
import { getCell, readCells, writeCells, type Grid } from '../grid';
import { repeatOf } from '../lookup';
import type { Mask } from '../mask';
import { memoize } from '../memo';
import type { Layer, Terrain } from '../project';
import { SLOPE_SLOTS, slopeCodes, slopeTile, tileBesideSlopes } from '../slopes';
import { terrainCells, tileAmong } from '../terrain';

/** For each sprite id, its terrain's index plus one, or 0. Of terrains that share a sprite, the first has it. */
export const terrainOwners = memoize((terrains: readonly Terrain[]) => {
  const owners = new Uint8Array(SPRITE_MASK + 1);
  terrains.forEach((terrain, index) => {
    for (const tile of terrainCells(terrain)) if (tile !== 0) owners[spriteOf(tile)] ||= index + 1;
  });
  return owners;
});

/** The cell that is seen at a place, which in a repeating layer is that of its pattern. */
export function shownCell(layer: Layer, x: number, y: number): Cell {
  const repeat = repeatOf(layer);
  return getCell(layer.cells, repeat > 0 && x > 0 ? x % repeat : x, y);
}

/** What a layer shows in a box within the level, row by row. */
export function shownCells(layer: Layer, box: Box): Uint16Array {
  if (repeatOf(layer) === 0) return readCells(layer.cells, box);
  return new Uint16Array(box.width * box.height).map((_, index) =>
    shownCell(layer, box.x + (index % box.width), box.y + Math.floor(index / box.width)),
  );
}

function grownWithin(box: Box, margin: number, grid: Grid): Box {
  return intersection(grown(box, margin, margin), areaOf(grid));
}

/** A byte for each cell of an area and for a rim of one cell around it, so that every neighbour is an offset. */
function rimmedTable({ width, height }: Box): Uint8Array {
  return new Uint8Array((width + 2) * (height + 2));
}

/** Terrain counts as going on past an edge, so the rim copies the cells beside it. In a repeating pattern it copies the opposite side. */
function fillRim(table: Uint8Array, { width, height }: Box, wraps: boolean): void {
  const stride = width + 2;
  for (let start = stride; start <= height * stride; start += stride) {
    table[start] = table[start + (wraps ? width : 1)]!;
    table[start + width + 1] = table[start + (wraps ? 1 : width)]!;
  }
  table.copyWithin(0, stride, 2 * stride);
  table.copyWithin((height + 1) * stride, height * stride, (height + 1) * stride);
}

function ownerTable(cells: Uint16Array, area: Box, terrains: readonly Terrain[]): Uint8Array {
  const owners = terrainOwners(terrains);
  const table = rimmedTable(area);
  for (let row = 0, index = 0, at = area.width + 3; row < area.height; row++, at += 2)
    for (let column = 0; column < area.width; column++) table[at++] = owners[cells[index++]! & SPRITE_MASK]!;
  return table;
}

/** The `slopeCodes` of an area's cells. Undefined if it has no slope, which spares flat ground all further work. */
function slopeTable(
  cells: Uint16Array,
  area: Box,
  terrains: readonly Terrain[],
  ownerAt: Uint8Array,
): Uint8Array | undefined {
  const codes = terrains.map((terrain) => terrain.slopes && slopeCodes(terrain));
  let table: Uint8Array | undefined;
  for (let row = 0, index = 0, at = area.width + 3; row < area.height; row++, at += 2) {
    for (let column = 0; column < area.width; column++, index++, at++) {
      const code = ownerAt[at] && codes[ownerAt[at]! - 1]?.[cells[index]!];
      if (!code) continue;
      table ??= rimmedTable(area);
      table[at] = code;
    }
  }
  return table;
}

/** A slope stays the slope that it is. 0 leaves the cell as it is. */
function tileNearSlopes(terrain: Terrain, mask: number, slopeAt: Uint8Array, at: number, stride: number): Cell {
  if (slopeAt[at] === 0)
    return tileBesideSlopes(terrain, mask, (dx, dy) => SLOPE_SLOTS[slopeAt[at + dy * stride + dx]! - 1]);
  const slot = SLOPE_SLOTS[slopeAt[at]! - 1];
  return slot ? slopeTile(terrain, slot) : 0;
}

/** A bit for each neighbour in a table that holds the value, in the order of the terrain's `NEIGHBOURS`. */
function neighboursWith(table: Uint8Array, at: number, stride: number, value: number): number {
  return (
    (table[at - stride] === value ? 1 : 0) |
    (table[at + 1] === value ? 2 : 0) |
    (table[at + stride] === value ? 4 : 0) |
    (table[at - 1] === value ? 8 : 0) |
    (table[at - stride + 1] === value ? 16 : 0) |
    (table[at + stride + 1] === value ? 32 : 0) |
    (table[at + stride - 1] === value ? 64 : 0) |
    (table[at - stride - 1] === value ? 128 : 0)
  );
}

/** Gives every terrain cell that is changed, or next to a changed one, the tile that suits its neighbours. */
function retile(
  cells: Uint16Array,
  area: Box,
  terrains: readonly Terrain[],
  changed: Uint8Array,
  wraps: boolean,
): void {
  const ownerAt = ownerTable(cells, area, terrains);
  const stride = area.width + 2;
  const slopeAt = slopeTable(cells, area, terrains, ownerAt);
  for (const table of [ownerAt, changed, slopeAt]) if (table) fillRim(table, area, wraps);
  for (let row = 0, index = 0, at = stride + 1; row < area.height; row++, at += 2) {
    for (let column = 0; column < area.width; column++, index++, at++) {
      const owner = ownerAt[at]!;
      if (owner === 0 || (changed[at] === 0 && neighboursWith(changed, at, stride, 1) === 0)) continue;
      const terrain = terrains[owner - 1]!;
      const mask = neighboursWith(ownerAt, at, stride, owner);
      const isNearSlope = slopeAt && (slopeAt[at] !== 0 || neighboursWith(slopeAt, at, stride, 0) !== 255);
      const tile = isNearSlope ? tileNearSlopes(terrain, mask, slopeAt, at, stride) : tileAmong(terrain, mask);
      // A terrain may leave a slot empty; the cell then keeps its tile.
      cells[index] = tile || cells[index]!;
    }
  }
}

/**
 * Writes the cells of a mask; undefined leaves a cell alone. Wherever a terrain's tile is written or written over,
 * its edges and corners follow. With no terrains, cells are written just as given.
 */
export function paintCells(
  layer: Layer,
  terrains: readonly Terrain[],
  mask: Mask,
  cellFor: (x: number, y: number) => Cell | undefined,
): Grid {
  const grid = layer.cells;
  const inside = grownWithin(mask, 0, grid);
  if (inside.width === 0 || inside.height === 0) return grid;
  const owners = terrainOwners(terrains);
  const wraps = repeatOf(layer) > 0 && layer.repeat <= grid.width;
  // The cells that may change, and their neighbours.
  const area = { ...grownWithin(inside, 2, grid), ...(wraps && { x: 0, width: layer.repeat }) };
  const cells = readCells(grid, area);
  const changed = rimmedTable(area);
  let touchesTerrain = false;
  for (let y = inside.y; y < inside.y + inside.height; y++) {
    const row = y - area.y;
    const inMask = (y - mask.y) * mask.width - mask.x;
    for (let x = inside.x; x < inside.x + inside.width; x++) {
      const cell = mask.bits[inMask + x] ? cellFor(x, y) : undefined;
      if (cell === undefined) continue;
      const column = wraps ? x % area.width : x - area.x;
      const index = row * area.width + column;
      if (owners[cell & SPRITE_MASK] || owners[cells[index]! & SPRITE_MASK]) {
        changed[(row + 1) * (area.width + 2) + column + 1] = 1;
        touchesTerrain = true;
      }
      cells[index] = cell;
    }
  }
  if (touchesTerrain) retile(cells, area, terrains, changed, wraps);
  return writeCells(grid, area, cells);
}
