import { diff, type Patch } from '../model/patch';
import type { Project } from '../model/project';
import type { Shelved, WriteOutcome } from './shelf';

export interface WriterOrder {
  readonly patch: Patch;
  readonly entry: Shelved;
}

export type WriterReply = { readonly outcome: WriteOutcome } | { readonly error: Error };

/** Makes and stores a project's file in a worker: for a large one, each takes frames. It is sent only what has changed. */
class Writer {
  private worker: Worker | undefined;
  private sent: Project | undefined;
  private latest: Promise<unknown> = Promise.resolve();

  /** Fetches the worker now, while the page's server is known to be there. */
  start(): Worker {
    return (this.worker ??= Object.assign(
      new Worker(new URL('./writer.worker.ts', import.meta.url), { type: 'module' }),
      {
        onerror: () => this.stop(),
      },
    ));
  }

  write(entry: Shelved, project: Project): Promise<WriteOutcome> {
    const written = this.latest.then(() => this.ask(entry, project));
    this.latest = written.catch(() => {});
    return written;
  }

  private ask(entry: Shelved, project: Project): Promise<WriteOutcome> {
    return new Promise((resolve, reject) => {
      const worker = this.start();
      worker.onmessage = ({ data }: MessageEvent<WriterReply>) =>
        'error' in data ? reject(data.error) : resolve(data.outcome);
      worker.onerror = ({ message }) => {
        this.stop();
        reject(new Error(message || 'A part of the editor could not be loaded.'));
      };
      worker.postMessage({ patch: diff(this.sent, project), entry } satisfies WriterOrder);
      this.sent = project;
    });
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = this.sent = undefined;
  }
}

export const writer = new Writer();
