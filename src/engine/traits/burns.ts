import { CELL, grown } from '../../model/geometry';
import { compiledTypeOf, removeEntity } from '../entities';
import { mediumAround } from '../materials';
import { moveAndFall } from '../movement';
import { RULES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { isInView } from '../sleep';
import { bottomOf, centreX, type Entity } from '../world';
import { fieldsOf } from './fields';
import { strike } from './health';
import { strikeSwitches } from './switch';
import type { Trait } from './trait';

const FIELDS = fieldsOf('burns');

function burst(scene: Scene, entity: Entity): void {
  removeEntity(scene, entity);
  addEffect(scene, 'puff', centreX(entity), bottomOf(entity) + entity.height / 2);
}

export const burns: Trait = {
  update(scene, entity) {
    entity.vx = entity.facing * FIELDS.speed(entity);
    const hitWall = moveAndFall(scene, entity);
    const hitSwitch = strikeSwitches(scene, grown(entity, 1, 1));
    if (hitWall || hitSwitch || mediumAround(scene, entity).liquid) burst(scene, entity);
    else if (!isInView(scene, entity, CELL)) removeEntity(scene, entity);
    else if (entity.grounded) entity.vy = -RULES.fireballBounce;
  },
  meet(scene, entity, other) {
    if (!compiledTypeOf(scene, other).isEnemy) return;
    strike(scene, other, 'shot', entity.facing);
    burst(scene, entity);
  },
  floorBumped: burst,
  analysis: { help: 'none', motion: 'anywhere', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
