import { memoize } from './memo';
import type { PoseTable } from './poses';
import type { FootPoint, Sprite } from './project';

/** The point of a sprite that is put on the middle of its owner's feet. */
export function footOf({ foot, width, height }: Sprite): FootPoint {
  return foot ?? [width / 2, height];
}

/** The y just under the lowest pixel of any frame. */
const soleOf = memoize(({ frames, width, height }: Sprite): number => {
  const last = Math.max(...frames.map((frame) => frame.findLastIndex((colour) => colour !== 0)));
  return last < 0 ? height : Math.floor(last / width) + 1;
});

/**
 * As `footOf`, for a pose of the hero. Art is often drawn on a canvas with room to spare. So a pose with no foot point,
 * and of the same size as the form's idle one, stands as that does: on its foot point, or else on its lowest pixels.
 */
export function heroFootOf(poses: PoseTable, owner: string, sprite: Sprite): FootPoint {
  const idle = poses.get(owner)?.get('idle');
  if (sprite.foot || idle?.width !== sprite.width || idle.height !== sprite.height) return footOf(sprite);
  return idle.foot ?? [idle.width / 2, soleOf(idle)];
}
