import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../model/cell';
import { intersection, type Box } from '../model/geometry';
import { memoize } from '../model/memo';
import type { Project, Sprite } from '../model/project';
import { DEFAULT_SCREEN, screenOf } from '../model/screen';
import { TICKS_PER_SECOND } from '../model/tuning';

/** A picture in palette indices. Drawing takes whole-number positions, and stays within `clip`. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** The same bytes, to write four at a time. */
  readonly words: DataView;
  clip: Box;
}

export function createSurface(width = DEFAULT_SCREEN[0], height = DEFAULT_SCREEN[1]): Surface {
  const pixels = new Uint8Array(width * height);
  return { width, height, pixels, words: new DataView(pixels.buffer), clip: { x: 0, y: 0, width, height } };
}

/** A surface for a project's game. The old one is used again if it has the right size. */
export function screenSurface(project: Project, old?: Surface): Surface {
  const { width, height } = screenOf(project);
  return old?.width === width && old.height === height ? old : createSurface(width, height);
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
  let beatsLeft = beat % holds.reduce((sum, beats) => sum + beats);
  return holds.findIndex((beats) => {
    beatsLeft -= beats;
    return beatsLeft < 0;
  });
}

export function frameAt(sprite: Sprite, tick: number): number {
  if (sprite.frames.length === 1) return 0;
  return frameOnBeat(sprite, Math.floor((tick * sprite.fps) / TICKS_PER_SECOND));
}

/** A sprite's size once flipped. */
export function flippedSize({ width, height }: Sprite, flips: number): [number, number] {
  return flips & FLIP_DIAGONAL ? [height, width] : [width, height];
}

/** Two words for each four pixels of a frame: their bytes, then a mask with 0xff in each byte that is transparent. */
const maskedWordsOf = memoize((frame: Uint8Array) => {
  const words = new DataView(frame.buffer, frame.byteOffset, frame.length);
  const masked = new Int32Array(frame.length / 2);
  for (let at = 0; at < masked.length; at += 2) {
    const word = words.getInt32(at * 2, true);
    // Adding 0x7f carries into a byte's top bit if any lower bit is set, so this is 1 in each byte that is not 0.
    const opaqueBytes = ((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101;
    masked[at] = word;
    masked[at + 1] = ~Math.imul(opaqueBytes, 0xff);
  }
  return masked;
});

/** The fast path, four pixels at a time. It is for most sprites: those not flipped, and not clipped at either side. */
function drawRows(surface: Surface, source: Uint8Array, width: number, x: number, y: number, rows: number): void {
  const masked = maskedWordsOf(source);
  const { words: screen, width: stride } = surface;
  const first = Math.max(0, surface.clip.y - y);
  let at = (first * width) >> 1;
  const last = (y + rows) * stride + x;
  for (let start = (y + first) * stride + x; start < last; start += stride) {
    const end = start + width;
    let to = start;
    // The loop is unrolled to a cell's 16 px, and reads all four words before it writes any. Both make it faster.
    for (; to + 16 <= end; to += 16, at += 8) {
      const a = (screen.getInt32(to, true) & masked[at + 1]!) | masked[at]!;
      const b = (screen.getInt32(to + 4, true) & masked[at + 3]!) | masked[at + 2]!;
      const c = (screen.getInt32(to + 8, true) & masked[at + 5]!) | masked[at + 4]!;
      const d = (screen.getInt32(to + 12, true) & masked[at + 7]!) | masked[at + 6]!;
      screen.setInt32(to, a, true);
      screen.setInt32(to + 4, b, true);
      screen.setInt32(to + 8, c, true);
      screen.setInt32(to + 12, d, true);
    }
    for (; to < end; to += 4, at += 2)
      screen.setInt32(to, (screen.getInt32(to, true) & masked[at + 1]!) | masked[at]!, true);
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
  const isFlipped = (flips & (FLIP_X | FLIP_Y | FLIP_DIAGONAL)) !== 0;
  const isWholeWidth = right - left === width;
  if (!tint && !isFlipped && isWholeWidth && width % 4 === 0) return drawRows(surface, source, width, x, y, bottom);
  // How far the source index moves for a step across and a step down the screen.
  const across = isTurned ? sprite.width : 1;
  const down = isTurned ? 1 : sprite.width;
  const step = flips & FLIP_X ? -across : across;
  const firstColumn = flips & FLIP_X ? width - 1 - left : left;
  for (let row = Math.max(0, clip.y - y); row < bottom; row++) {
    const sourceRow = flips & FLIP_Y ? height - 1 - row : row;
    let from = firstColumn * across + sourceRow * down;
    const start = (y + row) * surface.width + x;
    const end = start + right;
    for (let to = start + left; to < end; to++, from += step) {
      const colour = source[from]!;
      if (colour !== 0) pixels[to] = tint || colour;
    }
  }
}
