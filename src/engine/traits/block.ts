import { CELL, type Point } from '../../model/geometry';
import { countBlock } from '../tiles';
import { isGhost, type Entity } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('block');

export const isHiddenBlock = FIELDS.hidden;

/** The cell that a block fills: the nearest to where it was put. */
export function cellOfBlock({ homeX, homeY }: Entity): Point {
  return { x: Math.round(homeX / CELL), y: Math.round(homeY / CELL) };
}

export const block: Trait = {
  create(_scene, entity) {
    const { x, y } = cellOfBlock(entity);
    entity.x = entity.homeX = x * CELL;
    entity.y = entity.homeY = y * CELL;
  },
  occupy(scene, entity, count) {
    if (!isGhost(entity)) countBlock(scene, cellOfBlock(entity), isHiddenBlock(entity), count);
  },
  analysis: { help: 'none', motion: 'none', terrain: 'fillsCell', spawns: 'nothing', mayVanish: false },
};
