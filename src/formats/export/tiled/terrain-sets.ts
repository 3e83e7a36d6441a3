import { SPRITE_MASK } from '../../../model/cell';
import type { Terrain } from '../../../model/project';
import { EAST, NEIGHBOURS, NORTH, SOUTH, WEST, terrainMasks } from '../../../model/terrain';

const corner = (right: number, down: number): number => NEIGHBOURS.find(([, x, y]) => x === right && y === down)![0];

/** Tiled lists a tile's neighbours clockwise from the top. */
const CLOCKWISE = [NORTH, corner(1, -1), EAST, corner(1, 1), SOUTH, corner(-1, 1), WEST, corner(-1, -1)];

/** `tileIds` are by sprite id. Tiled's terrains cannot hold a flipped tile, and give each tile one neighbourhood. */
export function terrainSet({ name, tiles }: Terrain, tileIds: ReadonlyMap<number, number>): object {
  const masks = new Map<number, number>();
  terrainMasks(tiles.length).forEach((mask, slot) => {
    const cell = tiles[slot]!;
    const tileId = cell & ~SPRITE_MASK ? undefined : tileIds.get(cell);
    if (tileId !== undefined) masks.set(tileId, mask);
  });
  return {
    name,
    type: tiles.length === 16 ? 'edge' : 'mixed',
    tile: -1,
    colors: [{ name, color: '#ffb238', probability: 1, tile: -1 }],
    wangtiles: [...masks].map(([tileid, mask]) => ({ tileid, wangid: CLOCKWISE.map((bit) => (mask & bit ? 1 : 0)) })),
  };
}
