import type { AbilityName } from '../../model/abilities';
import type { Hero } from '../world';

/** The states of a hero who has used no ability since he arrived or was launched. */
export const NO_ABILITY_STATES: Hero['abilityStates'] = {};

/** Plain data that one ability keeps on the hero. No other ability can disturb it. */
export class AbilityState<State extends object> {
  constructor(
    private readonly ability: AbilityName,
    private readonly initial: Readonly<State>,
    /** A whole number for what the solver's search must tell apart. */
    private readonly keyOf: (state: Readonly<State>) => number,
  ) {}

  of(hero: Hero): Readonly<State> {
    return (hero.abilityStates[this.ability] as State | undefined) ?? this.initial;
  }

  /** Snapshots share the old state, so this replaces it. */
  change(hero: Hero, changes: Partial<State>): void {
    hero.abilityStates = { ...hero.abilityStates, [this.ability]: { ...this.of(hero), ...changes } };
  }

  searchKey(hero: Hero): number {
    return this.keyOf(this.of(hero));
  }
}
