import type { Glyph } from '../model/glyph';
import { ACCENTS_ABOVE, ACCENTS_BELOW, LOOK_ALIKES, MORE_STRIPS } from './more-glyphs';

export const GLYPH_WIDTH = 5;
/** Capitals use the top seven rows; the last is for descenders. */
export const GLYPH_HEIGHT = 8;

/** Each key lists the characters that are drawn side by side in its value. */
const GLYPH_STRIPS: Record<string, string> = {
  ABCDEFGHIJKLM: `
    ..#.. ####. .###. ###.. ##### ##### .#### #...# ##### ..### #...# #.... #...#
    .#.#. #...# #...# #..#. #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##
    #...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #.#.. #.... #####
    #...# ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.#
    ##### #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#
    #...# #...# #...# #...# #.... #.... #...# #...# ..#.. #...# #...# #.... #...#
    #...# ####. .###. ####. ##### #.... .#### #...# ##### .###. #...# ##### #...#
    ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....`,
  NOPQRSTUVWXYZ: `
    #...# .###. ####. .###. ####. .###. ##### #...# #...# #...# #...# #...# #####
    ##..# #...# #...# #...# #...# #...# ..#.. #...# #...# #...# #...# #...# ....#
    ###.# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. #...# ...#.
    #.### #...# #...# #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. .###. ..#..
    #..## #...# ####. #...# #..#. ....# ..#.. #...# .#.#. ##### .#.#. ..#.. .#...
    #...# #...# #.... #.#.# #...# #...# ..#.. #...# .#.#. ##.## #...# ..#.. #....
    #...# .###. #.... .###. #...# .###. ..#.. .###. ..#.. #...# #...# ..#.. #####
    ..... ..... ..... ...## ..... ..... ..... ..... ..... ..... ..... ..... .....`,
  abcdefghijklm: `
    ..... #.... ..... ....# ..... ..### ..... #.... ..#.. ...#. #.... .##.. .....
    ..... #.... ..... ....# ..... .#... ..... #.... ..... ..... #.... ..#.. .....
    .###. ####. .#### .#### .###. ####. .#### ####. .##.. ..##. #...# ..#.. ####.
    ....# #...# #.... #...# #...# .#... #...# #...# ..#.. ...#. #..#. ..#.. #.#.#
    .#### #...# #.... #...# ##### .#... #...# #...# ..#.. ...#. ###.. ..#.. #.#.#
    #...# #...# #.... #...# #.... .#... .#### #...# ..#.. ...#. #..#. ..#.. #.#.#
    .#### ####. .#### .#### .#### .#... ....# #...# .###. #..#. #...# ...## #.#.#
    ..... ..... ..... ..... ..... ..... .###. ..... ..... .##.. ..... ..... .....`,
  nopqrstuvwxyz: `
    ..... ..... ..... ..... ..... ..... .#... ..... ..... ..... ..... ..... .....
    ..... ..... ..... ..... ..... ..... .#... ..... ..... ..... ..... ..... .....
    ####. .###. ####. .#### #.### .#### ####. #...# #...# #...# #...# #...# #####
    #...# #...# #...# #...# ##... #.... .#... #...# #...# #.#.# .#.#. #...# ...#.
    #...# #...# #...# #...# #.... .###. .#... #...# .#.#. #.#.# ..#.. #...# ..#..
    #...# #...# #...# #...# #.... ....# .#... #...# .#.#. #.#.# .#.#. .#### .#...
    #...# .###. ####. .#### #.... ####. ..### .#### ..#.. .#.#. #...# ....# #####
    ..... ..... #.... ....# ..... ..... ..... ..... ..... ..... ..... .###. .....`,
  '0123456789+-=': `
    .###. ..#.. .###. ####. ...#. ##### ..##. ##### .###. .###. ..... ..... .....
    #...# ###.. #...# ....# #..#. #.... .#... ....# #...# #...# ..#.. ..... .....
    #...# ..#.. ....# ....# #..#. #.... #.... ...#. #...# #...# ..#.. ..... #####
    #.#.# ..#.. ..##. .###. #..#. ####. ####. ...#. .###. .#### ##### ##### .....
    #...# ..#.. .#... ....# ##### ....# #...# ..#.. #...# ....# ..#.. ..... #####
    #...# ..#.. #.... ....# ...#. ....# #...# ..#.. #...# ...#. ..#.. ..... .....
    .###. ##### ##### ####. ...#. ####. .###. ..#.. .###. .##.. ..... ..... .....
    ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....`,
  ' !"#$%&\'()*,.': `
    ..... ..#.. .#.#. ..... ..#.. ##..# .##.. ..#.. ...#. .#... ..#.. ..... .....
    ..... ..#.. .#.#. .#.#. .#### ##..# #..#. ..#.. ..#.. ..#.. #.#.# ..... .....
    ..... ..#.. ..... ##### #.#.. ...#. #..#. ..... .#... ...#. .###. ..... .....
    ..... ..#.. ..... .#.#. .###. ..#.. .##.. ..... .#... ...#. #.#.# ..... .....
    ..... ..#.. ..... ##### ..#.# .#... #.#.# ..... .#... ...#. ..#.. ..... .....
    ..... ..... ..... .#.#. ####. #..## #..#. ..... ..#.. ..#.. ..... .##.. .##..
    ..... ..#.. ..... ..... ..#.. #..## .##.# ..... ...#. .#... ..... .##.. .##..
    ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ##... .....`,
  '/:;<>?@[\\]^_`': `
    ....# ..... ..... ..... ..... .###. .###. .###. #.... .###. ..#.. ..... .#...
    ...#. .##.. .##.. ...#. .#... #...# #...# .#... .#... ...#. .#.#. ..... ..#..
    ...#. .##.. .##.. ..#.. ..#.. ....# #.### .#... .#... ...#. #...# ..... .....
    ..#.. ..... ..... .#... ...#. ..##. #.#.# .#... ..#.. ...#. ..... ..... .....
    .#... ..... ..... ..#.. ..#.. ..#.. #.##. .#... ...#. ...#. ..... ..... .....
    .#... .##.. .##.. ...#. .#... ..... #.... .#... ...#. ...#. ..... ..... .....
    #.... .##.. .##.. ..... ..... ..#.. .#### .###. ....# .###. ..... ..... .....
    ..... ..... ##... ..... ..... ..... ..... ..... ..... ..... ..... ##### .....`,
  '{|}~×♥←→↑↓': `
    ...## ..#.. ##... ..... ..... ..... ..... ..... ..#.. ..#..
    ..#.. ..#.. ..#.. ..... #...# ##.## ..#.. ..#.. .###. ..#..
    ..#.. ..#.. ..#.. .#... .#.#. ##### .#... ...#. #.#.# ..#..
    ##... ..#.. ...## #.#.# ..#.. ##### ##### ##### ..#.. ..#..
    ..#.. ..#.. ..#.. ...#. .#.#. .###. .#... ...#. ..#.. #.#.#
    ..#.. ..#.. ..#.. ..... #...# ..#.. ..#.. ..#.. ..#.. .###.
    ...## ..#.. ##... ..... ..... ..... ..... ..... ..#.. ..#..
    ..... ..#.. ..... ..... ..... ..... ..... ..... ..... .....`,
};

