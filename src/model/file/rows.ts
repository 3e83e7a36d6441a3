import { formatCell, parseCell, spriteOf, type Cell } from '../cell';
import { CHUNK, EMPTY_CHUNK, editGrid, emptyGrid, type Chunk, type Grid } from '../grid';
import { LIMITS } from '../limits';
import { Damage, type JsonPath } from './place';

/** A row of chunks across a layer. */
type Band = readonly Chunk[];

function formatBand(band: Band): readonly string[] {
  const used = band.slice(0, band.findLastIndex((chunk) => chunk !== EMPTY_CHUNK) + 1);
  return Array.from({ length: CHUNK }, (_, row) => {
    const words: string[] = [];
    for (const chunk of used) for (let x = 0; x < CHUNK; x++) words.push(formatCell(chunk[row * CHUNK + x]!));
    words.length = words.findLastIndex((word) => word !== '.') + 1;
    return words.join(' ');
  });
}

/**
 * Rows are keyed by number because git lines up runs of equal lines freely, and could merge an edit into the wrong
 * row. Empty cells at a row's end are left out.
 */
export type RowFormatter = (grid: Grid) => Record<string, string>;

let lastSave = new WeakMap<Band, readonly string[]>();

/** For one save. It reuses the rows of the save before, and no older ones, which the undo history would keep alive. */
export function nextRowFormatter(): RowFormatter {
  const before = lastSave;
  const now = new WeakMap<Band, readonly string[]>();
  lastSave = now;
  const rowsOf = (band: Band): readonly string[] => {
    const rows = now.get(band) ?? before.get(band) ?? formatBand(band);
    now.set(band, rows);
    return rows;
  };
  return (grid) => Object.fromEntries(grid.bands.flatMap(rowsOf).slice(0, grid.height).entries());
}

export function parseCells(text: string, path: JsonPath, hasSprite: (id: number) => boolean): Cell[] {
  const words = text
    .trim()
    .split(/\s+/, LIMITS.levelSide + 1)
    .filter(Boolean);
  if (words.length > LIMITS.levelSide) throw new Damage(path, 'A row may have at most 4,096 cells.');
  return words.map((word, column) => {
    const cell = parseCell(word);
    if (cell === undefined) throw new Damage(path, `"${word.slice(0, 20)}" in column ${column} is not a cell.`);
    if (cell !== 0 && !hasSprite(spriteOf(cell))) {
      throw new Damage(path, `Column ${column} uses sprite ${spriteOf(cell)}, which does not exist.`);
    }
    return cell;
  });
}

export function parseRows(
  rows: Readonly<Record<string, string>>,
  { width, height }: { width: number; height: number },
  path: JsonPath,
  hasSprite: (id: number) => boolean,
): Grid {
  return editGrid(emptyGrid(width, height), (draft) => {
    for (const [key, text] of Object.entries(rows)) {
      const y = Number(key);
      if (!/^(0|[1-9]\d*)$/.test(key) || y >= height) {
        throw new Damage([...path, key], `The level's rows are numbered from 0 to ${height - 1}.`);
      }
      const cells = parseCells(text, [...path, key], hasSprite);
      if (cells.length > width) {
        throw new Damage([...path, key], `The row has ${cells.length} cells, but the level is ${width} wide.`);
      }
      cells.forEach((cell, x) => draft.set(x, y, cell));
    }
  });
}

const PIXEL_WORDS = Array.from({ length: 256 }, (_, index) => (index ? index.toString(16).padStart(2, '0') : '..'));
const PIXEL_INDICES = new Map([...PIXEL_WORDS.map((word, index) => [word, index] as const), ['00', 0]]);

export function formatPixels(pixels: Uint8Array, width: number): string[] {
  return Array.from({ length: pixels.length / width }, (_, y) =>
    Array.from(pixels.subarray(y * width, (y + 1) * width), (index) => PIXEL_WORDS[index]).join(''),
  );
}

export function parsePixels(
  rows: readonly string[],
  { width, height }: { width: number; height: number },
  path: JsonPath,
  colours: number,
): Uint8Array {
  if (rows.length !== height)
    throw new Damage(path, `The frame has ${rows.length} rows, but the sprite is ${height} high.`);
  const pixels = new Uint8Array(width * height);
  rows.forEach((text, y) => {
    const row = text.trim().toLowerCase();
    if (row.length !== width * 2) {
      throw new Damage([...path, y], `Expected ${width * 2} characters, two for each pixel, not ${row.length}.`);
    }
    for (let x = 0; x < width; x++) {
      const word = row.slice(x * 2, x * 2 + 2);
      const index = PIXEL_INDICES.get(word);
      if (index === undefined || index >= colours) {
        throw new Damage([...path, y], `"${word}" at pixel ${x} is not one of the palette's ${colours} colours.`);
      }
      pixels[y * width + x] = index;
    }
  });
  return pixels;
}
