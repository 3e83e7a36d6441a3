interface Spot<State> {
  readonly state: State;
  readonly toGoal: number;
  readonly progress: number;
}

/** The two best places for a long wait: the nearest to the goal, and the nearest of those with most subgoals done. */
export class WaitingSpots<State> {
  private nearest: Spot<State> | undefined;
  private mostAdvanced: Spot<State> | undefined;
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

  /** Gives each state only once. */
  take(): State[] {
    return [this.nearest, this.mostAdvanced].flatMap((spot) => {
      if (!spot || this.taken.has(spot.state)) return [];
      this.taken.add(spot.state);
      return [spot.state];
    });
  }
}
