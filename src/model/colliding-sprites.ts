import { spriteOf } from './cell';
import { EMPTY_CHUNK, type Chunk } from './grid';
import { memoize } from './memo';
import type { Level } from './project';

const spritesInBand = memoize((band: readonly Chunk[]): number[] => {
  const found = new Set<number>();
  let previous = 0;
  for (const chunk of band) {
    if (chunk === EMPTY_CHUNK) continue;
    for (const tile of chunk) {
      if (tile !== previous) found.add(spriteOf(tile));
      previous = tile;
    }
  }
  return [...found];
});

/** The ids of the sprites that are painted on a level's colliding layers. */
export function collidingSpritesIn({ layers }: Level): number[] {
  return [...new Set(layers.flatMap(({ collides, cells }) => (collides ? cells.bands.flatMap(spritesInBand) : [])))];
}
