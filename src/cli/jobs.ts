import { availableParallelism, totalmem } from 'node:os';
import type { Jobs } from '../jobs';
import { JobWorker, isStuck } from '../jobs/job-worker';
import { startThread } from './threads';

export const STUCK = 'The script was stuck in one tick and was stopped. Is there an endless loop?';

/** The memory that a worker is allowed for, when their number is chosen. */
const BYTES_A_WORKER = 500e6;
/** How often a pool asks whether its last worker should join. */
const REVIEW_MS = 250;
/** The first tasks wait for their worker to load, and say nothing of the pace. */
const FIRST_REVIEW_MS = 700;
/** It joins if the waiting tasks would last this long at their pace, or less long while half a core is free. */
const WORTH_JOINING_MS = { always: 5000, onFreeCore: 1500 };

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** One for each core, as far as the memory allows. */
export function usualWorkerCount(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_A_WORKER)));
}

/** Node ends the process on a rejection that nobody is waiting for yet. Whoever awaits it later still gets the error. */
function awaitedLater<Result>(promise: Promise<Result>): Promise<Result> {
  promise.catch(() => {});
  return promise;
}

/** Runs tasks side by side, each with a worker to itself. A command starts all of its tasks, and then prints them in order. */
export class WorkerPool {
  private readonly workers: JobWorker<Jobs>[];
  private readonly idle: JobWorker<Jobs>[];
  private readonly waiting: ((worker: JobWorker<Jobs>) => void)[] = [];
  private tasksEnded = 0;
  private isClosed = false;
  private timer: ReturnType<typeof setInterval> | undefined;
  /** The process's processor time when last asked, and the part of it that fell to each busy worker. */
  private totalMs = 0;
  private sharedMs = 0;

  /** Without a `count`, it chooses one. */
  constructor(workerFile: string, count: number | undefined) {
    const options = {
      subject: 'The game',
      start: () => startThread(workerFile),
      // Only the whole process's time is known, and the watchdog must not blame one worker for the others' share.
      processorMs: () => this.processorMsAWorker(),
    };
    // A thread starts only with its first job.
    this.workers = Array.from({ length: count ?? usualWorkerCount() }, () => new JobWorker<Jobs>(options));
    this.idle = [...this.workers];
    if (count === undefined && this.idle.length > 1) this.addWhenWorthIt(this.idle.pop()!);
  }

  run<Result>(task: (jobs: JobWorker<Jobs>) => Promise<Result>): Promise<Result> {
    const free = this.isClosed ? undefined : this.idle.pop();
    const turn = free ? Promise.resolve(free) : new Promise<JobWorker<Jobs>>((resolve) => this.waiting.push(resolve));
    const runOn = (worker: JobWorker<Jobs>): Promise<Result> =>
      task(worker).finally(() => {
        this.tasksEnded++;
        this.release(worker);
      });
    return awaitedLater(turn.then(runOn));
  }

  /** Tasks that have not ended never will. */
  close(): void {
    this.isClosed = true;
    this.waiting.length = 0;
    clearInterval(this.timer);
    for (const worker of this.workers) worker.close();
  }

  /**
   * At first, one core is kept busy by opening files and by compiling the workers' code. A worker on that core would only
   * make the others wait, and takes a second to warm up itself. So the last one joins later, and only in a long run.
   */
  private addWhenWorthIt(worker: JobWorker<Jobs>): void {
    const reading = (): { used: number; at: number; ended: number } => ({
      used: processorMs(),
      at: performance.now(),
      ended: this.tasksEnded,
    });
    let before = reading();
    const began = before.at;
    this.timer = setInterval(() => {
      const now = reading();
      const passedMs = now.at - before.at;
      const freeCores = availableParallelism() - (now.used - before.used) / passedMs;
      const waitingMs = (this.waiting.length * passedMs) / (now.ended - before.ended);
      before = now;
      const enoughMs = freeCores >= 0.5 ? WORTH_JOINING_MS.onFreeCore : WORTH_JOINING_MS.always;
      const isWorthIt = now.at - began >= FIRST_REVIEW_MS && waitingMs >= enoughMs;
      if (!isWorthIt) return;
      clearInterval(this.timer);
      this.release(worker);
    }, REVIEW_MS);
  }

  private release(worker: JobWorker<Jobs>): void {
    const next = this.waiting.shift();
    if (next) next(worker);
    else this.idle.push(worker);
  }

  private processorMsAWorker(): number {
    const total = processorMs();
    this.sharedMs += (total - this.totalMs) / Math.max(1, this.workers.filter(({ isBusy }) => isBusy).length);
    this.totalMs = total;
    return this.sharedMs;
  }
}

/** Lends a pool, and ends its workers afterwards so that the process can exit. */
export async function withWorkers<Result>(
  workerFile: string,
  count: number | undefined,
  use: (pool: WorkerPool) => Promise<Result>,
): Promise<Result> {
  const pool = new WorkerPool(workerFile, count);
  try {
    return await use(pool);
  } finally {
    pool.close();
  }
}

/** Lends one worker. */
export function withJobs<Result>(workerFile: string, use: (jobs: JobWorker<Jobs>) => Promise<Result>): Promise<Result> {
  return withWorkers(workerFile, 1, (pool) => pool.run(use));
}

/** Calls `start` for one file after another, without waiting for the caller to be done with the earlier ones. */
export function startInTurn<Started>(
  files: Iterable<string>,
  start: (file: string) => Promise<Started>,
): { file: string; started: Promise<Started> }[] {
  let earlier: Promise<unknown> = Promise.resolve();
  return [...files].map((file) => {
    const started = earlier.then(() => start(file));
    earlier = started.catch(() => {});
    return { file, started };
  });
}

/** A job's result, or undefined if a script was stuck. */
export function unlessStuck<Result>(job: Promise<Result>): Promise<Result | undefined> {
  return job.catch((error: unknown) => {
    if (isStuck(error)) return undefined;
    throw error;
  });
}
