import type { TabLock } from '../session/environment';
import { lockName, type ProjectRecord } from '../session/records';

/** A page served over plain HTTP has none. The revision check within each write still holds there. */
function locks(): LockManager | undefined {
  return navigator.locks;
}

export async function isLocked(record: ProjectRecord): Promise<boolean> {
  return (await locks()?.query())?.held?.some(({ name }) => name === lockName(record)) ?? false;
}

export class WebLock implements TabLock {
  /** Ends the present request, whether it holds the lock or waits for it. */
  private request = new AbortController();

  constructor(
    private readonly name: string,
    private readonly onChange: (isHeld: boolean) => void,
  ) {
    this.ask('if free');
  }

  takeOver(): void {
    this.ask('at once');
  }

  release(): void {
    this.request.abort();
  }

  private ask(when: 'if free' | 'in turn' | 'at once'): void {
    this.release();
    this.request = new AbortController();
    const { signal } = this.request;
    const waitInLine = (): void => {
      if (signal.aborted) return;
      this.onChange(false);
      this.ask('in turn');
    };
    const hold = async (lock: Lock | null): Promise<void> => {
      if (!lock || signal.aborted) return waitInLine();
      this.onChange(true);
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
    };
    const onFailure = (error: unknown): void => {
      const wasTakenOver = (error as Error).name === 'AbortError';
      if (wasTakenOver) waitInLine();
      // The browser has no locks or forbids them here, so there is nobody to wait for.
      else if (!signal.aborted) this.onChange(true);
    };
    const options = { 'if free': { ifAvailable: true }, 'in turn': { signal }, 'at once': { steal: true } }[when];
    const asked = locks()?.request(this.name, options, hold) ?? Promise.reject(new Error('There are no locks.'));
    asked.catch(onFailure);
  }
}
