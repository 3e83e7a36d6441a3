import type { Work } from '../work';
import type { Progress, SolveOptions } from './solution';

const REPORT_EVERY_MS = 50;

export type Stop = 'time' | 'states' | 'cancelled';

/** Drives work within the caller's limits, and reports on it. */
export class Clock {
  /** Why the latest work was left unfinished. */
  stop: Stop | undefined;
  private readonly began = performance.now();
  private reported = 0;

  constructor(
    private readonly options: SolveOptions,
    private readonly look: () => Omit<Progress, 'ms'>,
  ) {}

  get ms(): number {
    return performance.now() - this.began;
  }

  /** Undefined if it was stopped. Work that `mayOverrun` is stopped only by cancelling. */
  async drive<Result>(work: Work<Result>, mayOverrun = false): Promise<Result | undefined> {
    const { seconds, states = Infinity, onProgress, isCancelled } = this.options;
    this.stop = isCancelled?.() ? 'cancelled' : undefined;
    while (!this.stop) {
      const step = work.next();
      if (step.done) return step.value;
      const { ms } = this;
      if (ms - this.reported >= REPORT_EVERY_MS) {
        await onProgress?.({ ms, ...this.look() });
        this.reported = this.ms;
        if (isCancelled?.()) this.stop = 'cancelled';
      }
      if (mayOverrun) continue;
      if (ms >= seconds * 1000) this.stop ??= 'time';
      if (states < Infinity && this.look().states >= states) this.stop ??= 'states';
    }
    return undefined;
  }
}
