import type { Glyph } from '../model/glyph';
import { NARROW, letterWidth } from '../model/text-layout';

// Galmuri, by Lee Minseo, under the SIL Open Font License.

export interface Font {
  readonly licence: string;
  readonly glyphOf: (letter: string) => Glyph | undefined;
}

/** The row under its letters. A wide one is nine rows high, and reaches one above and one below the game's capitals. */
const BASELINE = { narrow: 7, wide: 8 };
const ENTRY = /DWIDTH (\d+) 0\s+BBX (\d+) (\d+) (-?\d+) (-?\d+)\s+BITMAP([\s\dA-F]*?)ENDCHAR/g;

function readGlyph(font: string, offset: number, letter: string): Glyph {
  ENTRY.lastIndex = offset;
  const entry = ENTRY.exec(font)!;
  const [advance, width, height, left, bottom] = entry.slice(1, 6).map(Number) as [
    number,
    number,
    number,
    number,
    number,
  ];
  // Each row is padded to whole bytes.
  const rows = (entry[6]!.match(/\S+/g) ?? []).map((hex) => parseInt(hex, 16) >>> (hex.length * 4 - width));
  const room = letterWidth(letter);
  const baseline = room === NARROW ? BASELINE.narrow : BASELINE.wide;
  return { left: left + ((room - advance) >> 1), top: baseline - bottom - height, width, rows };
}

/** The file is in Adobe's Bitmap Distribution Format. It is imported alone, so that the page and its workers share one copy. */
export async function fetchFont(): Promise<Font> {
  const [{ default: font }, { default: licence }] = await Promise.all([
    import('galmuri/dist/Galmuri9.bdf?raw'),
    import('galmuri/dist/LICENSE.txt?raw'),
  ]);
  const offsets = new Map(Array.from(font.matchAll(/^ENCODING (\d+)/gm), (match) => [Number(match[1]), match.index]));
  const glyphOf = (letter: string): Glyph | undefined => {
    const offset = offsets.get(letter.codePointAt(0)!);
    return offset === undefined ? undefined : readGlyph(font, offset, letter);
  };
  return { licence, glyphOf };
}
