import { JobWorker, type WorkerOptions } from '../jobs/job-worker';
import type { GameJobs } from './game-jobs';
import { startGameThread } from './game-thread';

export type GameWorker = JobWorker<GameJobs>;

/** A page may call this before it has a project, so that the two are fetched together. */
export function startGameWorker(options: Pick<WorkerOptions, 'onSilence'> = {}): GameWorker {
  const worker = new JobWorker<GameJobs>({ subject: 'The game', start: startGameThread, ...options });
  worker.start();
  return worker;
}
