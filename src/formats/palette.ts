import { Refusal } from '../model/refusal';
import { isVisibleColour } from './draft/colours';
import type { Format, SourceFile } from './format';
import { OPAQUE, parseColour, rgba, type Colour } from './picture/picture';
import { hasSignature } from './source/unpack';

/** Far more than any palette has, and few enough to quantise at once. */
const MOST_COLOURS = 65_536;

function checkCount(count: number): void {
  if (count > MOST_COLOURS)
    throw new Refusal(`A palette file may have at most ${MOST_COLOURS.toLocaleString('en')} lines or colours.`);
}

/** Calls `read` on each line that is not blank. It returns undefined for a line without a colour, and null for a bad one. */
function fromLines(
  bytes: Uint8Array,
  expected: string,
  read: (line: string, index: number) => Colour | null | undefined,
): Colour[] {
  const lines = new TextDecoder()
    .decode(bytes)
    .trimEnd()
    .split(/\r\n?|\n/, MOST_COLOURS + 1);
  checkCount(lines.length);
  let index = 0;
  return lines.flatMap((line, number) => {
    if (line.trim() === '') return [];
    const colour = read(line.trim(), index);
    index++;
    if (colour === null) throw new Refusal(`Line ${number + 1}: Expected ${expected}.`);
    return colour ?? [];
  });
}

function fromDecimals(line: string, hasAlpha: boolean): Colour | null {
  const values = /^(\d+)\s+(\d+)\s+(\d+)(?:\s+(\d+))?(?!\S)/
    .exec(line)
    ?.slice(1, hasAlpha ? 5 : 4)
    .filter(Boolean)
    .map(Number);
  return values?.every((value) => value < 256) ? rgba(...(values as [number, number, number, number?])) : null;
}

function fromBytes(bytes: Uint8Array, count: number, step: number): Colour[] {
  checkCount(count);
  if (!Number.isInteger(count) || count * step > bytes.length) throw new Refusal('The palette is damaged or cut off.');
  return Array.from({ length: count }, (_, index) =>
    rgba(bytes[index * step]!, bytes[index * step + 1]!, bytes[index * step + 2]!),
  );
}

const DECIMALS = 'red, green and blue, each from 0 to 255';

function readColours({ bytes, opening, extension }: SourceFile): Colour[] {
  if (/^GIMP Palette/i.test(opening)) {
    const hasAlpha = /^Channels:\s*RGBA/im.test(opening);
    return fromLines(bytes, DECIMALS, (line, index) =>
      index === 0 || /^(#|\w+:)/.test(line) ? undefined : fromDecimals(line, hasAlpha),
    );
  }
  if (/^JASC-PAL/i.test(opening))
    return fromLines(bytes, DECIMALS, (line, index) => (index < 3 ? undefined : fromDecimals(line, true)));
  if (hasSignature(bytes, 'PAL ', 8))
    return fromBytes(bytes.subarray(24), (bytes[22] ?? 0) + (bytes[23] ?? 0) * 256, 4);
  if (extension === '.gpl') throw new Refusal('A .gpl file begins with the line "GIMP Palette".');
  // A file of raw RGB bytes has no signature, so it is told from text (UTF-16 included) by its bytes.
  const isText = /^[\s -~]*$/.test(opening) || /^(\ufffd{2})?([\s -~]\0){8}/.test(opening);
  if (extension === '.pal' && !isText) return fromBytes(bytes, bytes.length / 3, 3);
  return fromLines(bytes, 'six hex digits, such as ffa300', (line) => {
    const digits = /^(?:#|0x)?([\da-f]{6})(?![\da-f])/i.exec(line)?.[1];
    if (digits) return parseColour(digits);
    const isComment = /^(;|\/\/|#\s)/.test(line);
    return isComment ? undefined : null;
  });
}

export const palette: Format = {
  extensions: ['.gpl', '.hex', '.pal'],
  holds: 'art',
  recognises: ({ opening, bytes }) =>
    /^(GIMP Palette|JASC-PAL)/i.test(opening) || (hasSignature(bytes, 'RIFF') && hasSignature(bytes, 'PAL ', 8)),
  read(file, job) {
    const all = readColours(file);
    const colours = all.filter(isVisibleColour);
    if (colours.length === 0) throw new Refusal('The palette has no colours.');
    if (all.some((colour) => colour < OPAQUE))
      job.note('Translucent colours became opaque or were left out, whichever was nearer.');
    const repeats = colours.length - new Set(colours).size;
    if (repeats > 0) job.note(`Colours that repeat an earlier one were left out: ${repeats}.`);
    return { colours, keepsColours: true };
  },
};
