import { CELL, clamp, type Point } from '../../model/geometry';
import { memoize } from '../../model/memo';
import type { Shape } from '../../model/shape';
import { boxOf, cornersOf, coverageOfPolygons, crossings, slopeOf } from '../guess/outline';
import { actsOf } from '../guess/tiles';
import type { ImportJob } from '../job';
import { hasFlagsOrMaterial } from '../meanings/meaning';
import type { Art, LevelDraft, SourceObject } from './draft';
import { UNSEEN, startColliding, type PaintedLayer } from './paint';
import type { TileImages } from './tile-images';

/** The cells of one row from `left` up to, but not including, `right`. With a shape, they are covered in part. */
type Run = readonly [row: number, left: number, right: number, shape?: Shape];

const hasGaps = memoize(({ frames }: Art) => frames[0]!.pixels.includes(0));

/** The first and the end of the cells whose middles lie between two px. If there is none, it is the nearest cell. */
function span(from: number, to: number): [number, number] {
  const first = Math.ceil(from / CELL - 0.5);
  const end = Math.floor(to / CELL + 0.5);
  const middle = Math.floor((from + to) / 2 / CELL);
  return first < end ? [first, end] : [middle, middle + 1];
}

function isThin({ box, points }: SourceObject): boolean {
  return !points && Math.min(box.width, box.height) < CELL * 0.75;
}

/** Boxes are drawn by hand, so their edges go to the nearest cells. Only one that is thinner than a cell keeps its thickness. */
function* runsInside(object: SourceObject, level: LevelDraft): Iterable<Run> {
  const { box, points } = object;
  const [top, bottom] = span(box.y, box.y + box.height);
  for (let row = Math.max(0, top); row < Math.min(level.height, bottom); row++) {
    const edges = points && bottom - top > 1 ? crossings(points, (row + 0.5) * CELL) : [box.x, box.x + box.width];
    for (let at = 0; at < edges.length; at += 2) {
      const [left, right] = span(edges[at]!, edges[at + 1]!);
      if (!isThin(object)) {
        yield [row, left, right];
        continue;
      }
      const stretched = box.width < box.height ? { y: row * CELL, height: CELL } : { x: left * CELL, width: CELL };
      const outline = cornersOf(right - left > 1 || bottom - top > 1 ? { ...box, ...stretched } : box);
      yield [row, left, right, boxOf(coverageOfPolygons([outline], { x: left * CELL, y: row * CELL }))];
    }
  }
}

/** A line is looked at a few times in each cell. */
function stepsAlong(from: Point, to: Point): number {
  return Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) * 4) / CELL);
}

