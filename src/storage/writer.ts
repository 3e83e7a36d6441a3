import { diff, type Patch } from '../model/patch';
import type { Project } from '../model/project';
import type { Reason, Shelved } from './records';

export interface WriterOrder {
  readonly patch: Patch;
  readonly entry: Shelved;
  readonly reason: Reason | undefined;
}

export type WriterReply =
  { readonly written: Shelved | undefined } | { readonly failure: Pick<Error, 'name' | 'message'> };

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

  /** As `writeShelved`. */
  write(entry: Shelved, project: Project, reason?: Reason): Promise<Shelved | undefined> {
    const written = this.latest.then(() => this.ask(entry, project, reason));
    this.latest = written.catch(() => {});
    return written;
  }

  private ask(entry: Shelved, project: Project, reason?: Reason): Promise<Shelved | undefined> {
    return new Promise((resolve, reject) => {
      const worker = this.start();
      worker.onmessage = ({ data }: MessageEvent<WriterReply>) => {
        if ('written' in data) return resolve(data.written);
        // The worker may not have taken the patch, so the next write sends everything.
        this.sent = undefined;
        reject(Object.assign(new Error(), data.failure));
      };
      worker.onerror = ({ message }) => {
        this.stop();
        reject(new Error(message || 'A part of the editor could not be loaded.'));
      };
      worker.postMessage({ patch: diff(this.sent, project), entry, reason } satisfies WriterOrder);
      this.sent = project;
    });
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = this.sent = undefined;
  }
}

export const writer = new Writer();
