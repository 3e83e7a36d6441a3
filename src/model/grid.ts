import type { Cell } from './cell';
import type { Box } from './geometry';

/** Cells along a chunk's side. */
export const CHUNK = 16;

export type Chunk = Uint16Array;

/**
 * A layer's cells, as bands of 16x16 chunks that are never changed in place. An edit copies only the chunks that it
 * touches, so history is cheap, and "what changed?" is a comparison of references.
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly bands: readonly (readonly Chunk[])[];
}

export const EMPTY_CHUNK: Chunk = new Uint16Array(CHUNK * CHUNK);

export function emptyGrid(width: number, height: number): Grid {
  const band = Array.from({ length: Math.ceil(width / CHUNK) }, () => EMPTY_CHUNK);
  return { width, height, bands: Array.from({ length: Math.ceil(height / CHUNK) }, () => band) };
}

/** A cell outside the grid is empty. A shift by 4 divides by `CHUNK`, and `& 15` is the place within the chunk. */
export function getCell(grid: Grid, x: number, y: number): Cell {
  if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) return 0;
  return grid.bands[y >> 4]![x >> 4]![((y & 15) << 4) | (x & 15)]!;
}

/** Collects many writes into one new grid. Writes outside the grid are dropped. */
export class GridDraft implements Grid {
  readonly width: number;
  readonly height: number;
  readonly bands: (readonly Chunk[])[];

  constructor(private readonly base: Grid) {
    this.width = base.width;
    this.height = base.height;
    this.bands = [...base.bands];
  }

  get(x: number, y: number): Cell {
    return getCell(this, x, y);
  }

  set(x: number, y: number, cell: Cell): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height || getCell(this, x, y) === cell) return;
    const row = y >> 4;
    const column = x >> 4;
    const baseBand = this.base.bands[row]!;
    if (this.bands[row] === baseBand) this.bands[row] = [...baseBand];
    const band = this.bands[row] as Chunk[];
    if (band[column] === baseBand[column]) band[column] = baseBand[column]!.slice();
    band[column]![((y & 15) << 4) | (x & 15)] = cell;
  }

  /** The new grid. It shares every chunk and band that ended up unchanged with the old one. Do not write to the draft afterwards. */
  finish(): Grid {
    const bands = this.bands.map((band, row) => {
      const before = this.base.bands[row]!;
      if (band === before) return band;
      const chunks = band.map((chunk, column) => sharedIfEqual(chunk, before[column]!));
      return chunks.every((chunk, column) => chunk === before[column]) ? before : chunks;
    });
    const isSame = bands.every((band, row) => band === this.base.bands[row]);
    return isSame ? this.base : { width: this.width, height: this.height, bands };
  }
}

function isSameChunk(a: Chunk, b: Chunk): boolean {
  if (a === b) return true;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** The old chunk or the empty one in place of an equal copy, so that references can be compared. */
function sharedIfEqual(chunk: Chunk, before: Chunk): Chunk {
  if (isSameChunk(chunk, before)) return before;
  return isSameChunk(chunk, EMPTY_CHUNK) ? EMPTY_CHUNK : chunk;
}

/** The cells of a box within the grid, row by row. Work on many cells is far quicker on these than on chunks. */
export function readCells({ bands }: Grid, box: Box): Uint16Array {
  const cells = new Uint16Array(box.width * box.height);
  for (let y = box.y, index = 0; y < box.y + box.height; y++) {
    const band = bands[y >> 4]!;
    for (let x = box.x; x < box.x + box.width; x++) cells[index++] = band[x >> 4]![((y & 15) << 4) | (x & 15)]!;
  }
  return cells;
}

/** Puts back what `readCells` gave. Equal new chunks are stored once, so a large fill costs the history little. */
export function writeCells(grid: Grid, box: Box, cells: Uint16Array): Grid {
  const draft = new Uint16Array(CHUNK * CHUNK);
  const bands = [...grid.bands];
  let latest = EMPTY_CHUNK;
  for (let row = box.y >> 4; row * CHUNK < box.y + box.height; row++) {
    const before = grid.bands[row]!;
    const top = Math.max(box.y, row * CHUNK);
    const bottom = Math.min(box.y + box.height, (row + 1) * CHUNK);
    let band: Chunk[] | undefined;
    for (let column = box.x >> 4; column * CHUNK < box.x + box.width; column++) {
      const left = Math.max(box.x, column * CHUNK);
      const right = Math.min(box.x + box.width, (column + 1) * CHUNK);
      draft.set(before[column]!);
      for (let y = top; y < bottom; y++) {
        const start = (y - box.y) * box.width - box.x;
        for (let x = left; x < right; x++) draft[((y & 15) << 4) | (x & 15)] = cells[start + x]!;
      }
      if (isSameChunk(draft, before[column]!)) continue;
      if (!isSameChunk(draft, latest)) latest = isSameChunk(draft, EMPTY_CHUNK) ? EMPTY_CHUNK : draft.slice();
      band ??= [...before];
      band[column] = latest;
    }
    bands[row] = band ?? before;
  }
  return bands.every((band, row) => band === grid.bands[row])
    ? grid
    : { width: grid.width, height: grid.height, bands };
}

export function editGrid(grid: Grid, edit: (draft: GridDraft) => void): Grid {
  const draft = new GridDraft(grid);
  edit(draft);
  return draft.finish();
}

/** Visits every cell that is not empty. */
export function forEachTile(grid: Grid, visit: (cell: Cell, x: number, y: number) => void): void {
  grid.bands.forEach((band, row) =>
    band.forEach((chunk, column) => {
      if (chunk === EMPTY_CHUNK) return;
      for (let index = 0; index < chunk.length; index++) {
        const cell = chunk[index]!;
        if (cell !== 0) visit(cell, column * CHUNK + (index & 15), row * CHUNK + (index >> 4));
      }
    }),
  );
}

function mapChunk(chunk: Chunk, change: (cell: Cell) => Cell): Chunk {
  if (chunk === EMPTY_CHUNK) return chunk;
  const changed = chunk.slice();
  for (let index = 0; index < chunk.length; index++) if (chunk[index] !== 0) changed[index] = change(chunk[index]!);
  return sharedIfEqual(changed, chunk);
}

/** Changes every cell that is not empty. */
export function mapTiles(grid: Grid, change: (cell: Cell) => Cell): Grid {
  const bands = grid.bands.map((band) => {
    const chunks = band.map((chunk) => mapChunk(chunk, change));
    return chunks.every((chunk, column) => chunk === band[column]) ? band : chunks;
  });
  const isSame = bands.every((band, row) => band === grid.bands[row]);
  return isSame ? grid : { width: grid.width, height: grid.height, bands };
}

export function countTiles(grid: Grid, isCounted: (cell: Cell) => boolean = () => true): number {
  let count = 0;
  forEachTile(grid, (cell) => {
    if (isCounted(cell)) count++;
  });
  return count;
}
