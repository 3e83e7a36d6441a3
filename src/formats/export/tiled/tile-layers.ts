import { CELL } from '../../../model/geometry';
import { getCell } from '../../../model/grid';
import { LIMITS } from '../../../model/limits';
import { repeatOf } from '../../../model/lookup';
import type { Layer, Level } from '../../../model/project';
import { Refusal } from '../../../model/refusal';
import { wrapColumn } from '../../../render/tile-layer';
import { getOrCreate } from '../../get-or-create';
import { OWN_ID, PIECES_OF } from '../../tiled/conventions';
import { property } from './properties';
import type { Tilesets } from './tilesets';

const MOST_CELLS = LIMITS.levelCells * LIMITS.layers;

/**
 * The layer's gids by depth. Depth 0 has each cell's own tile. Where pieces of large tiles overlap it or each other, they
 * go to the depths below and above, in the order in which Coyote draws them.
 */
function gidsByDepth(layer: Layer, { width, height }: Level, tilesets: Tilesets): Map<number, Uint32Array> {
  const repeat = repeatOf(layer);
  const cellAt = (x: number, y: number): number => getCell(layer.cells, wrapColumn(x, repeat), y);
  const depths = new Map([[0, new Uint32Array(width * height)]]);
  const place = (at: number, depth: number, gid: number): void => {
    if (!depths.has(depth) && (depths.size + 1) * width * height > MOST_CELLS)
      throw new Refusal(`Too many large tiles overlap in the layer "${layer.name}" for a Tiled map of this size.`);
    getOrCreate(depths, depth, () => new Uint32Array(width * height))[at] = gid;
  };
  // A repeating layer's tiles also reach in from beyond the left edge.
  const firstColumn = repeat > 0 ? 1 - LIMITS.spriteSide / CELL : 0;
  const stacks = new Map<number, number[]>();
  const ownPlaces = new Map<number, number>();
  for (let y = 0; y < height; y++) {
    for (let x = firstColumn; x < width; x++) {
      const cell = cellAt(x, y);
      for (const { right, up, gid } of cell ? tilesets.gidsOf(cell) : []) {
        if (x + right < 0 || x + right >= width || up > y) continue;
        const at = (y - up) * width + x + right;
        if (right > 0 || up > 0) {
          getOrCreate(stacks, at, () => []).push(gid);
          continue;
        }
        place(at, 0, gid);
        if (stacks.has(at)) ownPlaces.set(at, stacks.get(at)!.length);
      }
    }
  }
  for (const [at, stack] of stacks) {
    const hasOwnTile = depths.get(0)![at] !== 0;
    const countUnder = ownPlaces.get(at) ?? 0;
    stack.forEach((gid, index) => place(at, index - countUnder + (hasOwnTile && index >= countUnder ? 1 : 0), gid));
  }
  return depths;
}

/** One of Coyote's layers as Tiled's, from the back. A repeating layer is written out over the level's width. */
export function tileLayers(layer: Layer, level: Level, tilesets: Tilesets): object[] {
  const { id, name, visible, locked, collides, parallax, verticalParallax = parallax } = layer;
  const repeat = repeatOf(layer);
  const depths = [...gidsByDepth(layer, level, tilesets)].sort(([a], [b]) => a - b);
  return depths.map(([depth, gids]) => ({
    type: 'tilelayer',
    name: depth === 0 ? name : `${name} (${depth < 0 ? 'under' : 'over'} ${Math.abs(depth)})`,
    x: 0,
    y: 0,
    opacity: 1,
    width: level.width,
    height: level.height,
    visible,
    locked,
    ...(!collides &&
      (parallax !== 1 || verticalParallax !== 1) && { parallaxx: parallax, parallaxy: verticalParallax }),
    properties: [
      property('collides', collides && depth === 0),
      ...(repeat > 0 ? [property('repeat', repeat)] : []),
      property(depth === 0 ? OWN_ID : PIECES_OF, id),
    ],
    data: Array.from(gids),
  }));
}
