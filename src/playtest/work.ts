/** Long work. It yields often, so that whoever drives it can keep time, report and give up. */
export type Work<Result> = Generator<void, Result, void>;

/** Does the work to its end at once. */
export function finish<Result>(work: Work<Result>, onTick?: () => void): Result {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    onTick?.();
  }
}
