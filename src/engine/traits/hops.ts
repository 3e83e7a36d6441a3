import { RULES } from '../rules';
import type { Trait } from './trait';

/** Jumps whenever it lands. A type with a `winged` field does so only while that is set. */
export const hops: Trait = {
  update(_scene, entity) {
    if (entity.grounded && entity.fields.winged !== false && entity.state === 'active') entity.vy = -RULES.hopSpeed;
  },
};
