import { hasRunIntoBarrier } from '../barriers';
import { removeEntity } from '../entities';
import { DT } from '../rules';
import { addEffect } from '../scene';
import { isInView } from '../sleep';
import { bottomOf, centreX } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('flies');

/** px past the edge of the view at which it leaves the game. */
const OUT_OF_SIGHT = 96;

export const flies: Trait = {
  update(scene, entity) {
    entity.vx = entity.facing * FIELDS.speed(entity);
    entity.x += entity.vx * DT;
    if (hasRunIntoBarrier(scene, entity)) {
      addEffect(scene, 'puff', centreX(entity), bottomOf(entity));
      return removeEntity(scene, entity);
    }
    if (!isInView(scene, entity, OUT_OF_SIGHT) && entity.fields.alwaysAwake !== true) removeEntity(scene, entity);
  },
  analysis: { help: 'none', motion: { kind: 'level' }, terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
