import { freeNameSource } from '../../model/ids';
import type { Project, Sprite } from '../../model/project';
import { seedFromText } from '../../model/random';

/** These are numbered in the order in which they were made, so their names change with any edit of the map. */
const NUMBERED_BY_ORDER = /^(merged|unseen)(-\d+)?$|-alt(-\d+)?$/;

function contentOf({ frames, flags, shape, material }: Sprite, { palette }: Project): number {
  const colours = frames.map((frame) => Array.from(frame, (index) => index && palette[index]).join(''));
  return seedFromText(JSON.stringify([colours, flags, shape?.slope, shape?.box, material]));
}

/** By id, what tells each sprite of an import in the next import of the same files: its name, or else its content. */
export function spriteKeys(part: Project): Map<number, string> {
  const freeKey = freeNameSource([], '#');
  return new Map(
    part.sprites.map((sprite) => {
      const key = NUMBERED_BY_ORDER.test(sprite.name) ? `content ${contentOf(sprite, part)}` : `name ${sprite.name}`;
      return [sprite.id, freeKey(`${key}.`)];
    }),
  );
}
