import { CELL } from '../../model/geometry';
import { still, type Sketch } from './drawing';
import { compose, flipX, type Picture, type Placed } from './picture';

/** A fill, and the overlays for its exposed faces. Side and corners are drawn for the left. */
export interface TerrainParts {
  fill: Picture;
  top: Picture;
  bottom: Picture;
  side: Picture;
  topCorner: Picture;
  bottomCorner: Picture;
}

const ROWS = [
  { name: 'top', hasTop: true, hasBottom: false },
  { name: 'fill', hasTop: false, hasBottom: false },
  { name: 'bottom', hasTop: false, hasBottom: true },
  { name: 'thin', hasTop: true, hasBottom: true },
];

/** The twelve pieces of a terrain. A right edge is a left one, flipped. */
export function terrain(theme: string, parts: TerrainParts): Sketch[] {
  const atTop = (part: Picture): Placed => [part, 0, 0];
  const atBottom = (part: Picture): Placed => [part, 0, CELL - part.length];
  return ROWS.flatMap(({ name, hasTop, hasBottom }) => {
    const piece = (suffix: string, sides: (part: Picture) => Picture[]): Sketch => {
      const layers = [parts.fill, ...sides(parts.side)].map(atTop);
      if (hasBottom) layers.push(...[parts.bottom, ...sides(parts.bottomCorner)].map(atBottom));
      if (hasTop) layers.push(...[parts.top, ...sides(parts.topCorner)].map(atTop));
      return still(`${theme}-${name}${suffix}`, compose(CELL, CELL, ...layers), 'solid');
    };
    const right = (part: Picture): Picture => flipX(part.map((row) => row.padEnd(CELL, '.')));
    return [piece('', () => []), piece('-edge', (part) => [part]), piece('-narrow', (part) => [part, right(part)])];
  });
}
