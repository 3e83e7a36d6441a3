import { setPixel, type Surface } from './surface';

// Each shape costs only as much time as its visible part, since a script may ask for a huge one.

function fillRow({ clip, pixels, width }: Surface, y: number, left: number, right: number, colour: number): void {
  const end = y * width + Math.min(right + 1, clip.x + clip.width);
  for (let at = y * width + Math.max(left, clip.x); at < end; at++) pixels[at] = colour;
}

export function drawLine(surface: Surface, x0: number, y0: number, x1: number, y1: number, colour: number): void {
  const isSteep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
  const along = isSteep ? y0 : x0;
  const alongEnd = isSteep ? y1 : x1;
  const across = isSteep ? x0 : y0;
  const rise = isSteep ? x1 - x0 : y1 - y0;
  const last = Math.min(Math.max(along, alongEnd), isSteep ? surface.height : surface.width);
  for (let at = Math.max(0, Math.min(along, alongEnd)); at <= last; at++) {
    const other = across + Math.round(((at - along) * rise) / (alongEnd - along || 1));
    if (isSteep) setPixel(surface, other, at, colour);
    else setPixel(surface, at, other, colour);
  }
}

/** How far a circle's row reaches to each side, or -1 past its top and bottom. */
function halfWidthAt(radius: number, row: number): number {
  return row > radius ? -1 : Math.floor(Math.sqrt(radius * (radius + 0.75) - row * row));
}

export function drawCircle(
  surface: Surface,
  x: number,
  y: number,
  radius: number,
  colour: number,
  isFilled: boolean,
): void {
  const { clip } = surface;
  const bottom = Math.min(y + radius, clip.y + clip.height - 1);
  for (let row = Math.max(y - radius, clip.y); row <= bottom; row++) {
    const outer = halfWidthAt(radius, Math.abs(row - y));
    const inner = isFilled ? 0 : Math.min(outer, halfWidthAt(radius, Math.abs(row - y) + 1) + 1);
    fillRow(surface, row, x - outer, x - inner, colour);
    fillRow(surface, row, x + inner, x + outer, colour);
  }
}
