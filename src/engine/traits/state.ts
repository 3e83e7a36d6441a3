import type { TraitName } from '../../model/entity-type';
import type { Entity, EntityState } from '../world';

export interface SearchKeyed {
  /**
   * The solver's search treats two moments as the same unless they differ in something that matters. This gives a whole
   * number for what matters of a trait's state, or 0 if nothing does. The entity's position is counted anyway.
   */
  readonly searchKey: (entity: Entity) => number;
}

/** Plain data that one trait keeps for each entity. No other trait can disturb it. */
export class TraitState<State extends object> implements SearchKeyed {
  constructor(
    private readonly trait: TraitName,
    private readonly initial: Readonly<State>,
    private readonly keyOf: (state: Readonly<State>, entity: Entity) => number,
  ) {}

  of(entity: Entity): Readonly<State> {
    return (entity.traitStates[this.trait] as State | undefined) ?? this.initial;
  }

  /** Snapshots share the old state, so this replaces it. */
  set(entity: Entity, state: State): void {
    entity.traitStates = { ...entity.traitStates, [this.trait]: state };
    if ('phase' in state) entity.state = shownPhase(entity);
  }

  searchKey(entity: Entity): number {
    return this.keyOf(this.of(entity), entity);
  }
}

/** A state with a `phase` other than `active` shows in `entity.state`. If several do, being hidden comes first. */
function shownPhase({ traitStates }: Entity): EntityState {
  let shown: EntityState = 'active';
  for (const { phase = 'active' } of Object.values<{ phase?: EntityState }>(traitStates)) {
    if (shown === 'active' || phase === 'hidden') shown = phase;
  }
  return shown;
}

/** The search tells waits apart in steps of this many ticks, up to the longest. */
const WAIT_STEP = 16;
const LONGEST_WAIT = 600;

interface PhaseState<Phase> {
  readonly phase: Phase | 'active';
  /** The entity's age when the phase began. */
  readonly since: number;
}

/** An entity that waits in one place, such as a hidden snapper, differs only in how long it has waited. */
function keyOfWait({ phase, since }: PhaseState<EntityState>, { age, vx }: Entity): number {
  const isWaiting = phase !== 'active' && vx === 0;
  return isWaiting ? Math.floor(Math.min(age - since, LONGEST_WAIT) / WAIT_STEP) : 0;
}

/** The state of a trait that goes from one timed phase to another. It begins as `active`. */
export class Phases<Phase extends EntityState> extends TraitState<PhaseState<Phase>> {
  constructor(trait: TraitName) {
    super(trait, { phase: 'active', since: 0 }, keyOfWait);
  }

  current(entity: Entity): Phase | 'active' {
    return this.of(entity).phase;
  }

  /** For how many ticks the present phase has lasted. */
  ticks(entity: Entity): number {
    return entity.age - this.of(entity).since;
  }

  enter(entity: Entity, phase: Phase | 'active'): void {
    this.set(entity, { phase, since: entity.age });
  }
}
