interface Spot<State> {
  readonly state: State;
  readonly toGoal: number;
  readonly progress: number;
}

/** The best places for a long wait: the nearest to the goal, the nearest of those with most subgoals done, and any at gates. */
export class WaitingSpots<State> {
  private nearest: Spot<State> | undefined;
  private mostAdvanced: Spot<State> | undefined;
  private readonly atGates = new Map<number, State>();
  private readonly taken = new Set<State>();

  offer(state: State, toGoal: number, progress: number): void {
    const { nearest, mostAdvanced } = this;
    const isNearerThan = (spot: Spot<State>): boolean => toGoal < spot.toGoal - 1;
    if (!nearest || isNearerThan(nearest)) this.nearest = { state, toGoal, progress };
    const isMoreAdvanced =
      !mostAdvanced ||
      progress > mostAdvanced.progress ||
      (progress === mostAdvanced.progress && isNearerThan(mostAdvanced));
    if (isMoreAdvanced) this.mostAdvanced = { state, toGoal, progress };
  }

  /** Keeps the first for each key. */
  offerAtGate(state: State, key: number): void {
    if (!this.atGates.has(key)) this.atGates.set(key, state);
  }

  /** Gives each state only once. */
  take(): State[] {
    const atGate = [...this.atGates.values()].find((state) => !this.taken.has(state));
    return [this.nearest?.state, this.mostAdvanced?.state, atGate].flatMap((state) => {
      if (state === undefined || this.taken.has(state)) return [];
      this.taken.add(state);
      return [state];
    });
  }
}
