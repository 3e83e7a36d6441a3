import { Refusal } from '../../model/refusal';
import { Budget } from '../source/budget';
import { decoding } from '../source/file-errors';
import { hasSignature, joinBytes, unpack, viewOf } from '../source/unpack';
import { rgba, type Colour, type Picture, type Size } from './picture';

// We decode PNGs ourselves because no library fits. fast-png, which writes ours, fails on interlaced images below 8 bits
// and on the malformed colour profiles that real sheets carry. It also inflates without a bound, which no check of the
// header prevents, and so does pngjs for an interlaced image.

export interface Png extends Picture {
  /** Of an indexed image. */
  readonly palette?: readonly Colour[];
}

/** How many channels each colour type has. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const FILTER = { sub: 1, up: 2, average: 3, paeth: 4 };
const INDEXED = 3;

/** For each pass: its first pixel's x and y, and its steps across and down. */
const WHOLE = [[0, 0, 1, 1]] as const;
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

/** Undefined for anything but a PNG. */
export function pngSize(bytes: Uint8Array): Size | undefined {
  if (!hasSignature(bytes, '\x89PNG\r\n\x1a\n') || bytes.length < 33) return undefined;
  return { width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) };
}

function chunksOf(bytes: Uint8Array, type: string): Uint8Array[] {
  const view = viewOf(bytes);
  const found: Uint8Array[] = [];
  const codeOf = (name: string): number => viewOf(new TextEncoder().encode(name)).getUint32(0);
  const wanted = codeOf(type);
  const end = codeOf('IEND');
  for (let at = 8; at + 8 <= bytes.length && view.getUint32(at + 4) !== end; at += view.getUint32(at) + 12) {
    if (view.getUint32(at + 4) === wanted) found.push(bytes.subarray(at + 8, at + 8 + view.getUint32(at)));
  }
  return found;
}

export function isAnimatedPng(bytes: Uint8Array): boolean {
  return chunksOf(bytes, 'fdAT').length > 0;
}

function paeth(left: number, above: number, corner: number): number {
  // A shortcut that most pixels of a flat picture take.
  if (above === corner) return left;
  const a = Math.abs(above - corner);
  const b = Math.abs(left - corner);
  const c = Math.abs(left + above - 2 * corner);
  if (a <= b && a <= c) return left;
  return b <= c ? above : corner;
}

function unfilter(filter: number, row: Uint8Array, previous: Uint8Array, step: number): void {
  const { length } = row;
  if (filter === FILTER.sub) {
    for (let at = step; at < length; at++) row[at]! += row[at - step]!;
  } else if (filter === FILTER.up) {
    for (let at = 0; at < length; at++) row[at]! += previous[at]!;
  } else if (filter === FILTER.average) {
    for (let at = 0; at < step; at++) row[at]! += previous[at]! >> 1;
    for (let at = step; at < length; at++) row[at]! += (row[at - step]! + previous[at]!) >> 1;
  } else if (filter === FILTER.paeth) {
    for (let at = 0; at < step; at++) row[at]! += previous[at]!;
    for (let at = step; at < length; at++) row[at]! += paeth(row[at - step]!, previous[at]!, previous[at - step]!);
  } else if (filter !== 0) {
    throw new Error('unknown filter');
  }
}

type PixelReader = (row: Uint8Array, x: number) => Colour;

