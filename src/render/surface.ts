import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../model/cell';
import { SCREEN_HEIGHT, SCREEN_WIDTH, intersection, type Box } from '../model/geometry';
import { memoize } from '../model/memo';
import type { Sprite } from '../model/project';
import { TICKS_PER_SECOND } from '../model/tuning';

/** A picture in palette indices. Drawing takes whole-number positions, and stays within `clip`. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  clip: Box;
}

export function createSurface(width = SCREEN_WIDTH, height = SCREEN_HEIGHT): Surface {
  return { width, height, pixels: new Uint8Array(width * height), clip: { x: 0, y: 0, width, height } };
}

export function withClip(surface: Surface, box: Box, draw: () => void): void {
  const outer = surface.clip;
  surface.clip = intersection(outer, box);
  draw();
  surface.clip = outer;
}

export function setPixel({ clip, pixels, width }: Surface, x: number, y: number, colour: number): void {
  if (x >= clip.x && y >= clip.y && x < clip.x + clip.width && y < clip.y + clip.height) pixels[y * width + x] = colour;
}

export function fillBox(surface: Surface, box: Box, colour: number): void {
  const { x, y, width, height } = intersection(surface.clip, box);
  if (width === 0) return;
  for (let row = y; row < y + height; row++)
    surface.pixels.fill(colour, row * surface.width + x, row * surface.width + x + width);
}

export function outlineBox(surface: Surface, { x, y, width, height }: Box, colour: number): void {
  fillBox(surface, { x, y, width, height: 1 }, colour);
  fillBox(surface, { x, y: y + height - 1, width, height: 1 }, colour);
  fillBox(surface, { x, y, width: 1, height }, colour);
  fillBox(surface, { x: x + width - 1, y, width: 1, height }, colour);
}

/** The frame that shows after this many beats of the sprite's rate. */
export function frameOnBeat({ frames, holds }: Sprite, beat: number): number {
  if (!holds) return beat % frames.length;
  let left = beat % holds.reduce((sum, beats) => sum + beats);
  return holds.findIndex((beats) => (left -= beats) < 0);
}

export function frameAt(sprite: Sprite, tick: number): number {
  return frameOnBeat(sprite, Math.floor((tick * sprite.fps) / TICKS_PER_SECOND));
}

/** A sprite's size once flipped. */
export function flippedSize({ width, height }: Sprite, flips: number): [number, number] {
  return flips & FLIP_DIAGONAL ? [height, width] : [width, height];
}

const wordsOf = memoize((bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length));

/** Four pixels at a time, for what most of a picture is made of: sprites that are unflipped and whole from side to side. */
function drawRows(surface: Surface, source: Uint8Array, width: number, x: number, y: number, rows: number): void {
  const [from, to] = [wordsOf(source), wordsOf(surface.pixels)];
  for (let row = Math.max(0, surface.clip.y - y); row < rows; row++) {
    const offset = (y + row) * surface.width + x - row * width;
    for (let at = row * width, end = at + width; at < end; at += 4) {
      const word = from.getInt32(at, true);
      // 0xff in each byte that is not transparent.
      const mask = Math.imul(((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101, 0xff);
      to.setInt32(at + offset, (to.getInt32(at + offset, true) & ~mask) | word, true);
    }
  }
}

/** Draws a frame with its top-left at x, y. A `tint` replaces every colour. */
export function drawSprite(
  surface: Surface,
  sprite: Sprite,
  frame: number,
  x: number,
  y: number,
  flips = 0,
  tint = 0,
): void {
  const source = sprite.frames[frame]!;
  const { clip, pixels } = surface;
  const isTurned = (flips & FLIP_DIAGONAL) !== 0;
  const width = isTurned ? sprite.height : sprite.width;
  const height = isTurned ? sprite.width : sprite.height;
  const left = Math.max(0, clip.x - x);
  const right = Math.min(width, clip.x + clip.width - x);
  const bottom = Math.min(height, clip.y + clip.height - y);
  if (left >= right) return;
  if (!tint && !(flips & (FLIP_X | FLIP_Y | FLIP_DIAGONAL)) && right - left === width && width % 4 === 0)
    return drawRows(surface, source, width, x, y, bottom);
  const across = isTurned ? sprite.width : 1;
  const down = isTurned ? 1 : sprite.width;
  const step = flips & FLIP_X ? -across : across;
  const firstColumn = (flips & FLIP_X ? width - 1 - left : left) * across;
  for (let row = Math.max(0, clip.y - y); row < bottom; row++) {
    let from = firstColumn + (flips & FLIP_Y ? height - 1 - row : row) * down;
    const start = (y + row) * surface.width + x;
    for (let to = start + left, end = start + right; to < end; to++, from += step) {
      const colour = source[from]!;
      if (colour !== 0) pixels[to] = tint || colour;
    }
  }
}
