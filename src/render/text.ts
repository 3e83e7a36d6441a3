import type { Inks } from './colours';
import { GLYPH_HEIGHT, GLYPH_WIDTH, glyph } from './glyphs';
import { fillBox, setPixel, type Surface } from './surface';

const LETTER_PITCH = GLYPH_WIDTH + 1;
export const LINE_PITCH = GLYPH_HEIGHT + 2;

/** The font has no accents, so an accented letter is shown as its plain one. */
function letters(line: string): string[] {
  return [...line.normalize('NFD').replace(/\p{M}/gu, '')];
}

export function textWidth(text: string): number {
  return text.split('\n').reduce((widest, line) => Math.max(widest, letters(line).length * LETTER_PITCH), 0);
}

export function drawText(surface: Surface, text: string, x: number, y: number, colour: number, scale = 1): void {
  text.split('\n').forEach((line, lineIndex) => {
    const top = y + lineIndex * LINE_PITCH * scale;
    if (top >= surface.height || top + GLYPH_HEIGHT * scale <= 0) return;
    letters(line).forEach((letter, index) => {
      const left = x + index * LETTER_PITCH * scale;
      if (left >= surface.width || left + GLYPH_WIDTH * scale <= 0) return;
      glyph(letter).forEach((bits, row) => {
        for (let column = 0; column < GLYPH_WIDTH; column++) {
          if (!(bits & (1 << (GLYPH_WIDTH - 1 - column)))) continue;
          if (scale === 1) setPixel(surface, left + column, top + row, colour);
          else
            fillBox(surface, { x: left + column * scale, y: top + row * scale, width: scale, height: scale }, colour);
        }
      });
    });
  });
}

const SHADOW = [
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

/** Shadowed, so that it reads on any background. A whole outline would clog letters this small. */
export function drawLabel(
  surface: Surface,
  inks: Inks,
  text: string,
  x: number,
  y: number,
  colour = inks.light,
  scale = 1,
): void {
  for (const [dx, dy] of SHADOW) drawText(surface, text, x + dx * scale, y + dy * scale, inks.dark, scale);
  drawText(surface, text, x, y, colour, scale);
}

/** Lines centred on the surface, from y down. */
export function drawCentred(
  surface: Surface,
  inks: Inks,
  lines: readonly string[],
  y: number,
  colour = inks.light,
  scale = 1,
): void {
  lines.forEach((line, index) => {
    const x = Math.round((surface.width - (textWidth(line) - 1) * scale) / 2);
    drawLabel(surface, inks, line, x, y + index * LINE_PITCH * scale, colour, scale);
  });
}

/** Breaks text at spaces, or within a word that is too long, into at most `maxLines` lines. */
export function wrapText(text: string, columns: number, maxLines: number): string[] {
  // The longest run that ends at a space and fits, or else as much of a long word as fits.
  const line = new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{${columns}}`, 'gu');
  const paragraphs = text.slice(0, 2 * columns * maxLines).split('\n');
  return paragraphs
    .flatMap((paragraph) => paragraph.match(line) ?? [''])
    .slice(0, maxLines)
    .map((each) => each.trimEnd());
}
