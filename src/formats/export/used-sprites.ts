import { spriteOf } from '../../model/cell';
import { forEachTile, type Grid } from '../../model/grid';

/** The ids of the sprites that these layers or stamps place. */
export function spritesIn(holders: readonly { readonly cells: Grid }[]): Set<number> {
  const found = new Set<number>();
  for (const { cells } of holders) forEachTile(cells, (cell) => void found.add(spriteOf(cell)));
  return found;
}
