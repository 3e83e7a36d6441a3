import type { Patch } from '../model/patch';
import type { Work } from '../playtest/work';

/** What a job may do while it runs. */
export interface JobContext<Progress = never> {
  /** Shows the watchdog that the job is alive. Call it before every tick: it is cheap. */
  readonly onTick: () => void;
  /** What is reported arrives, in order, even if the job hangs later. */
  readonly report: (progress: Progress) => void;
  /** Lets messages in, so that a cancellation can arrive. */
  readonly receiveMessages: () => Promise<void>;
  readonly isCancelled: () => boolean;
  /** Does long work to its end, with `onTick` and `receiveMessages`. A cancellation ends the job. */
  readonly finish: <Result>(work: Work<Result>) => Promise<Result>;
}

/**
 * The jobs of one worker, by name. Inputs and results are copied between threads. An input's `project` is sent as a
 * patch against the one before, so the worker too can tell what changed by comparing references.
 */
export type JobTable = Record<string, (input: never, context: JobContext<unknown>) => unknown>;

export type InputOf<Job extends JobTable[string]> = Parameters<Job>[0];
export type ResultOf<Job extends JobTable[string]> = Awaited<ReturnType<Job>>;
export type ProgressOf<Job> = Job extends (input: never, context: JobContext<infer Progress>) => unknown
  ? Progress
  : never;

/** What a `JobWorker` calls in its worker. */
export interface WorkerSide {
  /** `patch` leads to the input's project, which is left out of `input`. It is `same` if that has not changed. */
  run(name: string, input: object, patch: Patch | 'same' | undefined): Promise<unknown>;
  cancel(): void;
}

/** What a worker calls in its `JobWorker`. */
export interface OwnerSide {
  onAlive(ticks: number): void;
  onVmLoading(): void;
  onVmLoaded(tookMs: number): void;
  onProgress(progress: unknown): void;
}
