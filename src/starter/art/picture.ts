/** Rows of characters, each a colour of the palette (an "ink"). */
export type Picture = readonly string[];

/** A picture and the position of its top left corner. */
export type Placed = readonly [picture: Picture, x: number, y: number];

export const CLEAR = '.';
/** In an overlay, this erases what lies beneath. */
const CUT = '_';
const OUTLINE = '0';

export function widthOf(picture: Picture): number {
  return picture[0]?.length ?? 0;
}

export function inkAt(picture: Picture, x: number, y: number): string {
  return picture[y]?.[x] ?? CLEAR;
}

export function paint(width: number, height: number, ink: (x: number, y: number) => string): Picture {
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let x = 0; x < width; x++) row += ink(x, y);
    return row;
  });
}

/** Reads pictures that are drawn side by side, with a space between them. */
export function strip(source: string): Picture[] {
  const lines = source.trim().split('\n');
  const rows = lines.map((line) => line.trim().split(' '));
  return (rows[0] ?? []).map((top, column) =>
    rows.map((row) => {
      const pixels = row[column];
      if (pixels?.length !== top.length) throw new Error(`The row "${row.join(' ')}" is not as wide as the first.`);
      return pixels;
    }),
  );
}

/** Reads a strip and names its pictures, from left to right. */
export function sheet<const Name extends string>(names: readonly Name[], source: string): Record<Name, Picture> {
  const pictures = strip(source);
  if (pictures.length !== names.length) throw new Error(`Expected one picture for each of ${names.join(', ')}.`);
  return Object.fromEntries(names.map((name, index) => [name, pictures[index]])) as Record<Name, Picture>;
}

export function picture(source: string): Picture {
  return sheet(['only'], source).only;
}

export function flat(ink: string): Picture {
  return paint(16, 16, () => ink);
}

export function flipX(source: Picture): Picture {
  return source.map((row) => [...row].reverse().join(''));
}

export function flipY(source: Picture): Picture {
  return source.toReversed();
}

/** A left half, followed by its mirror image. */
export function mirrored(half: Picture): Picture {
  return flipX(half).map((right, y) => `${half[y]}${right}`);
}

/** The picture at each of its four quarter turns, clockwise. */
export function turns(source: Picture): Picture[] {
  const quarter = paint(source.length, widthOf(source), (x, y) => inkAt(source, y, source.length - 1 - x));
  return [source, quarter, flipX(flipY(source)), flipX(flipY(quarter))];
}

/** Replaces each ink of `from` with the ink at the same place in `to`. */
export function recolour(source: Picture, from: string, to: string): Picture {
  return source.map((row) => [...row].map((ink) => to[from.indexOf(ink)] ?? ink).join(''));
}

/** A window onto an endless tiling of the picture. */
export function tiled(source: Picture, width: number, height: number, left = 0, top = 0): Picture {
  return paint(width, height, (x, y) => inkAt(source, (x + left) % widthOf(source), (y + top) % source.length));
}

/** Stacks the layers, the last on top. */
export function compose(width: number, height: number, ...layers: readonly Placed[]): Picture {
  const pixels = Array.from({ length: height }, () => new Array<string>(width).fill(CLEAR));
  for (const [layer, left, top] of layers) {
    layer.forEach((row, y) => {
      const target = pixels[top + y];
      if (!target) return;
      for (let x = Math.max(0, -left); x < Math.min(row.length, width - left); x++) {
        const ink = row.charAt(x);
        if (ink !== CLEAR) target[left + x] = ink === CUT ? CLEAR : ink;
      }
    });
  }
  return pixels.map((row) => row.join(''));
}

/** As `compose`, but what leaves one side comes back on the other, so that the result tiles sideways. */
export function composeWrapped(width: number, height: number, ...layers: readonly Placed[]): Picture {
  const copies = layers.flatMap(([layer, x, y]) => [-width, 0, width].map((shift): Placed => [layer, x + shift, y]));
  return compose(width, height, ...copies);
}

/** Draws a line round the shape, which makes the picture one pixel larger on every side. */
export function outlined(source: Picture, ink = OUTLINE): Picture {
  const filled = (x: number, y: number): boolean => inkAt(source, x - 1, y - 1) !== CLEAR;
  return paint(widthOf(source) + 2, source.length + 2, (x, y) => {
    if (filled(x, y)) return inkAt(source, x - 1, y - 1);
    return filled(x - 1, y) || filled(x + 1, y) || filled(x, y - 1) || filled(x, y + 1) ? ink : CLEAR;
  });
}

/** Centres the picture on the bottom row of a larger one. */
export function standing(source: Picture, width = 16, height = 16): Picture {
  return compose(width, height, [source, (width - widthOf(source)) >> 1, height - source.length]);
}

/** Reads a strip of shapes and outlines each. */
export function figures(source: string, ink = OUTLINE): Picture[] {
  return strip(source).map((shape) => outlined(shape, ink));
}
