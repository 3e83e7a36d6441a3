import type { Box } from '../../model/geometry';
import { LIMITS, checkLimit } from '../../model/limits';
import type { Slicing } from '../meanings';
import type { Size } from '../picture/picture';

/** Past this many pieces, most must be blank for the rest to fit into a project. */
const MOST_PIECES = LIMITS.sprites * 16;

/** Row by row. The last in a row or column may reach beyond the picture. */
export function piecesOf(picture: Size, { width, height, margin, spacing }: Slicing): Box[] {
  const fitting = (length: number, side: number): number =>
    Math.max(0, Math.ceil((length - 2 * margin) / (side + spacing)));
  const columns = fitting(picture.width, width);
  const rows = fitting(picture.height, height);
  if (columns * rows > MOST_PIECES) checkLimit('sprites', columns * rows);
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: margin + (index % columns) * (width + spacing),
    y: margin + Math.floor(index / columns) * (height + spacing),
    width,
    height,
  }));
}
