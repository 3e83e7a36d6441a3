import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('sign');

export const sign: Trait = {
  touch({ world }, entity) {
    world.message = FIELDS.text(entity) || world.message;
    return false;
  },
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
