import { clamp, type Point } from '../../model/geometry';
import { cosine, sine } from '../../model/sine';
import type { SeededRandom } from '../seeded-random';
import { randomFor, type Recipe } from './recipe';

// Points are in px, with x from the axis and y from the top. Only the left half is built; the right is its mirror.

interface Limb {
  readonly kind: 'tentacle' | 'horn';
  /** Its polyline in each of the two frames, from the body outwards. */
  readonly spines: readonly [readonly Point[], readonly Point[]];
  /** Half of its thickness at the body, in px. */
  readonly halfWidth: number;
}

export interface Skeleton {
  readonly centre: Point;
  /** The top point, the side points in order of height, and the bottom point. */
  readonly body: readonly Point[];
  readonly limbs: readonly Limb[];
}

/** Lengths below are in px at this size, and grow with the grid. */
const BASE_SIZE = 15;
/** How near the middle tentacle may come to a side one. */
const TENTACLE_GAP = 2.2;

interface Grid {
  readonly size: number;
  readonly unit: number;
}

/** Keeps a point on the centres of the grid's pixels, and `gap` from the axis. */
function inside({ size }: Grid, { x, y }: Point, gap: number): Point {
  return { x: clamp(x, 0.5 - size / 2, -gap), y: clamp(y, 0.5, size - 0.5) };
}

function growBody(random: SeededRandom, { unit }: Grid, centre: Point): Point[] {
  const top = centre.y - random.between(2.2, 3.6) * unit;
  const bottom = centre.y + random.between(2.2, 3.8) * unit;
  const count = random.pick([1, 2, 2, 3, 3, 3, 4, 4, 5]);
  const widest = Math.floor(random.between(0, count));
  // Each point has its own band of heights. That orders them, and keeps the body from being a sliver.
  const sides = Array.from({ length: count }, (_, index) => {
    const reach = index === widest ? random.between(4.6, 7) : random.between(2.8, 5.6);
    const placeInBand = count === 1 ? random.between(0.45, 0.9) : random.between(0, 1);
    return { x: -reach * unit, y: top + ((bottom - top) * (index + placeInBand)) / count };
  });
  return [{ x: 0, y: top }, ...sides, { x: 0, y: bottom }];
}

/** Angles are in degrees from straight down, positive away from the axis. */
function walk(grid: Grid, from: Point, length: number, angles: readonly number[], gap: number): Point[] {
  const points = [from];
  const stride = length / angles.length;
  for (const angle of angles) {
    const { x, y } = points.at(-1)!;
    const next = { x: x - sine(angle / 360) * stride, y: y + cosine(angle / 360) * stride };
    points.push(inside(grid, next, gap));
  }
  return points;
}

/** How much of a swing the tip takes, and then the point before it. */
const SWING_SHARES = [1, 0.35];

/** For the second frame, the last two points swing sideways. Against an edge they swing the other way. */
function limbOf(kind: Limb['kind'], grid: Grid, spine: Point[], halfWidth: number, swing: number, gap: number): Limb {
  const tip = spine.at(-1)!;
  const room = (by: number): number => Math.abs(inside(grid, { x: tip.x + by, y: tip.y }, gap).x - tip.x);
  const by = room(swing) < 0.7 * room(-swing) ? -swing : swing;
  const swung = spine.map((point, index) => {
    const pointsFromTip = spine.length - 1 - index;
    const share = index === 0 ? 0 : (SWING_SHARES[pointsFromTip] ?? 0);
    return share ? inside(grid, { x: point.x + by * share, y: point.y }, gap) : point;
  });
  return { kind, spines: [spine, swung], halfWidth: halfWidth * grid.unit };
}

function swingOf(random: SeededRandom, { unit }: Grid, low: number, high: number): number {
  return random.pick([-1, 1]) * Math.max(1, random.between(low, high) * unit);
}

function isNear(point: Point, { spines }: Limb, distance: number): boolean {
  return spines.some((spine) =>
    spine.slice(1).some(({ x, y }) => Math.abs(x - point.x) < distance && Math.abs(y - point.y) < distance),
  );
}

function growTentacles(random: SeededRandom, grid: Grid, body: readonly Point[]): Limb[] {
  const { size, unit } = grid;
  const lowest = body.at(-2)!;
  const bottom = body.at(-1)!;
  // The root lies a little inside the body, so that the two always join.
  const root = { x: lowest.x * 0.78, y: lowest.y - 0.3 * unit };
  const angles = [random.between(-5, 55), random.between(-35, 45), random.between(-65, 65)];
  const gap = Math.max(1, 1.4 * unit);
  const spine = walk(grid, root, (size - root.y) * random.between(0.85, 1.15), angles, gap);
  const side = limbOf('tentacle', grid, spine, random.between(0.8, 1.35), swingOf(random, grid, 1.3, 2.2), gap);
  if (!random.chance(0.6)) return [side];

  const start = { x: 0, y: bottom.y - 0.6 * unit };
  const bends = [random.between(0, 45), random.between(-10, 35), random.between(-20, 40)];
  const whole = walk(grid, start, (size - start.y) * random.between(0.6, 0.95), bends, 0);
  const stop = whole.findIndex((point, index) => index > 0 && isNear(point, side, Math.max(2, TENTACLE_GAP * unit)));
  const middle = stop < 0 ? whole : whole.slice(0, stop);
  return middle.length < 2 ? [side] : [side, limbOf('tentacle', grid, middle, random.between(0.5, 0.8), unit, 0)];
}

function growHorns(random: SeededRandom, grid: Grid, top: Point): Limb {
  const root = { x: 0, y: top.y + 0.9 * grid.unit };
  const angles = [random.between(105, 140), random.between(115, 165), random.between(110, 190)];
  const spine = walk(grid, root, root.y * random.between(1, 1.5), angles, 1);
  return limbOf('horn', grid, spine, random.between(0.6, 1.2), swingOf(random, grid, 0.8, 1.3), 1);
}

export function growSkeleton(recipe: Recipe): Skeleton {
  const grid = { size: recipe.size, unit: recipe.size / BASE_SIZE };
  const centre = { x: 0, y: recipe.size * 0.46 };
  const body = growBody(randomFor(recipe, 'body'), grid, centre);
  const tentacles = growTentacles(randomFor(recipe, 'tentacles'), grid, body);
  return { centre, body, limbs: [...tentacles, growHorns(randomFor(recipe, 'horns'), grid, body[0]!)] };
}
