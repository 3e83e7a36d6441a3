import { Worker } from 'node:worker_threads';
import type { Jobs, Message, Order } from './jobs';

export const STUCK = 'The script was stuck in one tick and was stopped. Is there an endless loop?';

const LEAST_PATIENCE_MS = 1900;
/** The worker's start shows how slow the machine is. A tick may cost this many times as much. */
const PATIENCE_IN_STARTS = 4;
const LOOK_EVERY_MS = 50;

type RequestOf<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
type NewsOf<Job extends keyof Jobs> = Parameters<Parameters<Jobs[Job]>[1]['tell']>[0];
type ResultOf<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** Times are in ms. */
interface Reading {
  readonly beat: number;
  readonly clock: number;
  readonly processor: number;
}

function takeReading(beats: Int32Array): Reading {
  const { user, system } = process.cpuUsage();
  return { beat: Atomics.load(beats, 0), clock: performance.now(), processor: (user + system) / 1000 };
}

/**
 * Gives a function that says whether the beats have stopped. Both the clock and the processor must have spent the time:
 * a busy or sleeping machine passes the first alone, and compilers on other threads the second.
 */
export function stallTest(look: () => Reading): () => boolean {
  let last = { ...look(), beat: 0 };
  let patience = Infinity;
  return () => {
    const now = look();
    const spent = Math.min(now.clock - last.clock, now.processor - last.processor);
    if (now.beat === last.beat) return spent >= patience;
    if (last.beat === 0) patience = Math.max(LEAST_PATIENCE_MS, spent * PATIENCE_IN_STARTS);
    last = now;
    return false;
  };
}

/**
 * Runs a job in a worker thread. The sandbox stops endless loops itself, but cannot interrupt one long built-in call:
 * then the thread is ended, and the result is undefined.
 * `onBeats` hears now and then how many beats there have been, which is about one a tick.
 */
export async function runWatched<Job extends keyof Jobs>(
  workerFile: string,
  job: Job,
  request: RequestOf<Job>,
  onNews: (news: NewsOf<Job>) => void,
  onBeats?: (count: number) => void,
): Promise<ResultOf<Job> | undefined> {
  const order: Order = { job, request, beats: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(workerFile, { workerData: order });
  const hasStalled = stallTest(() => takeReading(order.beats));
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<ResultOf<Job> | undefined>((resolve, reject) => {
      timer = setInterval(() => {
        onBeats?.(Atomics.load(order.beats, 0));
        if (hasStalled()) resolve(undefined);
      }, LOOK_EVERY_MS);
      worker.on('message', (message: Message) => {
        if ('result' in message) resolve(message.result as ResultOf<Job>);
        else onNews(message.news as NewsOf<Job>);
      });
      worker.on('error', reject);
      worker.on('exit', () => reject(new Error('The game stopped without a result.')));
    });
  } finally {
    clearInterval(timer);
    await worker.terminate();
  }
}
