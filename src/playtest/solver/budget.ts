import type { Work } from '../work';
import type { Progress, SolveOptions } from './solution';

const REPORT_EVERY_MS = 50;

export type StopCause = 'time' | 'states' | 'cancelled';

/** Drives work within the caller's limits, and reports on it. */
export class Budget {
  /** Why the latest work was left unfinished. */
  stopCause: StopCause | undefined;
  private readonly began = performance.now();
  private reportedAtMs = 0;

  constructor(
    private readonly options: SolveOptions,
    private readonly currentProgress: () => Omit<Progress, 'ms'>,
  ) {}

  get ms(): number {
    return performance.now() - this.began;
  }

  /** Undefined if it was stopped. Work that `mayOverrun` is stopped only by cancelling. */
  async drive<Result>(work: Work<Result>, { mayOverrun = false } = {}): Promise<Result | undefined> {
    const { seconds, states = Infinity, onProgress, isCancelled } = this.options;
    this.stopCause = isCancelled?.() ? 'cancelled' : undefined;
    while (!this.stopCause) {
      const step = work.next();
      if (step.done) return step.value;
      const { ms } = this;
      if (ms - this.reportedAtMs >= REPORT_EVERY_MS) {
        await onProgress?.({ ms, ...this.currentProgress() });
        this.reportedAtMs = this.ms;
        if (isCancelled?.()) this.stopCause = 'cancelled';
      }
      if (mayOverrun) continue;
      if (ms >= seconds * 1000) this.stopCause ??= 'time';
      if (states < Infinity && this.currentProgress().states >= states) this.stopCause ??= 'states';
    }
    return undefined;
  }
}
