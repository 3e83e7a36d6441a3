import { CELL, type Box } from '../model/geometry';
import { countBarrier, firstCell, isBarrierAt, lastCell, type Tiles } from './tiles';
import { isGhost, type Entity } from './world';

// A barrier is a lock or a shut gate. It fills whole cells, as a block does, and also stops shots that fly through walls.

/** The cells that a lock or gate fills: the nearest to where it was put. */
export function cellsOfBarrier({ x, y, width, height }: Box): Box {
  const cells = (pixels: number): number => Math.round(pixels / CELL);
  return { x: cells(x), y: cells(y), width: Math.max(1, cells(width)), height: Math.max(1, cells(height)) };
}

/** The same in px. */
export function areaOfBarrier(box: Box): Box {
  const { x, y, width, height } = cellsOfBarrier(box);
  return { x: x * CELL, y: y * CELL, width: width * CELL, height: height * CELL };
}

export function snapToCells(entity: Entity): void {
  const { x, y, width, height } = areaOfBarrier(entity);
  entity.x = entity.homeX = entity.previousX = x;
  entity.y = entity.homeY = y;
  entity.width = width;
  entity.height = height;
}

/** The cells that it fills follow its home, which only an edit or a script moves. */
export function fillCells(tiles: Tiles, entity: Entity, count: 1 | -1): void {
  if (isGhost(entity)) return;
  const { homeX, homeY, width, height } = entity;
  const cells = cellsOfBarrier({ x: homeX, y: homeY, width, height });
  for (let y = cells.y; y < cells.y + cells.height; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) countBarrier(tiles, { x, y }, count);
  }
}

/** For a shot that flies through walls. All of this tick's way is tested, so that no speed takes it through. */
export function hasRunIntoBarrier(tiles: Tiles, shot: Entity): boolean {
  if (tiles.world.blocks.entries.size === 0) return false;
  const left = firstCell(Math.min(shot.x, shot.previousX));
  const right = lastCell(Math.max(shot.x, shot.previousX) + shot.width);
  const top = firstCell(Math.min(shot.y, shot.previousBottom - shot.height));
  const bottom = lastCell(Math.max(shot.y + shot.height, shot.previousBottom));
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) if (isBarrierAt(tiles, x, y)) return true;
  }
  return false;
}
