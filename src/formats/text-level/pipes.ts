import { CELL, type Point } from '../../model/geometry';
import { PIPES } from './legend';
import { forEachCell, type TextGrid } from './text-grid';

type Side = 'left' | 'right' | 'narrow';

export interface PipeCell extends Point {
  readonly side: Side;
  /** The row of its pipe's mouth. */
  readonly top: number;
  readonly sprite: string;
}

const EXPLICIT_SIDES: Readonly<Record<string, Side>> = { '<': 'left', '[': 'left', '>': 'right', ']': 'right' };

/** Pairs pipe cells from the left, so that touching pipes stay apart. A pipe keeps its columns on the way down. */
export function shapePipes(grid: TextGrid): PipeCell[] {
  const cells = new Map<number, PipeCell>();
  const shaped = (x: number, y: number): PipeCell | undefined => (x < 0 ? undefined : cells.get(y * grid.width + x));

  const sideAt = (x: number, y: number): Side => {
    if (shaped(x - 1, y)?.side === 'left') return 'right';
    const next = grid.at(x + 1, y);
    if (!PIPES.includes(next) || EXPLICIT_SIDES[next] === 'left') return 'narrow';
    const above = shaped(x, y - 1)?.side;
    const aboveNext = shaped(x + 1, y - 1)?.side;
    // If the next column belongs to a taller pipe, this one is left with a single column.
    const isNextTaken = aboveNext === 'left' && PIPES.includes(grid.at(x + 2, y));
    return isNextTaken || (above === 'right' && aboveNext) ? 'narrow' : 'left';
  };

  forEachCell(grid, (character, x, y) => {
    if (!PIPES.includes(character)) return;
    const side = EXPLICIT_SIDES[character] ?? sideAt(x, y);
    const top = '<>'.includes(character) ? y : (shaped(x, y - 1)?.top ?? y);
    const isMouth = top === y && !'[]'.includes(character);
    cells.set(y * grid.width + x, { x, y, side, top, sprite: isMouth ? `pipe-top-${side}` : `pipe-${side}` });
  });
  return [...cells.values()];
}

/** From a pipe's cell to the left of a snapper, which is two cells wide. */
const SNAPPER_SHIFT: Record<Side, number> = { left: 0, right: -CELL, narrow: -CELL / 2 };

/** In px: one on the mouth of each pipe that has a `T` anywhere. */
export function snapperPlaces(grid: TextGrid, pipes: readonly PipeCell[]): Point[] {
  const places = pipes
    .filter(({ x, y }) => grid.at(x, y) === 'T')
    .map(({ x, side, top }) => ({ x: x * CELL + SNAPPER_SHIFT[side], y: (top - 1) * CELL }));
  return [...new Map(places.map((place) => [`${place.x},${place.y}`, place])).values()];
}