function narrowGlyph(rows: readonly number[], top = 0): Glyph {
  return { left: 0, top, width: GLYPH_WIDTH, rows };
}

/** For a character that no font has. */
export const BOX = narrowGlyph([0b11111, 0b10001, 0b10001, 0b10001, 0b10001, 0b10001, 0b11111]);

function readRow(pixels: string): number {
  return parseInt(pixels.replaceAll('.', '0').replaceAll('#', '1'), 2);
}

function readStrip([characters, strip]: [string, string]): [string, Glyph][] {
  const lines = strip.trim().split(/\n\s*/);
  const rows = lines.map((line) => line.split(' '));
  return [...characters].map((character, column) => [character, narrowGlyph(rows.map((row) => readRow(row[column]!)))]);
}

const GLYPHS = new Map(Object.entries({ ...GLYPH_STRIPS, ...MORE_STRIPS }).flatMap(readStrip));
for (const [character, model] of LOOK_ALIKES.trim().split(/\s+/)) GLYPHS.set(character!, GLYPHS.get(model!)!);

/** An accent takes the place of the dot. */
const DOTLESS: Readonly<Record<string, string>> = { i: 'ı', і: 'ı', j: 'ȷ', ј: 'ȷ' };
/** The first row under a letter. */
const BASELINE = 7;

function overlaid(glyph: Glyph, rows: readonly number[], top: number): Glyph {
  const first = Math.min(glyph.top, top);
  const length = Math.max(glyph.top + glyph.rows.length, top + rows.length) - first;
  const rowAt = (y: number): number => (glyph.rows[y - glyph.top] ?? 0) | (rows[y - top] ?? 0);
  return narrowGlyph(
    Array.from({ length }, (_, index) => rowAt(first + index)),
    first,
  );
}

function withAccent(glyph: Glyph, mark: string): Glyph | undefined {
  const inkTop = glyph.top + Math.max(0, glyph.rows.findIndex(Boolean));
  const below = ACCENTS_BELOW[mark]?.split(' ').map(readRow);
  if (below) return overlaid(glyph, below, BASELINE);
  const above = ACCENTS_ABOVE[mark]?.split(' ').map(readRow);
  // A ring sits right on its letter. Any other accent leaves a gap.
  return above && overlaid(glyph, above, inkTop - Math.min(3, above.length + 1));
}

/** The glyph of a letter with its accents in the game's own font, if that has it. */
export function ownGlyph(letter: string): Glyph | undefined {
  const drawn = GLYPHS.get(letter);
  if (drawn) return drawn;
  if (letter.trim() === '') return GLYPHS.get(' ');
  const [base = '', ...marks] = letter.normalize('NFD');
  const hasAccentAbove = marks.some((mark) => mark in ACCENTS_ABOVE);
  const plain = GLYPHS.get((hasAccentAbove && DOTLESS[base]) || base);
  // A variation selector, such as the one that asks for a red heart, leaves the letter as it is.
  const accents = marks.filter((mark) => !/\p{Variation_Selector}/u.test(mark));
  return accents.reduce((glyph, mark) => glyph && withAccent(glyph, mark), plain);
}
