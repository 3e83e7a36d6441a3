import { emptyLayer, updateLayer } from '../../model/edits/levels';
import { countTiles, editGrid, getCell, type Grid } from '../../model/grid';
import { groundLayerIndex } from '../../model/lookup';
import type { Level } from '../../model/project';
import { starterTile } from '../../starter/starter-art';
import { EMPTY, SOLID, WATER } from './legend';
import { forEachCell, type TextGrid } from './text-grid';

/**
 * A byte for each cell that holds water. A cell has only one character, so water goes on behind coins, ladders, enemies
 * and the like that lie beside it or under it. Otherwise each would be a pocket of air.
 */
function wetCells(grid: TextGrid): Uint8Array {
  const { width } = grid;
  const wet = new Uint8Array(width * grid.height);
  const mayBeWet = (x: number, y: number): boolean => !EMPTY.includes(grid.at(x, y)) && !SOLID.has(grid.at(x, y));
  const spread = (x: number, y: number, step: number): void => {
    for (let next = x + step; mayBeWet(next, y) && !wet[y * width + next]; next += step) wet[y * width + next] = 1;
  };
  forEachCell(grid, (character, x, y) => {
    if (character !== WATER && !(wet[(y - 1) * width + x] && mayBeWet(x, y))) return;
    wet[y * width + x] = 1;
    spread(x, y, -1);
    spread(x, y, 1);
  });
  return wet;
}

/** Water shares the ground's layer. Where that has a tile already, it goes on a layer of its own behind it. */
export function withWater(level: Level, grid: TextGrid): Level {
  const wet = wetCells(grid);
  if (!wet.includes(1)) return level;
  const index = groundLayerIndex(level);
  const ground = level.layers[index]!.cells;
  const isTaken = (x: number, y: number): boolean => getCell(ground, x, y) !== 0;
  const filled = (cells: Grid, wantsTaken: boolean): Grid =>
    editGrid(cells, (draft) =>
      forEachCell(grid, (_, x, y) => {
        if (!wet[y * grid.width + x] || isTaken(x, y) !== wantsTaken) return;
        const isCovered = y === 0 || wet[(y - 1) * grid.width + x] || SOLID.has(grid.at(x, y - 1));
        draft.set(x, y, starterTile(isCovered ? 'water' : 'water-top'));
      }),
    );
  const watered = updateLayer(level, index, { cells: filled(ground, false) });
  const behind = emptyLayer('Water behind tiles', grid.width, grid.height, true);
  const cells = filled(behind.cells, true);
  return countTiles(cells) === 0
    ? watered
    : { ...watered, layers: watered.layers.toSpliced(index, 0, { ...behind, cells }) };
}
