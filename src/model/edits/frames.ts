import { cropped, turnedBitmap, type Bitmap } from '../bitmap';
import { clamp, type Box } from '../geometry';
import { checkLimit } from '../limits';
import type { Sprite } from '../project';
import { Refusal } from '../refusal';
import type { Turn } from '../turns';
import { moveItem } from './lists';

export function frameOf({ width, height, frames }: Sprite, index: number): Bitmap {
  return { width, height, pixels: frames[index]! };
}

export function holdsOf({ frames, holds }: Sprite): readonly number[] {
  return holds ?? frames.map(() => 1);
}

function withFrames(sprite: Sprite, frames: Sprite['frames'], holds: readonly number[]): Sprite {
  checkLimit('frames', frames.length);
  const { holds: old, ...rest } = sprite;
  return { ...rest, frames, ...(holds.some((beats) => beats !== 1) && { holds }) };
}

/** Replaces a frame's pixels. If they are equal, it gives back the same sprite. */
export function withPixels(sprite: Sprite, index: number, pixels: Uint8Array): Sprite {
  const isSame = sprite.frames[index]!.every((colour, at) => colour === pixels[at]);
  return isSame ? sprite : { ...sprite, frames: sprite.frames.with(index, pixels) };
}

export function insertFrame(sprite: Sprite, after: number, kind: 'blank' | 'copy'): Sprite {
  const holds = holdsOf(sprite);
  const pixels = kind === 'copy' ? sprite.frames[after]! : new Uint8Array(sprite.width * sprite.height);
  return withFrames(sprite, sprite.frames.toSpliced(after + 1, 0, pixels), holds.toSpliced(after, 0, holds[after]!));
}

export function removeFrame(sprite: Sprite, index: number): Sprite {
  if (sprite.frames.length === 1) throw new Refusal('A sprite needs at least one frame.');
  return withFrames(sprite, sprite.frames.toSpliced(index, 1), holdsOf(sprite).toSpliced(index, 1));
}

export function reorderFrame(sprite: Sprite, from: number, to: number): Sprite {
  const frames = moveItem(sprite.frames, from, to);
  return frames === sprite.frames ? sprite : withFrames(sprite, frames, moveItem(holdsOf(sprite), from, to));
}

export function withHold(sprite: Sprite, index: number, beats: number): Sprite {
  checkLimit('hold', beats);
  const holds = holdsOf(sprite);
  return holds[index] === beats ? sprite : withFrames(sprite, sprite.frames, holds.with(index, beats));
}

function reshaped(sprite: Sprite, change: (frame: Bitmap) => Bitmap): Sprite {
  const frames = sprite.frames.map((_, index) => change(frameOf(sprite, index)));
  return { ...sprite, width: frames[0]!.width, height: frames[0]!.height, frames: frames.map(({ pixels }) => pixels) };
}

/** Crops or pads every frame to a box. The foot point stays on its pixel. */
export function resizeSprite(sprite: Sprite, box: Box): Sprite {
  checkLimit('spriteSide', Math.max(box.width, box.height));
  if (box.width === sprite.width && box.height === sprite.height) return sprite;
  const foot =
    sprite.foot &&
    ([clamp(sprite.foot[0] - box.x, 0, box.width), clamp(sprite.foot[1] - box.y, 0, box.height)] as const);
  return { ...reshaped(sprite, (frame) => cropped(frame, box)), ...(foot && { foot }) };
}

export function turnSprite(sprite: Sprite, turn: Turn): Sprite {
  return reshaped(sprite, (frame) => turnedBitmap(frame, turn));
}
