import { useEffect, useState } from 'react';
import type { Made, Order } from './makers';

export interface Ready extends Made {
  /** Of the main file and of the picture, for as long as the order stands. */
  readonly url: string;
  readonly pictureUrl: string | undefined;
  /** A link's own text. */
  readonly link: string;
}

/**
 * Makes an export in a worker, since the picture of a vast level takes many seconds. Another order ends the work.
 * Gives undefined meanwhile, and the reason if it was refused.
 */
export function useExport(order: Order): Ready | string | undefined {
  const [done, setDone] = useState<{ order: Order; result: Ready | string }>();
  useEffect(() => {
    const worker = new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' });
    let urls: string[] = [];
    worker.onerror = () => setDone({ order, result: 'The exporter could not be loaded. Check the connection.' });
    worker.onmessage = async ({ data }: MessageEvent<Made | string>) => {
      if (typeof data === 'string') return setDone({ order, result: data });
      const { files, picture } = data;
      urls = [files[0], ...(picture ? [picture] : [])].map((blob) => URL.createObjectURL(blob));
      const link = order.kind === 'link' ? await files[0].text() : '';
      setDone({ order, result: { ...data, url: urls[0]!, pictureUrl: urls[1], link } });
    };
    worker.postMessage(order);
    return () => {
      worker.terminate();
      for (const url of urls) URL.revokeObjectURL(url);
    };
  }, [order]);
  return done?.order === order ? done.result : undefined;
}
