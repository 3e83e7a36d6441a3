import type { Box } from '../../model/geometry';
import { checkLevelSize } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import type { ImportJob } from '../job';
import { isCompression, unpack } from '../source/unpack';
import { idOf } from './conventions';
import { fromBase64 } from './document';
import type { TiledLayer, TiledMap } from './schema';

/** A box of cells, each a global tile id under four bits of flips. */
export interface Patch extends Box {
  readonly gids: Uint32Array;
}

/** An infinite map grows by this many cells at a time. */
const CHUNK = 16;

function checkCount(found: number, count: number): void {
  if (found !== count)
    throw new Refusal(`Expected ${count.toLocaleString('en')} cells, not ${found.toLocaleString('en')}.`);
}

function decodeCells(data: string | unknown[], { encoding, compression }: TiledLayer, count: number): Uint32Array {
  if (typeof data === 'string' && encoding === 'base64') {
    if (compression && !isCompression(compression)) throw new Refusal(`The compression "${compression}" is unknown.`);
    const bytes = isCompression(compression)
      ? unpack(fromBase64(data), compression, count * 4, 'Its data')
      : fromBase64(data);
    checkCount(bytes.length / 4, count);
    return new Uint32Array(bytes.buffer);
  }
  const words = typeof data === 'string' ? data.replace(/,$/, '').split(',', count * 2) : data;
  checkCount(words.length, count);
  const gids = new Uint32Array(count);
  words.forEach((word, at) => {
    const gid = typeof word === 'object' ? NaN : Number(word);
    const fitsIn32Bits = gid >>> 0 === gid || (gid | 0) === gid;
    if (!fitsIn32Bits) throw new Refusal(`Cell ${at + 1} is not a tile's number.`);
    gids[at] = gid;
  });
  return gids;
}

/** A patch whose cells are as the file has them. */
type PackedPatch = Box & { readonly data: string | unknown[] };

function packedPatches(layer: TiledLayer, map: TiledMap): PackedPatch[] {
  const { width = map.width, height = map.height, data = '' } = layer;
  const parts = (layer.chunks ?? [{ x: 0, y: 0, width, height, data }]).map((part) => ({
    ...part,
    data: typeof part.data === 'string' ? part.data.trim() : part.data,
  }));
  const filled = parts.filter((part) => part.data.length > 0 || (!map.infinite && layer.data !== undefined));
  for (const part of filled) checkLevelSize(part.width, part.height);
  return filled;
}

/** How many bytes the layer's cells take, which is known before any are unpacked. */
export function unpackedSize(layer: TiledLayer, map: TiledMap): number {
  return packedPatches(layer, map).reduce((sum, { width, height }) => sum + width * height * 4, 0);
}

export function readPatches(layer: TiledLayer, map: TiledMap, { budget }: ImportJob): Patch[] {
  budget.spend('unpacked', unpackedSize(layer, map));
  return packedPatches(layer, map).map(({ data, ...box }) => ({
    ...box,
    gids: decodeCells(data, layer, box.width * box.height),
  }));
}

/** An infinite map's bounds as Tiled works them out: the box around the whole chunks that have a tile. */
export function boundsOf(patches: readonly Patch[]): Box | undefined {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y, width, gids } of patches) {
    gids.forEach((gid, at) => {
      if (idOf(gid) === 0) return;
      const column = x + (at % width);
      const row = y + Math.floor(at / width);
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
    });
  }
  if (left > right) return undefined;
  const start = (cell: number): number => Math.floor(cell / CHUNK) * CHUNK;
  const x = start(left);
  const y = start(top);
  return { x, y, width: start(right) + CHUNK - x, height: start(bottom) + CHUNK - y };
}

/** The patches as one array of an area. */
export function joinPatches(patches: readonly Patch[], area: Box): Uint32Array {
  const joined = new Uint32Array(area.width * area.height);
  for (const { x, y, width, height, gids } of patches) {
    const left = Math.max(x, area.x);
    const right = Math.min(x + width, area.x + area.width);
    for (let row = Math.max(y, area.y); row < Math.min(y + height, area.y + area.height); row++) {
      const from = (row - y) * width - x;
      const to = (row - area.y) * area.width - area.x;
      for (let column = left; column < right; column++) {
        if (idOf(gids[from + column]!)) joined[to + column] = gids[from + column]!;
      }
    }
  }
  return joined;
}
