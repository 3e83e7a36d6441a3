import { CELL } from '../../model/geometry';
import { cellKey, writeOverlay } from '../overlay';
import type { Scene } from '../scene';
import { HIDDEN_BLOCK, SOLID, isInLevel } from '../tiles';
import type { Entity } from '../world';
import type { Trait } from './trait';

function mark(scene: Scene, entity: Entity, bits: number | undefined): void {
  const [x, y] = [entity.x / CELL, entity.y / CELL];
  if (isInLevel(scene, x, y)) scene.world.blocks = writeOverlay(scene.world.blocks, cellKey(x, y), bits);
}

/** Makes a block's cell match its `hidden` field. */
export function markBlock(scene: Scene, entity: Entity): void {
  mark(scene, entity, entity.fields.hidden === true ? HIDDEN_BLOCK : SOLID);
}

/** Fills the nearest cell as a solid tile would. */
export const block: Trait = {
  create(scene, entity) {
    entity.x = Math.round(entity.x / CELL) * CELL;
    entity.y = Math.round(entity.y / CELL) * CELL;
    markBlock(scene, entity);
  },
  remove(scene, entity) {
    mark(scene, entity, undefined);
  },
};
