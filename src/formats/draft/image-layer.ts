import { CELL, type Point } from '../../model/geometry';
import type { Guess, Job } from '../job';
import type { Picture, Size } from '../picture/picture';
import { still, type LayerDraft, type Tile } from './draft';

const LEAVE = 'leave out';
const CUT = 'cut into tiles';

/** A picture behind a level takes many sprites and colours, so the designer has a say. */
export function wantsImage(about: Pick<Guess, 'key' | 'label' | 'file'>, isCheap: boolean, job: Job): boolean {
  const guess = { ...about, key: `image ${about.key}`, label: `${about.label} (image)` };
  return job.guess({ ...guess, section: 'Layers', options: [LEAVE, CUT], choice: isCheap ? CUT : LEAVE }) === CUT;
}

export function wholeImage(picture: Picture, name: string): Tile {
  return { ...still(picture), name, group: name, flags: 0, order: 0 };
}

/** Paints it at a place in px, and again across and down a level of this many cells where it repeats. */
export function imagePainter(
  tile: Tile,
  place: Point,
  repeats: { readonly across: boolean; readonly down: boolean },
  level: Size,
  job: Job,
): LayerDraft['paint'] {
  const { width, height } = tile.frames[0]!;
  const startsOf = (at: number, step: number, cells: number, isRepeated: boolean): number[] =>
    isRepeated
      ? Array.from({ length: Math.ceil((cells * CELL) / step) + 2 }, (_, n) => (at % step) + (n - 1) * step)
      : [at];
  const lefts = startsOf(place.x, width, level.width, repeats.across);
  const tops = startsOf(place.y, height, level.height, repeats.down);
  // Each copy is drawn into at least one cell, however small it is.
  job.budget.spend('placed', lefts.length * tops.length * CELL);
  return (put) => tops.forEach((y) => lefts.forEach((x) => put(tile, x, y, 0, 0)));
}
