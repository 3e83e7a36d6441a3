import type { Point } from '../../model/geometry';

/** What a pixel of a frame holds. */
export const INK = { none: 0, body: 1, limb: 2 } as const;

/** How near to a limb's point a pixel's centre must be, in px. */
const NEAR = 0.5;

/** A square of pixels that is the same on both sides of its middle column. */
export class MirroredPixels {
  constructor(
    readonly size: number,
    readonly pixels = new Uint8Array(size * size),
  ) {}

  /** `x` counts from the axis, either way. */
  set(x: number, row: number, ink: number): void {
    const { size, pixels } = this;
    const middle = size >> 1;
    if (Math.abs(x) > middle || row < 0 || row >= size) throw new RangeError('An invader has outgrown its grid.');
    pixels[row * size + middle - x] = ink;
    pixels[row * size + middle + x] = ink;
  }

  /** By winding number, so that a limb that folds over itself has no hole. */
  fill(polygon: readonly Point[], ink: number): void {
    for (let row = 0; row < this.size; row++) {
      const y = row + 0.5;
      const crossings: { x: number; winding: number }[] = [];
      let from = polygon.at(-1)!;
      for (const to of polygon) {
        const crossesRow = from.y <= y !== to.y <= y;
        if (crossesRow) {
          const x = from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
          crossings.push({ x, winding: to.y > y ? 1 : -1 });
        }
        from = to;
      }
      crossings.sort((a, b) => a.x - b.x);
      let winding = 0;
      for (let index = 1; index < crossings.length; index++) {
        const start = crossings[index - 1]!;
        winding += start.winding;
        if (winding === 0) continue;
        for (let x = Math.ceil(start.x); x <= crossings[index]!.x; x++) this.set(x, row, ink);
      }
    }
  }

  dot(points: readonly Point[], ink: number): void {
    for (const { x, y } of points) {
      const across = Math.round(x) - x;
      const down = Math.floor(y) + 0.5 - y;
      if (across * across + down * down <= NEAR * NEAR) this.set(Math.round(x), Math.floor(y), ink);
    }
  }

  /** Only the pixels that are joined to the axis at this row, by sides or corners. */
  pieceAt(row: number): MirroredPixels {
    const { size, pixels } = this;
    const piece = new Uint8Array(pixels.length);
    const queue = [row * size + (size >> 1)];
    for (const at of queue) {
      const x = at % size;
      const y = Math.floor(at / size);
      for (let nearY = Math.max(0, y - 1); nearY <= y + 1 && nearY < size; nearY++) {
        for (let nearX = Math.max(0, x - 1); nearX <= x + 1 && nearX < size; nearX++) {
          const near = nearY * size + nearX;
          if (piece[near] || !pixels[near]) continue;
          piece[near] = pixels[near];
          queue.push(near);
        }
      }
    }
    return new MirroredPixels(size, piece);
  }
}
