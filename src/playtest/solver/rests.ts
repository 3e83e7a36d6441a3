interface Rest<State> {
  readonly state: State;
  readonly toGoal: number;
  readonly merit: number;
}

/** The best places to stand and wait: the nearest to the goal, and the nearest of those with most errands done. */
export class Rests<State> {
  private nearest: Rest<State> | undefined;
  private worthiest: Rest<State> | undefined;
  private readonly taken = new Set<State>();

  offer(state: State, toGoal: number, merit: number): void {
    const { nearest, worthiest } = this;
    if (!nearest || toGoal < nearest.toGoal - 1) this.nearest = { state, toGoal, merit };
    if (!worthiest || merit > worthiest.merit || (merit === worthiest.merit && toGoal < worthiest.toGoal - 1))
      this.worthiest = { state, toGoal, merit };
  }

  /** Gives each only once. */
  take(): State[] {
    return [this.nearest, this.worthiest].flatMap((rest) => {
      if (!rest || this.taken.has(rest.state)) return [];
      this.taken.add(rest.state);
      return [rest.state];
    });
  }
}
