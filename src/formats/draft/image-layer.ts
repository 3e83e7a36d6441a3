import { CELL, type Point } from '../../model/geometry';
import type { ImportJob } from '../job';
import type { Picture, Size } from '../picture/picture';
import { still, type LayerDraft, type Tile } from './draft';

const LEAVE = 'leave out';
const CUT = 'cut into tiles';

/** A picture behind a level takes many sprites and colours, so it is a guess that the designer can change. */
export function wantsImage(name: string, isCheap: boolean, job: ImportJob): boolean {
  return job.choose(`${name} (image)`, [LEAVE, CUT], isCheap ? CUT : LEAVE) === CUT;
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
  job: ImportJob,
): LayerDraft['paint'] {
  const { width, height } = tile.frames[0]!;
  const startsOf = (at: number, step: number, cells: number, isRepeated: boolean): number[] => {
    if (!isRepeated) return [at];
    const copies = Math.ceil((cells * CELL) / step) + 2;
    return Array.from({ length: copies }, (_, copy) => (at % step) + (copy - 1) * step);
  };
  const lefts = startsOf(place.x, width, level.width, repeats.across);
  const tops = startsOf(place.y, height, level.height, repeats.down);
  // Each copy is drawn into at least one cell, however small it is.
  job.budget.spend('placed', lefts.length * tops.length * CELL);
  return (placeTile) => tops.forEach((y) => lefts.forEach((x) => placeTile(tile, x, y, 0, 0)));
}
