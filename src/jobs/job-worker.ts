import { expose, wrap, type Endpoint, type Remote } from 'comlink';
import { diff, type Patch } from '../model/patch';
import type { Project } from '../model/project';
import { Refusal, messageOf } from '../model/refusal';
import type { InputOf, JobTable, OwnerSide, ProgressOf, ResultOf, WorkerSide } from './job';
import { CHECK_EVERY_MS, Watchdog } from './watchdog';

export const STUCK = 'The script did not answer for two seconds and was stopped. Is there an endless loop?';

/** Why a job has no result. Its worker has been ended, and the next job starts another. */
export class WorkerFault extends Error {
  constructor(
    readonly kind: 'stuck' | 'unavailable' | 'crashed',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function isStuck(error: unknown): boolean {
  return error instanceof WorkerFault && error.kind === 'stuck';
}

/** A browser's `Worker` is one. */
export interface Thread extends Endpoint {
  onerror: ((event: never) => void) | null;
  terminate(): void;
}

export interface WorkerOptions {
  /** Begins a fault's message, as in "The game". */
  readonly subject: string;
  readonly start: () => Thread;
  /** For jobs that never look for a cancellation: it ends their worker. */
  readonly cancelsByEnding?: boolean;
  /** With this, a worker that seems stuck is not ended. It is told when the silence begins, and when it is over. */
  readonly onSilence?: (isSilent: boolean) => void;
  /** The processor time that the process has used, where that is known. */
  readonly processorMs?: () => number;
}

export interface RunOptions<Progress> {
  readonly onProgress?: (progress: Progress) => void;
  /** Hears now and then how many ticks the job has played. */
  readonly onTicks?: (ticks: number) => void;
}

interface RunningJob extends RunOptions<never> {
  readonly resolve: (result: unknown) => void;
  readonly reject: (fault: Error) => void;
}

interface Connection {
  readonly thread: Thread;
  readonly remote: Remote<WorkerSide>;
  readonly watchdog: Watchdog;
  /** Looks whether it is stuck. That stops between jobs, so that a page at rest has no timer. */
  timer?: ReturnType<typeof setInterval> | undefined;
  /** The project that the worker has. */
  project?: Project;
}

/** Runs a table's jobs one after another in a worker, which starts with the first. `serve.ts` is its other end. */
export class JobWorker<Jobs extends JobTable> {
  private connection: Connection | undefined;
  private running: RunningJob | undefined;
  private lastInQueue: Promise<unknown> = Promise.resolve();
  private unfinished = 0;
  private isSilent = false;

  constructor(private readonly options: WorkerOptions) {}

  get isBusy(): boolean {
    return this.unfinished > 0;
  }

  /** Starts the worker before its first job. If that fails, the job starts another. */
  start(): void {
    this.connection ??= this.connect();
  }

  /** Rejects with the job's `Refusal`, or with a `WorkerFault`. A job that its signal aborts gives undefined. */
  run<Name extends keyof Jobs & string, Signal extends AbortSignal | undefined = undefined>(
    name: Name,
    input: InputOf<Jobs[Name]>,
    options: RunOptions<ProgressOf<Jobs[Name]>> & { readonly signal?: Signal } = {},
  ): Promise<ResultOf<Jobs[Name]> | (Signal extends AbortSignal ? undefined : never)> {
    this.unfinished++;
    const result = this.lastInQueue.then(() => this.runNow(name, input, options)).finally(() => this.unfinished--);
    this.lastInQueue = result.catch(() => {});
    return result as Promise<never>;
  }

  /** Frees the worker's memory, and lets a process exit. Call it when no job is running. */
  close(): void {
    clearInterval(this.connection?.timer);
    this.connection?.thread.terminate();
    this.connection = undefined;
  }

  private async runNow(
    name: string,
    { project, ...input }: { project?: Project },
    { signal, ...listeners }: RunOptions<never> & { signal?: AbortSignal | undefined },
  ): Promise<unknown> {
    if (signal?.aborted) return undefined;
    const cancel = (): void => this.cancel();
    signal?.addEventListener('abort', cancel);
    try {
      const connection = (this.connection ??= this.connect());
      this.watch(connection);
      const patch = project && this.patchFor(connection, project);
      // A large project takes a while to arrive.
      if (typeof patch === 'object') connection.watchdog.suspend();
      else connection.watchdog.reset();
      const result = await new Promise((resolve, reject) => {
        this.running = { ...listeners, resolve, reject };
        connection.remote.run(name, input, patch).then(resolve, (error: unknown) => this.fail(this.faultOf(error)));
      });
      return signal?.aborted ? undefined : result;
    } finally {
      this.running = undefined;
      this.setSilent(false);
      signal?.removeEventListener('abort', cancel);
    }
  }

  private patchFor(connection: Connection, project: Project): Patch | 'same' {
    const before = connection.project;
    connection.project = project;
    return before === project ? 'same' : diff(before, project);
  }

  private connect(): Connection {
    const { start, subject } = this.options;
    const thread = start();
    const watchdog = new Watchdog();
    const side: OwnerSide = {
      onAlive: (ticks) => {
        watchdog.reset();
        this.running?.onTicks?.(ticks);
      },
      onVmLoading: () => watchdog.suspend(),
      onVmLoaded: (tookMs) => watchdog.noteVmLoaded(tookMs),
      onProgress: (progress) => {
        watchdog.reset();
        this.running?.onProgress?.(progress as never);
      },
    };
    expose(side, thread);
    thread.onerror = ({ message }: { message?: string }) => {
      // A browser gives no message for a script that it could not fetch.
      if (message) this.fail(new WorkerFault('crashed', `${subject} stopped: ${message}`));
      else this.fail(new WorkerFault('unavailable', `${subject} could not be loaded. Check the connection.`));
    };
    return { thread, remote: wrap<WorkerSide>(thread), watchdog };
  }

  private watch(connection: Connection): void {
    if (connection.timer) return;
    const { processorMs } = this.options;
    let usedBefore = processorMs?.() ?? 0;
    connection.timer = setInterval(() => {
      const used = processorMs?.();
      if (this.running) {
        this.setSilent(connection.watchdog.isStuck(used && used - usedBefore));
      } else {
        clearInterval(connection.timer);
        connection.timer = undefined;
      }
      usedBefore = used ?? 0;
    }, CHECK_EVERY_MS);
  }

  private setSilent(isSilent: boolean): void {
    if (isSilent === this.isSilent) return;
    this.isSilent = isSilent;
    if (this.options.onSilence) this.options.onSilence(isSilent);
    else if (isSilent) this.fail(new WorkerFault('stuck', STUCK));
  }

  private cancel(): void {
    if (!this.options.cancelsByEnding) return void this.connection?.remote.cancel();
    this.close();
    this.running?.resolve(undefined);
  }

  /** An error loses its class on the way from a worker, but keeps its name. */
  private faultOf(error: unknown): Error {
    if (error instanceof Error && error.name === 'Refusal') return new Refusal(error.message);
    return new WorkerFault('crashed', `${this.options.subject} stopped: ${messageOf(error)}`, { cause: error });
  }

  private fail(fault: Error): void {
    this.close();
    this.running?.reject(fault);
  }
}
