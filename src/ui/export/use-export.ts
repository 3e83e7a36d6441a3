import { useEffect, useState } from 'react';
import { JobWorker } from '../../jobs/job-worker';
import { Refusal, messageOf } from '../../model/refusal';
import { replayJobs } from '../playtest/jobs';
import type { ExportJobs } from './export.worker';
import type { ExportResult, ExportRequest } from './makers';

export interface Ready extends ExportResult {
  /** Of the main file and of the picture, for as long as the order stands. */
  readonly url: string;
  readonly pictureUrl: string | undefined;
  /** A link's own text. */
  readonly link: string;
}

const worker = new JobWorker<ExportJobs>({
  subject: 'The exporter',
  start: () => new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' }),
  cancelsByEnding: true,
});

async function film(
  { kind, project, levelId, replay }: ExportRequest,
  signal: AbortSignal,
): Promise<Uint8Array | undefined> {
  if (kind === 'itch') return (await replayJobs.run('cover', { project }, { signal }))?.png;
  if (kind !== 'gif') return undefined;
  if (!replay) throw new Refusal('This level has no replay to film. Press Solve, or play it and press Keep replay.');
  return (await replayJobs.run('filmReplay', { project, level: levelId, replay }, { signal }))?.bytes;
}

async function prepare(order: ExportRequest, signal: AbortSignal): Promise<Ready | undefined> {
  const filmed = await film(order, signal);
  if (signal.aborted) return undefined;
  const made = await worker.run('make', { ...order, filmed }, { signal });
  if (!worker.isBusy) worker.close();
  if (!made) return undefined;
  const [main] = made.files;
  const link = order.kind === 'link' ? await main.text() : '';
  if (signal.aborted) return undefined;
  const urlOf = (blob: Blob): string => {
    const url = URL.createObjectURL(blob);
    signal.addEventListener('abort', () => URL.revokeObjectURL(url));
    return url;
  };
  return { ...made, url: urlOf(main), pictureUrl: made.picture && urlOf(made.picture), link };
}

/**
 * Makes an export in a worker, since the picture of a vast level takes many seconds. Another order ends the work.
 * Gives undefined meanwhile, and the reason if it was refused.
 */
export function useExport(order: ExportRequest): Ready | string | undefined {
  const [done, setDone] = useState<{ order: ExportRequest; result: Ready | string }>();
  useEffect(() => {
    const stop = new AbortController();
    void prepare(order, stop.signal)
      .catch(messageOf)
      .then((result) => result !== undefined && !stop.signal.aborted && setDone({ order, result }));
    return () => stop.abort();
  }, [order]);
  return done?.order === order ? done.result : undefined;
}
