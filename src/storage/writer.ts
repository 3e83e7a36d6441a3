import { wrap, type Remote } from 'comlink';
import { diff } from '../model/patch';
import type { Project } from '../model/project';
import type { CheckpointReason, ProjectRecord } from '../session/records';
import type { WriterCalls } from './writer.worker';

interface Connection {
  readonly worker: Worker;
  readonly calls: Remote<WriterCalls>;
  /** The version that the worker has. It is sent only what differs from that. */
  sent?: Project;
}

/** Makes and stores a project's file in a worker, since for a large project each of those takes several frames. */
export class Writer {
  private connection: Connection | undefined;

  /** Fetches the worker, which the first write would otherwise wait for. */
  start(): void {
    this.connection ??= this.connect();
  }

  /** Ends the worker, which undoes any write that it has begun. That write fails, and the next starts another worker. */
  stop(): void {
    this.connection?.worker.dispatchEvent(new ErrorEvent('error', { message: 'The page was left while it saved.' }));
  }

  /** Hands over a project that has been opened. A large one takes seconds the first time, which its first edit is spared. */
  prepare(project: Project): void {
    const connection = (this.connection ??= this.connect());
    const patch = diff(connection.sent, project);
    connection.sent = project;
    connection.calls.prepare(patch).catch(() => {
      connection.sent = undefined;
    });
  }

  /** As `ProjectStorage.write`. */
  write(
    record: ProjectRecord,
    project: Project,
    reason?: CheckpointReason,
    signal?: AbortSignal,
  ): Promise<ProjectRecord | undefined> {
    this.connection ??= this.connect();
    const { connection } = this;
    const patch = diff(connection.sent, project);
    connection.sent = project;
    return new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        // The worker may not have taken the patch, so the next write sends everything.
        connection.sent = undefined;
        reject(error);
      };
      signal?.addEventListener('abort', () => this.disconnect(connection));
      connection.worker.onerror = ({ message }) => {
        this.disconnect(connection);
        fail(new Error(message || 'A part of the editor could not be loaded.'));
      };
      connection.calls.write(patch, record, reason).then(resolve, fail);
    });
  }

  private connect(): Connection {
    const worker = new Worker(new URL('./writer.worker.ts', import.meta.url), { type: 'module' });
    const connection = { worker, calls: wrap<WriterCalls>(worker) };
    worker.onerror = () => this.disconnect(connection);
    return connection;
  }

  private disconnect(connection: Connection): void {
    connection.worker.terminate();
    if (this.connection === connection) this.connection = undefined;
  }
}
