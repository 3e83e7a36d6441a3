import { JobWorker } from '../../jobs/job-worker';
import { EMPTY_CHUNK, type Chunk } from '../../model/grid';
import { messageOf } from '../../model/refusal';
import type { ImportJobs } from './import.worker';
import type { ImportRequest, ImportOutcome, ImportReply } from './request';

const worker = new JobWorker<ImportJobs>({
  subject: 'The importer',
  start: () => new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }),
  cancelsByEnding: true,
});
let latest: AbortController | undefined;
let isAsking = false;

/** Whether the latest import missed any files. */
export function isAskingForFiles(): boolean {
  return isAsking;
}

/** An empty chunk is told by its identity, which does not survive the trip from a worker. */
function adopt({ outcome, emptyChunk }: ImportReply): ImportOutcome {
  const { project, part } = outcome.opened ?? {};
  const holders = [project, part].flatMap((one) =>
    one ? [...one.stamps, ...one.levels.flatMap(({ layers }) => layers)] : [],
  );
  for (const band of new Set(holders.flatMap(({ cells }) => cells.bands)) as Set<Chunk[]>)
    band.forEach((chunk, at) => {
      if (chunk === emptyChunk) band[at] = EMPTY_CHUNK;
    });
  return outcome;
}

/** Ends the work that is under way, whose promise then never settles. */
export function stopImporting(): void {
  latest?.abort();
}

/** Imports in a worker, so that the page goes on however large the files are. */
export function runImport(order: ImportRequest): Promise<ImportOutcome> {
  stopImporting();
  latest = new AbortController();
  const { signal } = latest;
  return new Promise((resolve) => {
    worker.run('importFiles', order, { signal }).then(
      (reply) => {
        if (!reply) return;
        isAsking = reply.outcome.missing.length > 0;
        resolve(adopt(reply));
      },
      (fault: unknown) => resolve({ fault: messageOf(fault), missing: [] }),
    );
  });
}
