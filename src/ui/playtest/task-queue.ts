import type { Project } from '../../model/project';
import { WatchedWorker } from '../../player/watched-worker';
import type { Progress } from '../../playtest/solver';
import type { Task, TaskInput, TaskName, TaskResult } from './tasks';

interface Options {
  /** A task that is aborted gives undefined. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Runs tasks one after another in a worker, which starts with the first. A task rejects with a `WorkerFault`. */
export class TaskQueue {
  private readonly worker = new WatchedWorker<Task, unknown, Progress>(
    () => new Worker(new URL('./tasks.worker.ts', import.meta.url), { type: 'module' }),
  );
  private last: Promise<unknown> = Promise.resolve();

  run<Name extends TaskName>(
    project: Project,
    name: Name,
    input: TaskInput<Name>,
    { signal, onProgress }: Options = {},
  ): Promise<TaskResult<Name> | undefined> {
    const cancel = (): void => this.worker.cancel();
    const result = this.last.then(async () => {
      if (signal?.aborted) return undefined;
      signal?.addEventListener('abort', cancel);
      try {
        const answer = await this.worker.ask(project, { name, input }, onProgress);
        return signal?.aborted ? undefined : (answer as TaskResult<Name>);
      } finally {
        signal?.removeEventListener('abort', cancel);
      }
    });
    this.last = result.catch(() => {});
    return result;
  }
}
