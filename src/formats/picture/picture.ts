import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../model/cell';
import { intersection, type Box } from '../../model/geometry';

/** Red in the lowest byte and alpha in the highest, which is RGBA in memory. */
export type Colour = number;

/** An image in true colour. Whatever is wholly transparent is 0. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;
}

export type Size = Pick<Box, 'width' | 'height'>;

export const OPAQUE = 0xff000000;

export function rgba(red: number, green: number, blue: number, alpha = 255): Colour {
  return alpha === 0 ? 0 : (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}

export function channelsOf(colour: Colour): [red: number, green: number, blue: number, alpha: number] {
  return [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255, colour >>> 24];
}

export function opaque(colour: Colour): Colour {
  return (colour | OPAQUE) >>> 0;
}

/** `RRGGBB` or `AARRGGBB`, with or without `#`. */
export function parseColour(text: string | null | undefined): Colour | undefined {
  const digits = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text?.trim() ?? '');
  if (!digits) return undefined;
  const value = parseInt(digits[2]!, 16);
  return rgba(value >> 16, (value >> 8) & 255, value & 255, parseInt(digits[1] ?? 'ff', 16));
}

export function formatColour(colour: Colour): string {
  const [red, green, blue] = channelsOf(colour);
  return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
}

/** Multiplies two channels, where 255 stands for 1. */
export function times(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** Draws one colour over another. It rounds once, as Tiled does, so that a translucent layer gives the same colours. */
export function over(top: Colour, under: Colour): Colour {
  const alpha = top >>> 24;
  if (alpha === 255 || under === 0) return top;
  if (alpha === 0) return under;
  const left = times(under >>> 24, 255 - alpha);
  const mix = (shift: number): number =>
    Math.round((((top >> shift) & 255) * alpha + ((under >> shift) & 255) * left) / (alpha + left));
  return rgba(mix(0), mix(8), mix(16), alpha + left);
}

export function pictureOf({ width, height }: Size, colourAt: (x: number, y: number) => Colour): Picture {
  const pixels = new Uint32Array(width * height);
  let at = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[at++] = colourAt(x, y);
  }
  return { width, height, pixels };
}

/** Transparent outside it. */
export function colourAt({ width, height, pixels }: Picture, x: number, y: number): Colour {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x]!;
}

/** The box may reach beyond the picture. */
export function cut(picture: Picture, box: Box): Picture {
  const { width, height } = box;
  const pixels = new Uint32Array(width * height);
  const inside = intersection(box, { x: 0, y: 0, width: picture.width, height: picture.height });
  for (let y = inside.y; y < inside.y + inside.height; y++) {
    const from = y * picture.width + inside.x;
    const to = (y - box.y) * width + inside.x - box.x;
    for (let x = 0; x < inside.width; x++) pixels[to + x] = picture.pixels[from + x]!;
  }
  return { width, height, pixels };
}

/** By the nearest pixel, which makes no new colours. */
export function rescaled(picture: Picture, size: Size): Picture {
  if (size.width === picture.width && size.height === picture.height) return picture;
  const across = picture.width / size.width;
  const down = picture.height / size.height;
  return pictureOf(size, (x, y) => colourAt(picture, Math.floor((x + 0.5) * across), Math.floor((y + 0.5) * down)));
}

/** `flips` are a cell's. */
export function flipped(picture: Picture, flips: number): Picture {
  if (flips === 0) return picture;
  const { width, height } = flips & FLIP_DIAGONAL ? { width: picture.height, height: picture.width } : picture;
  return pictureOf({ width, height }, (column, row) => {
    const x = flips & FLIP_X ? width - 1 - column : column;
    const y = flips & FLIP_Y ? height - 1 - row : row;
    return flips & FLIP_DIAGONAL ? colourAt(picture, y, x) : colourAt(picture, x, y);
  });
}

export function recolour(picture: Picture, change: (colour: Colour) => Colour): Picture {
  return { width: picture.width, height: picture.height, pixels: picture.pixels.map(change) };
}

export function isBlank({ pixels }: Picture): boolean {
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== 0) return false;
  return true;
}

export function isTranslucent({ pixels }: Picture): boolean {
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== 0 && pixels[at]! < OPAQUE) return true;
  return false;
}
