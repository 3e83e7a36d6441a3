import type { Tile } from './draft';

/**
 * Works something out once for each tile of a layer, from the flags that it first comes with. A layer may have a
 * million cells, whose neighbours are often alike, so the latest result is kept at hand.
 */
export function perTile<Result extends object>(
  make: (tile: Tile, flags: number) => Result,
): (tile: Tile, flags: number) => Result {
  const results = new Map<Tile, Result>();
  let lastTile: Tile | undefined;
  let last: Result | undefined;
  return (tile, flags) => {
    if (tile === lastTile) return last!;
    lastTile = tile;
    last = results.get(tile);
    if (!last) {
      last = make(tile, flags);
      results.set(tile, last);
    }
    return last;
  };
}
