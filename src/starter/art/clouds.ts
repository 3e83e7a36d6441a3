import { compose, recolour, type Picture } from './picture';
import { shadedBalls } from './shapes';

/** Rounds off the flat base where the balls were cut. */
function withBase(cloud: Picture, width: number, height: number): Picture {
  const base = recolour(cloud.slice(-1), '6', 'Q').map((row) => row.replace(/Q(Q*)Q/, '.$1.'));
  return compose(width, height, [[...cloud, ...base], 0, height - cloud.length - 1]);
}

export const CLOUD = withBase(
  shadedBalls(48, 27, '6QQ', [
    [32, 15, 8],
    [20, 12, 11],
    [41, 23, 6],
    [8, 22, 7],
    [31, 24, 8],
    [18, 25, 7],
  ]),
  48,
  32,
);

export const SMALL_CLOUD = withBase(
  shadedBalls(32, 15, '6QQ', [
    [14, 8, 8],
    [23, 10, 6],
    [6, 12, 5],
    [28, 13, 4],
    [16, 15, 6],
  ]),
  32,
  16,
);
