import { CELL } from '../../model/geometry';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('patrols');

export const patrols: Trait = {
  update(_scene, entity) {
    const isAtEnd = (entity.x - entity.homeX) * entity.facing >= FIELDS.reach(entity) * CELL;
    if (isAtEnd && entity.state === 'active') entity.facing *= -1;
  },
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
