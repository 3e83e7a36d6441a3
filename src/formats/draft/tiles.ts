import { CELL } from '../../model/geometry';
import type { Job } from '../job';
import { channelsOf, recolour, rescaled, rgba, times, type Colour, type Picture, type Size } from '../picture/picture';
import type { Tile } from './draft';

export const WHITE = 0xffffffff;

/** Px of ours for each px of the source, across and down. */
export type Scale = readonly [number, number];

/** One cell of the source becomes one of ours. */
export function scaleFor({ width, height }: Size, job: Job): Scale {
  if (width !== CELL || height !== CELL) job.note(`Cells of ${width}x${height} px were rescaled to ${CELL}x${CELL}.`);
  return [CELL / width, CELL / height];
}

export function scaledSize({ width, height }: Size, [across, down]: Scale): Size {
  return { width: Math.max(1, Math.round(width * across)), height: Math.max(1, Math.round(height * down)) };
}

export function resized(picture: Picture, size: Size, { budget }: Job): Picture {
  budget.spend('drawn', size.width * size.height);
  return rescaled(picture, size);
}

/** What an opacity from 0 to 1 comes to in Tiled, as a tint. */
export function fade(opacity: number): Colour {
  return rgba(255, 255, 255, (Math.floor(Math.min(1, Math.max(0, opacity)) * 256) * 255) >> 8);
}

export function multiplied(colour: Colour, tint: Colour): Colour {
  const [r, g, b, a] = channelsOf(colour);
  const by = channelsOf(tint);
  return rgba(times(r, by[0]), times(g, by[1]), times(b, by[2]), times(a, by[3]));
}

/** Gives a tile with its colours and alpha multiplied, and the same one each time. */
export function tinter(job: Job): (tile: Tile, tint: Colour) => Tile {
  const made = job.once('tinted', () => new Map<Tile, Map<Colour, Tile>>());
  return (tile, tint) => {
    if (tint === WHITE) return tile;
    const tints = made.get(tile) ?? made.set(tile, new Map()).get(tile)!;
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

export function* spareTiles(count: number, tileAt: (index: number) => Tile | undefined, job: Job): Iterable<Tile> {
  for (let index = 0; index < Math.min(count, MOST_SPARE); index++) {
    const tile = tileAt(index);
    if (tile) yield tile;
  }
  if (count > MOST_SPARE)
    job.note(`Unused tiles past a tileset's first ${MOST_SPARE.toLocaleString('en')} were left out.`);
}
