import { useEffect, useState } from 'react';
import type { Bitmap } from '../../model/bitmap';
import type { Source } from './source';

export type Preview =
  | {
      readonly bitmap: Bitmap;
      readonly palette: readonly string[];
      readonly sky: string;
      readonly title: string;
      readonly levels: number;
    }
  | { readonly fault: string };

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Gives nothing if the worker cannot be fetched, which says nothing about the project. */
function ask(source: Source): Promise<Preview | undefined> {
  return new Promise((resolve) => {
    worker ??= new Worker(new URL('./previews.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Preview>) => resolve(data);
    worker.onerror = () => resolve((worker = undefined));
    worker.postMessage(source);
  });
}

/** Pictures are drawn from the stored file itself, one at a time in a worker, so a picture also shows that it opens. */
export function usePreview(source: Source): Preview | undefined {
  const [preview, setPreview] = useState<Preview>();
  const asked = JSON.stringify(source);
  useEffect(() => {
    let isWanted = true;
    const turn: Promise<unknown> = (queue = queue.then(async () => {
      const found = isWanted ? await ask(JSON.parse(asked) as Source) : undefined;
      if (isWanted) setPreview(found);
      if (queue !== turn) return;
      worker?.terminate();
      worker = undefined;
    }));
    return () => void (isWanted = false);
  }, [asked]);
  return preview;
}
