import { SPRITE_MASK, spriteOf, type Cell } from '../cell';
import { clamp, intersection, type Box } from '../geometry';
import { GridDraft, getCell, type Grid } from '../grid';
import { emptyMask, forEachIn, type Mask } from '../mask';
import { memoize } from '../memo';
import type { Layer, Terrain } from '../project';
import { terrainTile } from '../terrain';

/** For each sprite id, its terrain's index plus one, or 0. Of terrains that share a sprite, the first has it. */
export const terrainOwners = memoize((terrains: readonly Terrain[]) => {
  const owners = new Uint8Array(SPRITE_MASK + 1);
  terrains.forEach(({ tiles }, index) => {
    for (const tile of tiles) if (tile !== 0) owners[spriteOf(tile)] ||= index + 1;
  });
  return owners;
});

/** The column of the layer's own cells that is shown at a column of the level. */
export function sourceColumn(layer: Layer, x: number): number {
  return layer.repeat > 0 && !layer.collides && x >= layer.repeat ? x % layer.repeat : x;
}

export function shownCell(layer: Layer, x: number, y: number): Cell {
  return getCell(layer.cells, sourceColumn(layer, x), y);
}

function grownWithin(box: Box, margin: number, grid: Grid): Box {
  const grown = {
    x: box.x - margin,
    y: box.y - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin,
  };
  return intersection(grown, { x: 0, y: 0, width: grid.width, height: grid.height });
}

/** Gives every terrain cell in or next to the mask the tile that suits its neighbours. Terrain runs on past the level's edge. */
function retile(draft: GridDraft, layer: Layer, terrains: readonly Terrain[], changed: Mask): void {
  const owners = terrainOwners(terrains);
  const period = layer.collides ? 0 : layer.repeat;
  const within = grownWithin(changed, 1, draft);
  // A pattern that repeats has no edge at its sides: its first column meets its last.
  const area = period > 0 ? { ...within, x: changed.x - 1, width: changed.width + 2 } : within;
  const columnAt = (x: number): number => (period > 0 ? (x + 2 * period) % period : clamp(x, 0, draft.width - 1));
  // Both tables have a margin of one cell, so that every neighbour is an offset.
  const stride = area.width + 2;
  const ownerAt = new Uint8Array(stride * (area.height + 2));
  const isDue = new Uint8Array(ownerAt.length);
  for (let y = area.y - 1, index = 0; y <= area.y + area.height; y++) {
    const row = clamp(y, 0, draft.height - 1);
    for (let x = area.x - 1; x <= area.x + area.width; x++) {
      ownerAt[index++] = owners[spriteOf(draft.get(columnAt(x), row))]!;
    }
  }
  forEachIn(changed, (x, y) => {
    for (let at = (y - area.y) * stride + x - area.x, rows = 0; rows < 3; rows++, at += stride)
      isDue[at] = isDue[at + 1] = isDue[at + 2] = 1;
  });

  let index = 0;
  const isSame = (dx: number, dy: number): boolean => ownerAt[index + dy * stride + dx] === ownerAt[index];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      index = (y - area.y + 1) * stride + x - area.x + 1;
      const tile = isDue[index] && ownerAt[index] ? terrainTile(terrains[ownerAt[index]! - 1]!, isSame) : 0;
      // A terrain may leave a slot empty; the cell then keeps its tile.
      if (tile !== 0) draft.set(columnAt(x), y, tile);
    }
  }
}

/**
 * Writes the cells of a mask; undefined leaves a cell alone. Wherever a terrain's tile is written or written over,
 * its edges and corners follow. With no terrains, cells are written just as given.
 */
export function paintCells(
  layer: Layer,
  terrains: readonly Terrain[],
  mask: Mask,
  cellFor: (x: number, y: number) => Cell | undefined,
): Grid {
  const owners = terrainOwners(terrains);
  const draft = new GridDraft(layer.cells);
  const changed = emptyMask(grownWithin(mask, 0, draft));
  let touchesTerrain = false;
  forEachIn(mask, (x, y) => {
    const cell = x < 0 || y < 0 || x >= draft.width || y >= draft.height ? undefined : cellFor(x, y);
    if (cell === undefined) return;
    const column = sourceColumn(layer, x);
    if (owners[spriteOf(cell)] || owners[spriteOf(draft.get(column, y))]) {
      changed.bits[(y - changed.y) * changed.width + x - changed.x] = 1;
      touchesTerrain = true;
    }
    draft.set(column, y, cell);
  });
  if (touchesTerrain) retile(draft, layer, terrains, changed);
  return draft.finish();
}
