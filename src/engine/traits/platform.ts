import type { Trait } from './trait';

/** It needs no hooks: the tick hands every entity with this trait to `Platforms`, on which bodies land. */
export const platform: Trait = {
  analysis: { help: { kind: 'carries' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
