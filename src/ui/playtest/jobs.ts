import type { Jobs } from '../../jobs';
import type { CheckJobs } from '../../jobs/checks';
import { JobWorker } from '../../jobs/job-worker';

function createWorker(): JobWorker<Jobs & CheckJobs> {
  const start = (): Worker => new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' });
  return new JobWorker({ subject: 'The game', start });
}

// There are three, so that keeping a replay never waits for a search.

/** For the checks that follow every edit. */
export const backgroundJobs = createWorker();
/** For the search that the designer asks for. */
export const searchJobs = createWorker();
/** For keeping and filming replays. */
export const replayJobs = createWorker();
