import type { Trait } from './trait';

export const sign: Trait = {
  touch({ world }, { fields: { text } }) {
    if (typeof text === 'string') world.message = text;
    return false;
  },
};
