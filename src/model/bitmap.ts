import { contains, wrapped, type Box, type Point, type Size } from './geometry';
import type { Turn } from './turns';

/** One frame, or a part of one: palette indices, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export function bitmapOf({ width, height }: Size, colourAt: (x: number, y: number) => number): Bitmap {
  const pixels = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[at++] = colourAt(x, y);
  return { width, height, pixels };
}

/** A pixel outside the bitmap is transparent. */
export function pixelOf({ width, height, pixels }: Bitmap, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x]!;
}

/** The box may reach beyond the bitmap. */
export function cropped(bitmap: Bitmap, box: Box): Bitmap {
  return bitmapOf(box, (x, y) => pixelOf(bitmap, box.x + x, box.y + y));
}

export function cleared(bitmap: Bitmap, box: Box): Bitmap {
  return bitmapOf(bitmap, (x, y) => (contains(box, { x, y }) ? 0 : pixelOf(bitmap, x, y)));
}

/** Transparent pixels leave what is under them. */
export function overlaid(under: Bitmap, over: Bitmap, at: Point): Bitmap {
  return bitmapOf(under, (x, y) => pixelOf(over, x - at.x, y - at.y) || pixelOf(under, x, y));
}

export function turnedBitmap(bitmap: Bitmap, turn: Turn): Bitmap {
  const { width, height } = bitmap;
  if (turn === 'flipX') return bitmapOf(bitmap, (x, y) => pixelOf(bitmap, width - 1 - x, y));
  if (turn === 'flipY') return bitmapOf(bitmap, (x, y) => pixelOf(bitmap, x, height - 1 - y));
  return bitmapOf({ width: height, height: width }, (x, y) => pixelOf(bitmap, y, height - 1 - x));
}

/** What leaves at one edge comes in at the other. */
export function rolled(bitmap: Bitmap, dx: number, dy: number): Bitmap {
  return bitmapOf(bitmap, (x, y) => pixelOf(bitmap, wrapped(x - dx, bitmap.width), wrapped(y - dy, bitmap.height)));
}
