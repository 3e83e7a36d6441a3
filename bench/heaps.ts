import type { Page } from '@playwright/test';

interface Usage {
  readonly usedSize: number;
  readonly backingStorageSize?: number;
}

type Ask = (method: 'HeapProfiler.collectGarbage' | 'Runtime.getHeapUsage') => Promise<unknown>;

export async function megabytes(ask: Ask): Promise<number> {
  for (let pass = 0; pass < 3; pass++) await ask('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = (await ask('Runtime.getHeapUsage')) as Usage;
  return (usedSize + backingStorageSize) / 1e6;
}

/** Gives a measure of the script heaps and ArrayBuffers of a page and its workers, in MB, after collecting garbage. */
export async function watchHeaps(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  const workers = new Set<string>();
  const waiting = new Map<number, (result: unknown) => void>();
  devtools.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
    if (targetInfo.type === 'worker') workers.add(sessionId);
  });
  devtools.on('Target.detachedFromTarget', ({ sessionId }) => workers.delete(sessionId));
  devtools.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message) as { id: number; result: unknown };
    waiting.get(id)?.(result);
  });
  // Playwright opens no session on a worker, so messages go to it through the page's.
  await devtools.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  const askWorker =
    (sessionId: string): Ask =>
    (method) =>
      new Promise((resolve, reject) => {
        const id = waiting.size;
        waiting.set(id, resolve);
        devtools
          .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) })
          .catch(reject);
      });
  return async () => {
    const askers: Ask[] = [(method) => devtools.send(method), ...[...workers].map(askWorker)];
    const sizes = await Promise.all(askers.map(megabytes));
    return sizes.reduce((sum, size) => sum + size);
  };
}
