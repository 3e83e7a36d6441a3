import { useEffect, useState } from 'react';
import { JobWorker } from '../../jobs/job-worker';
import type { Preview, PreviewJobs } from './previews.worker';
import type { Source } from './source';

const worker = new JobWorker<PreviewJobs>({
  subject: 'The preview',
  start: () => new Worker(new URL('./previews.worker.ts', import.meta.url), { type: 'module' }),
});

/** Gives nothing if the worker cannot be fetched, which says nothing about the project. */
async function drawPreview(source: Source, signal: AbortSignal): Promise<Preview | undefined> {
  const preview = await worker.run('preview', { source }, { signal }).catch(() => undefined);
  if (!worker.isBusy) worker.close();
  return preview;
}

/** Pictures are drawn from the stored file itself, one at a time in a worker, so a picture also shows that it opens. */
export function usePreview(source: Source): Preview | undefined {
  const [preview, setPreview] = useState<Preview>();
  const asked = JSON.stringify(source);
  useEffect(() => {
    const stop = new AbortController();
    void drawPreview(JSON.parse(asked) as Source, stop.signal).then(
      (drawn) => stop.signal.aborted || setPreview(drawn),
    );
    return () => stop.abort();
  }, [asked]);
  return preview;
}
