import { parseGIF } from 'gifuct-js';
import type { ImportJob } from '../job';
import { rgba, type Picture } from './picture';

const MAX_CODES = 4096;

/**
 * The LZW decoders of gifuct-js and omggif never return if a stream's first code is one that it has yet to define: they
 * follow it in a circle. This one keeps each code as the start of a run of earlier output, so it has no chain to follow.
 */
function decodeLzw(data: ArrayLike<number>, rootBits: number, count: number): Uint8Array {
  if (!(rootBits >= 1 && rootBits <= 8)) throw new RangeError();
  const output = new Uint8Array(count);
  const starts = new Uint32Array(MAX_CODES + 1);
  const clear = 1 << rootBits;
  let bit = 0;
  let filled = 0;
  // The next code to define. Its run begins with what is written next, and is one byte longer than that.
  let next = clear + 2;
  while (filled < count) {
    const size = Math.min(12, Math.max(rootBits + 1, 32 - Math.clz32(next - 1)));
    if (bit + size > data.length * 8) throw new RangeError();
    const word = data[bit >> 3]! | (data[(bit >> 3) + 1]! << 8) | (data[(bit >> 3) + 2]! << 16);
    const code = (word >> (bit & 7)) & ((1 << size) - 1);
    bit += size;
    if (code === clear) {
      next = clear + 2;
      continue;
    }
    if (code === clear + 1 || code >= next) throw new RangeError();
    if (next <= MAX_CODES) starts[next++] = filled;
    if (code < clear) {
      output[filled++] = code;
    } else {
      const last = starts[code + 1]!;
      for (let from = starts[code]!; from <= last && filled < count; from++) output[filled++] = output[from]!;
    }
  }
  return output;
}

function interlacePass(row: number): number {
  if (row % 8 === 0) return 0;
  if (row % 4 === 0) return 1;
  return row % 2 === 0 ? 2 : 3;
}

/** The rows' numbers, in the order in which they are stored. */
function rowsOf(height: number, isInterlaced: boolean): number[] {
  const rows = [...Array(height).keys()];
  return isInterlaced ? rows.sort((a, b) => interlacePass(a) - interlacePass(b)) : rows;
}

export function readGif(bytes: Uint8Array, job: ImportJob): Picture {
  const { lsd, gct, frames } = parseGIF(new Uint8Array(bytes).buffer);
  const [first, second] = frames.filter((frame) => 'image' in frame);
  const { width, height } = lsd;
  if (!first || !(width * height > 0)) throw new RangeError();
  if (second) job.note('Only the first frame of an animated GIF was read.');
  const { descriptor: box, data, lct = gct } = first.image as typeof first.image & { lct?: typeof gct };
  job.budget.spend('pixels', Math.max(width * height, box.width * box.height));
  // The library begins another frame at a comment, which may lie between an image and its control block.
  const controls = frames.slice(0, frames.indexOf(first) + 1).flatMap((frame) => ('gce' in frame ? frame.gce : []));
  const control = controls.at(-1);
  const clear = control?.extras.transparentColorGiven ? control.transparentColorIndex : -1;
  const colours = lct.map((colour, index) => (index === clear ? 0 : rgba(...colour)));
  const indices = decodeLzw(data.blocks, data.minCodeSize, box.width * box.height);
  const pixels = new Uint32Array(width * height);
  rowsOf(box.height, box.lct.interlaced).forEach((row, stored) => {
    for (let x = 0; x < Math.min(box.width, width - box.left); x++)
      pixels[(box.top + row) * width + box.left + x] = colours[indices[stored * box.width + x]!] ?? 0;
  });
  return { width, height, pixels };
}
