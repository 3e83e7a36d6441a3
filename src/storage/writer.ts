import { diff } from '../model/patch';
import type { Project } from '../model/project';

/** Makes a project's file in a worker, because a large one takes several frames. It is sent only what has changed. */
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

  write(project: Project): Promise<Uint8Array> {
    const written = this.latest.then(() => this.ask(project));
    this.latest = written.catch(() => {});
    return written;
  }

  private ask(project: Project): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      const worker = this.start();
      worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => resolve(data);
      worker.onerror = ({ message }) => {
        this.stop();
        reject(new Error(message || 'A part of the editor could not be loaded.'));
      };
      worker.postMessage(diff(this.sent, project));
      this.sent = project;
    });
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = this.sent = undefined;
  }
}

export const writer = new Writer();
