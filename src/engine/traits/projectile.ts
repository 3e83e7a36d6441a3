import { CELL } from '../../model/geometry';
import { removeEntity } from '../entities';
import { DT } from '../rules';
import { addEffect } from '../scene';
import { moveDown, moveUp, moveX } from '../movement';
import { isInView } from '../sleep';
import { bottomOf, centreX } from '../world';
import type { Trait } from './trait';

export const projectile: Trait = {
  // A move ignores the cells that a body is already in, so a shot gets out of the block that fired it.
  update(scene, entity) {
    const fall = entity.vy * DT;
    const hitWall =
      moveX(scene, entity, entity.vx * DT) ||
      (fall < 0 ? moveUp(scene, entity, -fall) : moveDown(scene, entity, fall, true));
    if (hitWall) addEffect(scene, 'puff', centreX(entity), bottomOf(entity) + entity.height / 2);
    if (hitWall || !isInView(scene, entity, CELL)) removeEntity(scene, entity);
  },
  analysis: { help: 'none', motion: 'anywhere', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
