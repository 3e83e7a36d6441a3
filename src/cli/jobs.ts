import { MessageChannel, Worker } from 'node:worker_threads';
import type { Jobs } from '../jobs';
import { JobWorker, isStuck, type Thread } from '../jobs/job-worker';

export const STUCK = 'The script was stuck in one tick and was stopped. Is there an endless loop?';

/** Node's `Worker` lacks a browser's methods, but its message ports have them. */
function startThread(workerFile: string): Thread {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(workerFile, { workerData: port2, transferList: [port2] });
  const terminate = (): void => {
    worker.removeAllListeners('error').on('error', () => {});
    port1.close();
    void worker.terminate();
  };
  const thread: Thread = Object.assign(port1 as unknown as MessagePort, { onerror: null, terminate });
  worker.on('error', (error) => thread.onerror?.(error as never));
  return thread;
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Lends a worker, and ends it afterwards so that the process can exit. */
export async function withJobs<Result>(
  workerFile: string,
  use: (jobs: JobWorker<Jobs>) => Promise<Result>,
): Promise<Result> {
  const jobs = new JobWorker<Jobs>({ subject: 'The game', start: () => startThread(workerFile), processorMs });
  try {
    return await use(jobs);
  } finally {
    jobs.close();
  }
}

/** A job's result, or undefined if a script was stuck. */
export function unlessStuck<Result>(job: Promise<Result>): Promise<Result | undefined> {
  return job.catch((error: unknown) => {
    if (isStuck(error)) return undefined;
    throw error;
  });
}