function* pointsAlong(from: Point, to: Point): Iterable<Point> {
  const steps = stepsAlong(from, to);
  for (let step = 0.5; step < steps; step++)
    yield { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
}

/** A line is the surface of the ground, so one that runs between two rows takes the lower. */
function* runsAlong(points: readonly Point[], isGround: boolean): Iterable<Run> {
  for (const [index, to] of points.slice(1).entries()) {
    if (isGround && isSlanted(points[index]!, to)) continue;
    for (const { x, y } of pointsAlong(points[index]!, to))
      yield [Math.round(y / CELL), Math.floor(x / CELL), Math.floor(x / CELL) + 1];
  }
}

/** Steep enough to be a slope, and gentle enough to walk up. */
function isSlanted(from: Point, to: Point): boolean {
  const rise = Math.abs(to.y - from.y);
  const run = Math.abs(to.x - from.x);
  return rise >= CELL / 4 && rise >= run / 8 && rise <= run * 1.25;
}

/** A slope for each cell that a slanted edge passes through. */
function* slopesOf({ points = [], isClosed }: SourceObject): Iterable<Run> {
  for (const [index, from] of points.entries()) {
    const to = points[index + 1] ?? (isClosed ? points[0]! : from);
    if (!isSlanted(from, to)) continue;
    const bottom = Math.max(from.y, to.y) + CELL;
    const outline = isClosed ? points : [from, to, { x: to.x, y: bottom }, { x: from.x, y: bottom }];
    let last = '';
    for (const { x, y } of pointsAlong(from, to)) {
      const column = Math.floor(x / CELL);
      const row = Math.floor(y / CELL);
      if (last === `${column} ${row}`) continue;
      last = `${column} ${row}`;
      const covers = coverageOfPolygons([outline], { x: column * CELL, y: row * CELL });
      const slope = slopeOf(covers);
      if (slope ?? covers(CELL / 2, CELL / 2)) yield [row, column, column + 1, slope];
    }
  }
}

function spendOn(object: SourceObject, level: LevelDraft, { budget }: ImportJob): void {
  const { box, points = [], isClosed } = object;
  const cells = (pixels: number, most: number): number => clamp(Math.ceil(pixels / CELL) + 1, 1, most);
  const isLine = points.length > 0 && !isClosed;
  const rows = cells(box.height, level.height);
  if (!isLine) budget.spend('placed', rows * (cells(box.width, level.width) + points.length));
  if (isThin(object)) budget.spend('drawn', rows * CELL * CELL);
  points.forEach((from, index) => {
    const to = points[index + 1] ?? (isClosed ? points[0]! : from);
    if (isLine || isSlanted(from, to)) budget.spend('placed', stepsAlong(from, to) * CELL);
    const crossed = isSlanted(from, to) ? (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / CELL : 0;
    budget.spend('drawn', Math.ceil(crossed) * CELL * (CELL * 4 + points.length));
  });
}

/** Counts all the work of `markShapes` before any is done, so that too much is refused at once. */
export function spendOnShapes(level: LevelDraft, job: ImportJob): void {
  for (const object of level.objects) if (hasFlagsOrMaterial(object.meaning)) spendOn(object, level, job);
}

/**
 * Gives the meaning of each shape to the front tile of the cells under it, or to an unseen tile on `spare`.
 * Returns the objects that no tile shows: under them is nothing, or only a backdrop.
 */
export function markShapes(
  level: LevelDraft,
  layers: readonly PaintedLayer[],
  spare: PaintedLayer,
  images: TileImages,
  job: ImportJob,
): Set<SourceObject> {
  const { width, height } = level;
  const fixed = layers.filter(({ layer }) => layer.visible && layer.parallax === 1 && !layer.isImage).reverse();
  const unshown = new Set<SourceObject>();
  const shapes = level.objects.filter(({ meaning }) => hasFlagsOrMaterial(meaning));
  for (const object of shapes) {
    const acts = actsOf(object.meaning, job);
    const isLine = object.points && !object.isClosed;
    const isGround = object.meaning.behaviours.some((behaviour) => behaviour === 'solid' || behaviour === 'oneWay');
    const marked = new Set<number>();
    const mark = (at: number, shape: Shape | undefined): void => {
      const front = fixed.find(({ refs }) => refs[at]);
      if (front && hasGaps(images.get(front.refs[at]!))) unshown.delete(object);
      // A tile has one shape and one material, so it cannot take those of a second thing. An object with art brings its own.
      const isTaken = front?.collides && (front.forms.get(at) ?? (front.flags[at] && (shape ?? acts.material)));
      const target = !front || object.art || (isTaken && !marked.has(at)) ? spare : front;
      startColliding(target);
      const isShared = target.flags[at] && !marked.has(at);
      if (target === spare) spare.refs[at] = images.ofTile(UNSEEN);
      target.flags[at]! |= acts.flags;
      target.forms.set(at, {
        shape: isShared ? undefined : shape,
        material: acts.material ?? target.forms.get(at)?.material,
      });
      if (object.points) marked.add(at);
    };
    unshown.add(object);
    const whole = isLine ? runsAlong(object.points, isGround) : runsInside(object, level);
    for (const runs of [whole, isGround ? slopesOf(object) : []]) {
      for (const [row, left, right, shape] of runs) {
        const first = Math.max(0, left);
        const end = Math.min(width, right);
        if (row < 0 || row >= height || first >= end) continue;
        for (let at = row * width + first; at < row * width + end; at++) mark(at, acts.shape ?? shape);
      }
    }
  }
  return unshown;
}
