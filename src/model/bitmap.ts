import { boxBetween, contains, type Box, type Point } from './geometry';
import { maskHas, maskWhere, type Mask } from './mask';
import type { Turn } from './turns';

/** One frame, or a part of one: palette indices, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

type Size = Pick<Box, 'width' | 'height'>;

export function areaOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

export function wrapped(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function bitmapOf({ width, height }: Size, colourAt: (x: number, y: number) => number): Bitmap {
  const pixels = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[at++] = colourAt(x, y);
  return { width, height, pixels };
}

/** Transparent outside it. */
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

/** It touches all four sides of the box between two corners. */
export function ellipseMask(from: Point, to: Point): Mask {
  const box = boxBetween(from, to);
  const reach = (place: number, extent: number): number => Math.abs(place + 0.5 - extent / 2);
  return maskWhere(box, (x, y) => {
    const [dx, dy] = [reach(x - box.x, box.width), reach(y - box.y, box.height)];
    // A radius a little short of the box keeps the smallest circles from being squares.
    const [across, down] = [dx / (box.width / 2 - 0.1), dy / (box.height / 2 - 0.1)];
    return dx < 1 || dy < 1 || across * across + down * down <= 1;
  });
}

/** The places of a mask that have a side open. */
export function rimOf(mask: Mask): Mask {
  const has = (x: number, y: number): boolean => maskHas(mask, x, y);
  return maskWhere(mask, (x, y) => has(x, y) && !(has(x - 1, y) && has(x + 1, y) && has(x, y - 1) && has(x, y + 1)));
}
