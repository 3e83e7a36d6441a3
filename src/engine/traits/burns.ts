import { CELL } from '../../model/geometry';
import { kindOf, numberField, removeEntity } from '../entities';
import { moveAndFall } from '../movement';
import { RULES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { isInView } from '../sleep';
import { bottomOf, centreX, type Entity } from '../world';
import { knockOut } from './enemy';
import type { Trait } from './trait';

function burst(scene: Scene, entity: Entity): void {
  removeEntity(scene, entity);
  addEffect(scene, 'puff', centreX(entity), bottomOf(entity) + entity.height / 2);
}

/** Bounces along the ground, and knocks out the first enemy that it meets. */
export const burns: Trait = {
  update(scene, entity) {
    entity.vx = entity.facing * numberField(entity, 'speed', 240);
    if (moveAndFall(scene, entity)) burst(scene, entity);
    else if (!isInView(scene.world, entity, CELL)) removeEntity(scene, entity);
    else if (entity.grounded) entity.vy = -RULES.fireballBounce;
  },
  meet(scene, entity, other) {
    if (!kindOf(scene, other).isEnemy) return;
    knockOut(scene, other, entity.facing);
    burst(scene, entity);
  },
  jolt: burst,
};
