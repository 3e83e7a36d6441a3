import { CELL, type Point } from '../../model/geometry';
import { countBlock } from '../tiles';
import type { Entity } from '../world';
import type { Trait } from './trait';

/** The cell that a block fills: the nearest to where it was put. */
export function cellOfBlock({ homeX, homeY }: Entity): Point {
  return { x: Math.round(homeX / CELL), y: Math.round(homeY / CELL) };
}

/** Fills a cell as a solid tile would. It starts on the grid; a script may then slide it from cell to cell. */
export const block: Trait = {
  create(_scene, entity) {
    const { x, y } = cellOfBlock(entity);
    entity.x = entity.homeX = x * CELL;
    entity.y = entity.homeY = y * CELL;
  },
  occupy(scene, entity, count) {
    countBlock(scene, cellOfBlock(entity), entity.fields.hidden === true, count);
  },
};
