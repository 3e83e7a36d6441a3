import { clamp, type Point } from '../../model/geometry';
import type { Easing, Recipe } from './recipe';

/** How much of its thickness a limb has lost, by how far along it a point lies. Both run from 0 to 1. */
const TAPERS: Record<Easing, (along: number) => number> = {
  linear: (along) => along,
  early: (along) => along * (2 - along),
  late: (along) => along * along * along,
  smooth: (along) => along * along * (3 - 2 * along),
};

/** The share of its thickness that a limb keeps at its tip. */
const TIP = 0.25;

export function split(spine: readonly Point[], pieces: number): Point[] {
  const points = [spine[0]!];
  for (let index = 1; index < spine.length; index++) {
    const from = spine[index - 1]!;
    const to = spine[index]!;
    for (let piece = 1; piece <= pieces; piece++)
      points.push({ x: from.x + ((to.x - from.x) * piece) / pieces, y: from.y + ((to.y - from.y) * piece) / pieces });
  }
  return points;
}

function direction(from: Point, to: Point): Point {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const length = Math.sqrt(x * x + y * y) || 1;
  return { x: x / length, y: y / length };
}

/** The polygon around a polyline. It narrows where it would otherwise leave the grid. */
export function thicken(points: readonly Point[], halfWidth: number, { size, width, easing }: Recipe): Point[] {
  const last = points.length - 1;
  const left: Point[] = [];
  const right: Point[] = [];
  points.forEach((point, index) => {
    const before = index > 0 ? direction(points[index - 1]!, point) : direction(point, points[1]!);
    const after = index < last ? direction(point, points[index + 1]!) : before;
    const room = Math.min(size / 2 - Math.abs(point.x), point.y, size - point.y);
    const taper = 1 - (1 - TIP) * TAPERS[easing](index / last);
    const half = clamp(((halfWidth * width) / 100) * taper, 0, room);
    // The outline is offset at right angles to the mean of the two directions. At a sharp corner that mean is shorter, so
    // the limb narrows there.
    const x = (-(before.y + after.y) / 2) * half;
    const y = ((before.x + after.x) / 2) * half;
    left.push({ x: point.x + x, y: point.y + y });
    right.push({ x: point.x - x, y: point.y - y });
  });
  return left.concat(right.reverse());
}
