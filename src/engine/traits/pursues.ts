import { moveX, moveY } from '../movement';
import { DT } from '../rules';
import { fieldsOf } from './fields';
import { lengthOf, seesHero, wayToHero } from './sight';
import type { Trait } from './trait';

const FIELDS = fieldsOf('pursues');

export const pursues: Trait = {
  update(scene, entity) {
    const way = seesHero(scene, entity, FIELDS.sight(entity))
      ? wayToHero(scene, entity)
      : { x: entity.homeX - entity.x, y: entity.homeY - entity.y };
    const distance = lengthOf(way);
    if (distance === 0 || entity.state !== 'active') return;
    const part = Math.min(1, (FIELDS.speed(entity) * DT) / distance);
    if (Math.abs(way.x) >= 1) entity.facing = Math.sign(way.x);
    moveX(scene, entity, way.x * part);
    moveY(scene, entity, way.y * part);
  },
  analysis: { help: 'none', motion: 'anywhere', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
