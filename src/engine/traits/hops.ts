import { RULES } from '../rules';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('hops');

export const hops: Trait = {
  update(_scene, entity) {
    const isWinged = FIELDS.winged.orDefault(entity.fields.winged);
    if (entity.grounded && isWinged && entity.state === 'active') entity.vy = -RULES.hopSpeed;
  },
  analysis: {
    help: 'none',
    motion: { kind: 'onGround', speed: () => 0, hopSpeed: (entity) => (FIELDS.winged(entity) ? RULES.hopSpeed : 0) },
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: false,
  },
};
