import type { Trait } from './trait';

/** It needs no hooks: the level report looks for its placement, and no entity is made of that. */
export const marksTrap: Trait = {
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
