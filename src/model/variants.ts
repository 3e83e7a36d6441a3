import { mapChanged } from './edits/lists';
import { checkLimit } from './limits';
import type { ColourSwaps, Sprite } from './project';

/** What each palette index becomes. */
export function swapTable(swaps: ColourSwaps): Uint8Array {
  const table = Uint8Array.from({ length: 256 }, (_, index) => index);
  for (const [from, to] of swaps) table[from] = to;
  return table;
}

export function swapsOf(table: Uint8Array): ColourSwaps {
  return [...table.entries()].filter(([from, to]) => from !== 0 && from !== to);
}

/** Frames in which no pixel changes stay the same objects. */
export function recoloured(frames: Sprite['frames'], table: Uint8Array): Sprite['frames'] {
  return mapChanged(frames, (frame) =>
    frame.some((index) => table[index] !== index) ? frame.map((index) => table[index]!) : frame,
  );
}

/** The swaps that turn one sprite's pixels into another's of the same shape, if any do. */
export function swapsBetween(source: Sprite, frames: Sprite['frames']): ColourSwaps | undefined {
  const table = swapTable([]);
  source.frames.forEach((frame, index) => frame.forEach((from, at) => from && (table[from] = frames[index]![at]!)));
  const fits = source.frames.every((frame, index) => frame.every((from, at) => table[from] === frames[index]![at]));
  return fits ? swapsOf(table) : undefined;
}

/** Makes a variant an ordinary sprite, which keeps the pixels that it shows. */
export function detached<Kind extends Omit<Sprite, 'id'>>(sprite: Kind): Omit<Kind, 'variant'> {
  const { variant, ...own } = sprite;
  return own;
}

function derived(sprite: Sprite, source: Sprite, oldSource?: Sprite): Sprite {
  const { holds, ...own } = sprite;
  const table = swapTable(sprite.variant!.swaps);
  // A stroke changes one frame, and the others stay shared with the history.
  const frames = source.frames.map((frame, index) =>
    frame === oldSource?.frames[index] ? sprite.frames[index]! : recoloured([frame], table)[0]!,
  );
  const { width, height, fps } = source;
  return { ...own, width, height, fps, frames, ...(source.holds && { holds: source.holds }) };
}

/** Gives variants the size, timing and recoloured pixels of their sources. One whose source and swaps are as `before` is not made again. */
export function withVariantsDerived(sprites: readonly Sprite[], before: readonly Sprite[] = []): readonly Sprite[] {
  const sourceIds = new Set<number>();
  for (const { variant } of sprites) if (variant) sourceIds.add(variant.of);
  if (sourceIds.size === 0) return sprites;
  const byId = (all: readonly Sprite[]): Map<number, Sprite> =>
    new Map(all.filter(({ id, variant }) => variant ?? sourceIds.has(id)).map((sprite) => [sprite.id, sprite]));
  const now = byId(sprites);
  const old = byId(before);
  const pixelsOf = ({ width, height, frames }: Sprite): number => width * height * frames.length;
  // A variant costs one line of the file, so a small file could otherwise ask for any amount of memory.
  checkLimit(
    'variantPixels',
    sprites.reduce((sum, { variant }) => sum + (variant ? pixelsOf(now.get(variant.of)!) : 0), 0),
  );
  return mapChanged(sprites, (sprite) => {
    if (!sprite.variant) return sprite;
    const source = now.get(sprite.variant.of)!;
    const oldSource = old.get(sprite.id)?.variant === sprite.variant ? old.get(source.id) : undefined;
    return source === oldSource ? sprite : derived(sprite, source, oldSource);
  });
}
