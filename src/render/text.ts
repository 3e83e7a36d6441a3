import type { ExtraGlyphs, Glyph } from '../model/glyph';
import { letterWidth, lettersOf, textWidth } from '../model/text-layout';
import type { Inks } from './colours';
import { BOX, GLYPH_HEIGHT, ownGlyph } from './glyphs';
import { fillBox, setPixel, type Surface } from './surface';

export { textWidth, wrapText } from '../model/text-layout';

export const LINE_PITCH = GLYPH_HEIGHT + 2;
/** How far an accent or a wide glyph may reach above and below a line. */
const OVERHANG = 6;

let extraGlyphs: ExtraGlyphs = {};

/** Text that is drawn meanwhile can use these. Outside of this it shows boxes, so play never depends on a font. */
export function withGlyphs<Result>(glyphs: ExtraGlyphs, draw: () => Result): Result {
  const outer = extraGlyphs;
  extraGlyphs = glyphs;
  try {
    return draw();
  } finally {
    extraGlyphs = outer;
  }
}

function drawGlyph(surface: Surface, glyph: Glyph, x: number, y: number, colour: number, scale: number): void {
  const { rows, width } = glyph;
  for (let row = 0; row < rows.length; row++) {
    const top = y + (glyph.top + row) * scale;
    // The lowest bit is the rightmost column.
    for (let bits = rows[row]!, column = width - 1; bits !== 0; bits >>>= 1, column--) {
      if (!(bits & 1)) continue;
      const left = x + (glyph.left + column) * scale;
      if (scale === 1) setPixel(surface, left, top, colour);
      else fillBox(surface, { x: left, y: top, width: scale, height: scale }, colour);
    }
  }
}

export function drawText(surface: Surface, text: string, x: number, y: number, colour: number, scale = 1): void {
  text.split('\n').forEach((line, lineIndex) => {
    const top = y + lineIndex * LINE_PITCH * scale;
    if (top - OVERHANG * scale >= surface.height || top + (GLYPH_HEIGHT + OVERHANG) * scale <= 0) return;
    let left = x;
    for (const letter of lettersOf(line)) {
      if (left >= surface.width) return;
      const right = left + letterWidth(letter) * scale;
      if (right > 0) drawGlyph(surface, ownGlyph(letter) ?? extraGlyphs[letter] ?? BOX, left, top, colour, scale);
      left = right;
    }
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
