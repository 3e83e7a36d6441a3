import type { Trait } from './trait';

/** It needs no hooks: `rooms.ts` looks for its placement, and no entity is made of that. */
export const room: Trait = {
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
