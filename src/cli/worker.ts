import { parentPort, workerData } from 'node:worker_threads';
import { JOBS, type Message, type Order } from './play/jobs';

const { job, request, beats } = workerData as Order;

function post(message: Message): void {
  parentPort!.postMessage(message);
}

const watcher = { beat: () => void Atomics.add(beats, 0, 1), tell: (news: unknown) => post({ news }) };
post({ result: await JOBS[job](request as never, watcher) });
