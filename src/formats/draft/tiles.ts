import { CELL } from '../../model/geometry';
import { getOrCreate } from '../get-or-create';
import type { ImportJob } from '../job';
import { channelsOf, recolour, rescaled, rgba, times, type Colour, type Picture, type Size } from '../picture/picture';
import type { Tile } from './draft';

export const WHITE = 0xffffffff;

/** Px of ours for each px of the source, across and down. */
export type Scale = readonly [number, number];

/** One cell of the source becomes one of ours. */
export function scaleFor({ width, height }: Size, job: ImportJob): Scale {
  if (width !== CELL || height !== CELL) job.note(`Cells of ${width}x${height} px were rescaled to ${CELL}x${CELL}.`);
  return [CELL / width, CELL / height];
}

export function scaledSize({ width, height }: Size, [across, down]: Scale): Size {
  return { width: Math.max(1, Math.round(width * across)), height: Math.max(1, Math.round(height * down)) };
}

export function resized(picture: Picture, size: Size, { budget }: ImportJob): Picture {
  budget.spend('drawn', size.width * size.height);
  return rescaled(picture, size);
}

/** An opacity from 0 to 1 as a white tint with that alpha, rounded as Tiled rounds it. */
export function opacityTint(opacity: number): Colour {
  return rgba(255, 255, 255, (Math.floor(Math.min(1, Math.max(0, opacity)) * 256) * 255) >> 8);
}

export function multiplied(colour: Colour, tint: Colour): Colour {
  const [r, g, b, a] = channelsOf(colour);
  const by = channelsOf(tint);
  return rgba(times(r, by[0]), times(g, by[1]), times(b, by[2]), times(a, by[3]));
}

/** Returns a function that multiplies a tile's colours and alpha by a tint. It makes each tinted tile only once. */
export function tinter(job: ImportJob): (tile: Tile, tint: Colour) => Tile {
  const made = job.once('tinted', () => new Map<Tile, Map<Colour, Tile>>());
  return (tile, tint) => {
    if (tint === WHITE) return tile;
    const tints = getOrCreate(made, tile, () => new Map<Colour, Tile>());
    if (!tints.has(tint)) {
      job.budget.spend('drawn', tile.frames.length * tile.frames[0]!.pixels.length);
      const frames = tile.frames.map((frame) => recolour(frame, (colour) => colour && multiplied(colour, tint)));
      tints.set(tint, { ...tile, frames, name: `${tile.name}-tinted` });
    }
    return tints.get(tint)!;
  };
}

/** More than four times the sprites that a project can hold, so that a sheet of tiny, blank tiles costs little. */
const MOST_SPARE = 20_000;

export function* spareTiles(
  count: number,
  tileAt: (index: number) => Tile | undefined,
  job: ImportJob,
): Iterable<Tile> {
  for (let index = 0; index < Math.min(count, MOST_SPARE); index++) {
    const tile = tileAt(index);
    if (tile) yield tile;
  }
  if (count > MOST_SPARE)
    job.note(`Unused tiles past a tileset's first ${MOST_SPARE.toLocaleString('en')} were left out.`);
}
