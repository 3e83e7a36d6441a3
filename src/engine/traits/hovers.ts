import { CELL } from '../../model/geometry';
import { cosine } from '../../model/sine';
import { moveX, moveY } from '../movement';
import { DT } from '../rules';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('hovers');

/** How long it takes to rise and sink once. */
const BOB_TICKS = 90;

export const hovers: Trait = {
  update(scene, entity) {
    const reach = FIELDS.reach(entity) * CELL;
    if ((entity.x - entity.homeX) * entity.facing >= reach) entity.facing *= -1;
    entity.vx = entity.facing * FIELDS.speed(entity);
    const hitWall = moveX(scene, entity, entity.vx * DT);
    if (hitWall) entity.facing *= -1;
    const rise = (FIELDS.bob(entity) * (1 - cosine(entity.age / BOB_TICKS))) / 2;
    moveY(scene, entity, entity.homeY - rise - entity.y);
  },
  analysis: { help: 'none', motion: 'anywhere', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
