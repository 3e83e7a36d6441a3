import { CELL, type Point } from '../../model/geometry';
import { SHAPE_ROLES } from '../guess/objects';
import type { ImportJob } from '../job';
import type { LevelDraft, SourceObject } from './draft';
import type { PaintedLayer } from './paint';

/** The cells of one row from `left` up to, but not including, `right`. */
type Run = readonly [row: number, left: number, right: number];

/** The first and the end of the cells whose middles lie between two px. If there is none, it is the nearest cell. */
function span(from: number, to: number): [number, number] {
  const first = Math.ceil(from / CELL - 0.5);
  const end = Math.floor(to / CELL + 0.5);
  const middle = Math.floor((from + to) / 2 / CELL);
  return first < end ? [first, end] : [middle, middle + 1];
}

/** Where the edges from each point to the next cross a height, from the left. */
function crossings(points: readonly Point[], y: number): number[] {
  const found = points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length]!;
    const isOnOneSide = from.y <= y === to.y <= y;
    return isOnOneSide ? [] : from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
  });
  return found.sort((a, b) => a - b);
}

function* runsInside({ box, points }: SourceObject, height: number, job: ImportJob): Iterable<Run> {
  const [top, bottom] = span(box.y, box.y + box.height);
  for (let row = Math.max(0, top); row < Math.min(height, bottom); row++) {
    job.budget.spend('placed', points?.length ?? 1);
    const edges = points && bottom - top > 1 ? crossings(points, (row + 0.5) * CELL) : [box.x, box.x + box.width];
    for (let at = 0; at < edges.length; at += 2) yield [row, ...span(edges[at]!, edges[at + 1]!)];
  }
}

/** A line is the surface of the ground, so one that runs between two rows takes the lower. */
function* runsAlong(points: readonly Point[], job: ImportJob): Iterable<Run> {
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index]!;
    const steps = Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) * 2) / CELL);
    job.budget.spend('placed', steps * CELL);
    for (let step = 0.5; step < steps; step++) {
      const column = Math.floor((from.x + ((to.x - from.x) * step) / steps) / CELL);
      yield [Math.round((from.y + ((to.y - from.y) * step) / steps) / CELL), column, column + 1];
    }
  }
}

/** An object never becomes a tile, so a shape gives its behaviour to the tiles under it: in each cell, the front one. */
export function markShapes(
  { objects, width, height }: LevelDraft,
  layers: readonly PaintedLayer[],
  job: ImportJob,
): void {
  const fixed = layers.filter(({ layer }) => layer.visible && layer.parallax === 1).reverse();
  for (const object of objects) {
    const behaviour = SHAPE_ROLES.get(object.role);
    if (!behaviour) continue;
    const flag = job.flagFor(behaviour);
    const runs = object.points && !object.isClosed ? runsAlong(object.points, job) : runsInside(object, height, job);
    for (const [row, left, right] of runs) {
      const first = Math.max(0, left);
      const end = Math.min(width, right);
      if (row < 0 || row >= height || first >= end) continue;
      job.budget.spend('placed', end - first);
      for (let at = row * width + first; at < row * width + end; at++) {
        const front = fixed.find(({ refs }) => refs[at]);
        if (front) {
          front.flags[at]! |= flag;
          front.collides = true;
        } else {
          job.note('Shapes act only where a tile lies under them, and these have gaps', object.kind);
        }
      }
    }
  }
}
