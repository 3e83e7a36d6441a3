// An entity has no flips, turns or scale, so those of the source's object are baked into its art.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../model/cell';
import { wrapped, type Size } from '../../model/geometry';
import { memoize } from '../../model/memo';
import { getOrCreate } from '../get-or-create';
import type { ImportJob } from '../job';
import { flipped } from '../picture/picture';
import type { Tile } from './draft';
import { resized } from './tiles';

/** Clockwise. */
const QUARTER_TURNS = [0, FLIP_DIAGONAL | FLIP_X, FLIP_X | FLIP_Y, FLIP_DIAGONAL | FLIP_Y];
/** In px. A picture that is stretched further is a backdrop, which would cost more than it is worth. */
const LONGEST_SIDE = 1024;

/** Objects past this many stretched pixels go without art, since each may have a size of its own. */
const MOST_PIXELS = 4_000_000;

/** Each copy is made once, so that objects that look alike share a sprite. */
const copiesOf = memoize((_tile: Tile) => new Map<string, Tile>());

export function flippedTile(tile: Tile, flips: number): Tile {
  if (flips === 0) return tile;
  const flip = (): Tile => ({ ...tile, id: undefined, frames: tile.frames.map((frame) => flipped(frame, flips)) });
  return getOrCreate(copiesOf(tile), `flips ${flips}`, flip);
}

export function stretchedTile(tile: Tile, to: Size, flips: number, turns: number, job: ImportJob): Tile | undefined {
  const size = { width: Math.round(to.width), height: Math.round(to.height) };
  const isUsable = [size.width, size.height].every((side) => side >= 1 && side <= LONGEST_SIDE);
  if (!isUsable) return undefined;
  const turned = flippedTile(flippedTile(tile, flips), QUARTER_TURNS[wrapped(turns, 4)] ?? 0);
  const { width, height } = turned.frames[0]!;
  if (width === size.width && height === size.height) return turned;
  const key = `size ${size.width} ${size.height}`;
  if (!copiesOf(turned).has(key)) {
    const stretched = job.once('stretched', () => ({ pixels: 0 }));
    stretched.pixels += size.width * size.height * turned.frames.length;
    if (stretched.pixels > MOST_PIXELS)
      return void job.note('Some objects or tiles have no picture, as too many are stretched.');
    copiesOf(turned).set(key, { ...turned, frames: turned.frames.map((frame) => resized(frame, size, job)) });
  }
  return copiesOf(turned).get(key);
}
