import type { Shelved } from './records';

/** Tabs of `coyote edit` contend for their file, which they may not have stored yet. */
function lockName({ id, draftOf }: Shelved): string {
  return `coyote.${draftOf?.file ?? id}`;
}

/** A page served over plain HTTP has none. The revision check within each write still holds there. */
function locks(): LockManager | undefined {
  return navigator.locks;
}

export async function isLocked(entry: Shelved): Promise<boolean> {
  return (await locks()?.query())?.held?.some(({ name }) => name === lockName(entry)) ?? false;
}

/** The right to write one project. A tab that lacks it waits in line, and gets it when the writer closes. */
export class WriterLock {
  private readonly name: string;
  private turn = new AbortController();

  constructor(
    entry: Shelved,
    private readonly onChange: (isHeld: boolean) => void,
  ) {
    this.name = lockName(entry);
    this.request('if free');
  }

  takeOver(): void {
    this.request('at once');
  }

  release(): void {
    this.turn.abort();
  }

  private request(when: 'if free' | 'in turn' | 'at once'): void {
    this.release();
    const { signal } = (this.turn = new AbortController());
    const wait = (): void => {
      if (signal.aborted) return;
      this.onChange(false);
      this.request('in turn');
    };
    const hold = async (lock: Lock | null): Promise<void> => {
      if (!lock || signal.aborted) return wait();
      this.onChange(true);
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
    };
    const options = { 'if free': { ifAvailable: true }, 'in turn': { signal }, 'at once': { steal: true } }[when];
    locks()
      ?.request(this.name, options, hold)
      // Any other failure means that the browser forbids storage here, which the first write will tell.
      .catch((error: unknown) => (error as Error).name === 'AbortError' && wait());
  }
}
