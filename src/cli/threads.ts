import { MessageChannel, Worker } from 'node:worker_threads';
import type { Thread } from '../jobs/job-worker';

interface StartedWorker {
  readonly worker: Worker;
  readonly port: MessageChannel['port1'];
}

let spare: StartedWorker | undefined;

function startWorker(workerFile: string): StartedWorker {
  const { port1, port2 } = new MessageChannel();
  return { worker: new Worker(workerFile, { workerData: port2, transferList: [port2] }), port: port1 };
}

/** Lets the first worker load while the main thread loads too. If nobody takes it, it does not hold the process. */
export function startSpareThread(workerFile: string): void {
  spare = startWorker(workerFile);
  spare.worker.unref();
  // The worker that is started in its place will meet the same fault, and report it.
  spare.worker.once('error', () => (spare = undefined));
}

/** Node's `Worker` lacks a browser's methods, but its message ports have them. */
export function startThread(workerFile: string): Thread {
  const { worker, port } = spare ?? startWorker(workerFile);
  spare = undefined;
  const terminate = (): void => {
    worker.removeAllListeners('error').on('error', () => {});
    port.close();
    void worker.terminate();
  };
  const thread: Thread = Object.assign(port as unknown as MessagePort, { onerror: null, terminate });
  worker.on('error', (error) => thread.onerror?.(error as never));
  return thread;
}