function pixelReader(bytes: Uint8Array, depth: number, type: number, keepsHidden: boolean): [PixelReader, Colour[]?] {
  const [transparency = new Uint8Array()] = chunksOf(bytes, 'tRNS');
  const sample = (row: Uint8Array, index: number): number => {
    if (depth >= 8) return depth === 8 ? row[index]! : (row[index * 2]! << 8) | row[index * 2 + 1]!;
    return (row[(index * depth) >> 3]! >> (8 - depth - ((index * depth) & 7))) & ((1 << depth) - 1);
  };
  if (type === INDEXED) {
    const [table] = chunksOf(bytes, 'PLTE');
    if (!table) throw new Error('no palette');
    const palette = Array.from({ length: Math.min(256, Math.floor(table.length / 3)) }, (_, index) =>
      rgba(table[index * 3]!, table[index * 3 + 1]!, table[index * 3 + 2]!, transparency[index]),
    );
    return [(row, x) => palette[sample(row, x)] ?? 0, palette];
  }
  const channels = CHANNELS[type]!;
  // Grey has one channel for all three colours.
  const green = channels > 2 ? 1 : 0;
  const blue = channels > 2 ? 2 : 0;
  const hasAlpha = channels % 2 === 0;
  if (channels === 3 && depth === 8 && transparency.length === 0)
    return [(row, x) => rgba(row[x * 3]!, row[x * 3 + 1]!, row[x * 3 + 2]!)];
  // Without an alpha channel, tRNS may name one colour that is transparent.
  const key = [0, green, blue].map(
    (channel) => (transparency[channel * 2] ?? -1) * 256 + (transparency[channel * 2 + 1] ?? 0),
  );
  const scale = 255 / ((1 << depth) - 1);
  const byte = (value: number): number => (depth === 8 ? value : Math.round(value * scale));
  const read: PixelReader = (row, x) => {
    const at = x * channels;
    const r = sample(row, at);
    const g = sample(row, at + green);
    const b = sample(row, at + blue);
    const isKey = r === key[0] && g === key[1] && b === key[2];
    let alpha = isKey ? 0 : 255;
    if (hasAlpha) alpha = byte(sample(row, at + channels - 1));
    if (alpha === 0 && keepsHidden) return rgba(byte(r), byte(g), byte(b)) & 0xffffff;
    return rgba(byte(r), byte(g), byte(b), alpha);
  };
  return [read];
}

export interface PngOptions {
  /** Transparent pixels keep their colours, which in a cart hold data. */
  readonly keepsHidden?: boolean;
  /** Gives only so many rows from the top. */
  readonly mostRows?: number;
}

/** Gamma and colour profiles are ignored. */
export function decodePng(
  bytes: Uint8Array,
  budget = new Budget(),
  { keepsHidden = false, mostRows = Infinity }: PngOptions = {},
): Png {
  const size = pngSize(bytes);
  const [depth = 0, type = 0, , , isInterlaced] = bytes.subarray(24, 29);
  const channels = CHANNELS[type];
  if (!size?.width || !size.height || !channels || ![1, 2, 4, 8, 16].includes(depth))
    throw new Refusal("The PNG's header is damaged or cut off.");
  const { width } = size;
  const height = Math.min(size.height, mostRows);
  budget.spend('pixels', width * height);
  const layout = isInterlaced ? ADAM7 : WHOLE;
  let wholeLength = 0;
  const passes = layout.flatMap(([x, y, across, down]) => {
    const columns = Math.ceil((width - x) / across);
    if (columns <= 0) return [];
    const rowBytes = Math.ceil((columns * channels * depth) / 8);
    const offset = wholeLength;
    // A pass is stored whole, however few of its rows are wanted.
    wholeLength += Math.ceil((size.height - y) / down) * (rowBytes + 1);
    const rows = Math.ceil((height - y) / down);
    return rows > 0 ? [{ x, y, across, down, columns, rows, rowBytes, offset }] : [];
  });
  const last = passes.at(-1)!;
  const length = last.offset + last.rows * (last.rowBytes + 1);
  const data = unpack(joinBytes(chunksOf(bytes, 'IDAT')), 'zlib', wholeLength, 'The PNG', length);
  return decoding('The PNG', () => {
    const [read, palette] = pixelReader(bytes, depth, type, keepsHidden);
    const pixels = new Uint32Array(width * height);
    const isPlain = channels === 4 && depth === 8 && !isInterlaced;
    for (const { x, y, across, down, columns, rows, rowBytes, offset } of passes) {
      let at = offset;
      let previous: Uint8Array = new Uint8Array(rowBytes);
      for (let line = 0; line < rows; line++, at += rowBytes + 1) {
        const row = data.subarray(at + 1, at + 1 + rowBytes);
        unfilter(data[at]!, row, previous, Math.ceil((channels * depth) / 8));
        const start = (y + line * down) * width + x;
        // 8-bit RGBA, the commonest kind by far, already has our layout.
        if (isPlain) new Uint8Array(pixels.buffer).set(row, start * 4);
        else for (let column = 0; column < columns; column++) pixels[start + column * across] = read(row, column);
        previous = row;
      }
    }
    if (isPlain && !keepsHidden)
      for (let index = 0; index < pixels.length; index++) if (pixels[index]! >>> 24 === 0) pixels[index] = 0;
    return { width, height, pixels, palette };
  });
}
