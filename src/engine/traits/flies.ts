import { numberField, removeEntity } from '../entities';
import { DT } from '../rules';
import { isInView } from '../sleep';
import type { Trait } from './trait';

const OUT_OF_SIGHT = 96;

/** Goes straight ahead, through walls, until it is well out of sight. */
export const flies: Trait = {
  update(scene, entity) {
    entity.vx = entity.facing * numberField(entity, 'speed', 60);
    entity.x += entity.vx * DT;
    if (!isInView(scene.world, entity, OUT_OF_SIGHT) && entity.fields.alwaysAwake !== true) removeEntity(scene, entity);
  },
};
