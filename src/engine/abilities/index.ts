import { ALL_ABILITIES, abilitySet, hasAbility, type AbilityName, type AbilitySet } from '../../model/abilities';
import type { Scene } from '../scene';
import type { Hero } from '../world';
import type { Ability } from './ability';
import { airJump } from './air-jump';
import { dash } from './dash';
import { glide } from './glide';
import { pound } from './pound';
import { NO_ABILITY_STATES } from './state';
import { wallJump } from './wall-jump';

/**
 * The code of every ability that `model/abilities.ts` declares, in the order in which they act. A dash is aimed before
 * a wall jump takes the steering away, a wall is jumped off before an air jump is spent, and a slide comes before a glide.
 */
export const ABILITY_CODE: Readonly<Record<AbilityName, Ability>> = { dash, wallJump, pound, airJump, glide };

const ACTING_ORDER = Object.keys(ABILITY_CODE) as AbilityName[];

/** By set, so that a tick need not make a list. */
const LISTS = Array.from({ length: ALL_ABILITIES + 1 }, (_, set) =>
  ACTING_ORDER.filter((name) => hasAbility(set, name)).map((name) => ABILITY_CODE[name]),
);

export function abilitiesIn(set: AbilitySet): readonly Ability[] {
  return LISTS[set]!;
}

/** Those of the level, and those that the hero has gained. */
export function abilitiesOf({ compiled, world }: Pick<Scene, 'compiled' | 'world'>): AbilitySet {
  return compiled.abilities | world.hero.gained;
}

/** The ability whose pose the hero is shown in, if any. */
export function activeAbility(hero: Hero): AbilityName | undefined {
  if (hero.abilityStates === NO_ABILITY_STATES) return undefined;
  return ACTING_ORDER.find((name) => ABILITY_CODE[name].isActive(hero));
}

/** Gives the hero an ability for the rest of the game. */
export function grant({ world: { hero } }: Scene, name: string): void {
  hero.gained |= abilitySet([name]);
}
