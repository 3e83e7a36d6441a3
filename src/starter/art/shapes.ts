import { CLEAR, compose, paint, type Picture, type Placed } from './picture';

type Point = readonly [x: number, y: number];
type Ball = readonly [x: number, y: number, radius: number];

/**
 * Overlapping balls, the last in front, as for a cloud or a far tree.
 * `ramp` is the inks of the lit cap, the body and the underside.
 */
export function shadedBalls(width: number, height: number, ramp: string, balls: readonly Ball[]): Picture {
  const layers = balls.map(([centreX, centreY, radius]): Placed => {
    const within = (x: number, y: number): boolean => x * x + y * y < radius * radius;
    const ball = paint(radius * 2, radius * 2, (column, row) => {
      const x = column - radius + 0.5;
      const y = row - radius + 0.5;
      if (!within(x, y)) return CLEAR;
      if (within(x + radius / 6, y + radius / 2)) return ramp.charAt(0);
      const isBody = within(x + 1, y + radius / 5) || y < 0;
      return ramp.charAt(isBody ? 1 : 2);
    });
    return [ball, centreX - radius, centreY - radius];
  });
  return compose(width, height, ...layers);
}

/** The height at `x` of the line through the points, which run from left to right. */
function lineAt(points: readonly Point[], x: number): number {
  const next = points.findIndex(([pointX]) => pointX > x);
  const from = points[next - 1];
  const to = points[next];
  if (!from || !to) return Infinity;
  return Math.round(from[1] + ((to[1] - from[1]) * (x - from[0])) / (to[0] - from[0]));
}

/** The land under a skyline that is written as "x,y x,y ...". `depth` counts pixels down from the skyline. */
export function ridge(skyline: string, ink: (x: number, y: number, depth: number) => string, height = 64): Picture {
  const points = skyline.split(' ').map((point): Point => [parseInt(point), Number(point.split(',')[1])]);
  const tops = Array.from({ length: 64 }, (_, x) => lineAt(points, x));
  return paint(64, height, (x, y) => {
    const depth = y - (tops[x] ?? Infinity);
    return depth < 0 ? CLEAR : ink(x, y, depth);
  });
}

/** Four frames in which each row slides sideways by `speed(row)` pixels a frame. */
export function flowing(source: Picture, speed: (row: number) => number): Picture[] {
  return [0, 1, 2, 3].map((frame) =>
    source.map((row, y) => {
      const shift = (frame * speed(y)) % row.length;
      return row.slice(shift) + row.slice(0, shift);
    }),
  );
}
