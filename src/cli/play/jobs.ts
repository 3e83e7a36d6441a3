import { film } from './film';
import { playInputs } from './play-inputs';
import { screenshot } from './screenshot';
import { solveLevels } from './solve-levels';
import { testReplays } from './test-replays';
import { tryScripts } from './try-scripts';

/** All work that runs a script. Each takes a request and a `Watcher`, and runs in a worker thread. */
export const JOBS = { film, playInputs, screenshot, solveLevels, testReplays, tryScripts };

export type Jobs = typeof JOBS;

export interface Order {
  readonly job: keyof Jobs;
  readonly request: unknown;
  /** One counter in shared memory, which the watchdog can read while the worker is busy. */
  readonly beats: Int32Array;
}

export type Message = { readonly news: unknown } | { readonly result: unknown };
