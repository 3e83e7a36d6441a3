import { expose, wrap, type Endpoint } from 'comlink';
import { applyPatch } from '../model/patch';
import type { Project } from '../model/project';
import type { Work } from '../playtest/work';
import { monitorScripts } from '../script/monitor';
import type { JobContext, JobTable, OwnerSide, WorkerSide } from './job';

const HEARTBEAT_MS = 100;
/** Only a script makes a tick slow. Without one, the clock is read after this many, since reading it is not free. */
const PLAIN_TICKS_A_LOOK = 16;
const RECEIVE_EVERY_MS = 30;

class Cancelled extends Error {}

/** Waits for a message of our own, since browsers put off a timer. */
function receiveMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Makes this thread run the jobs that a `JobWorker` asks for. */
export function serveJobs(jobs: JobTable, endpoint = globalThis as Endpoint): void {
  // Calls go both ways over the one endpoint, so that progress arrives before the result.
  const owner = wrap<OwnerSide>(endpoint);
  let project: Project | undefined;
  let isCancelled = false;
  let hasVm = false;
  let ticks = 0;
  let lastHeartbeat = 0;

  function sendHeartbeat(): void {
    lastHeartbeat = performance.now();
    void owner.onAlive(ticks);
  }

  function sendHeartbeatIfDue(): void {
    if (performance.now() - lastHeartbeat > HEARTBEAT_MS) sendHeartbeat();
  }

  function onTick(): void {
    ticks++;
    if (hasVm || ticks % PLAIN_TICKS_A_LOOK === 0) sendHeartbeatIfDue();
  }

  async function finish<Result>(work: Work<Result>): Promise<Result> {
    let lastReceived = performance.now();
    while (!isCancelled) {
      const step = work.next();
      if (step.done) return step.value;
      onTick();
      if (performance.now() - lastReceived < RECEIVE_EVERY_MS) continue;
      await receiveMessages();
      lastReceived = performance.now();
    }
    throw new Cancelled();
  }

  const context: JobContext<unknown> = {
    onTick,
    report: (progress) => void owner.onProgress(progress),
    receiveMessages,
    isCancelled: () => isCancelled,
    finish,
  };

  monitorScripts({
    onProgress: sendHeartbeatIfDue,
    onLoad(loading) {
      hasVm = true;
      const began = performance.now();
      void owner.onVmLoading();
      // Whoever asked for the VM hears of a failure.
      loading.then(() => owner.onVmLoaded(performance.now() - began)).catch(() => {});
    },
  });

  const side: WorkerSide = {
    async run(name, input, patch) {
      isCancelled = false;
      ticks = 0;
      lastHeartbeat = performance.now();
      if (typeof patch === 'object') {
        project = applyPatch(project, patch);
        sendHeartbeat();
      }
      try {
        return await jobs[name]!((patch ? { ...input, project } : input) as never, context);
      } catch (error) {
        if (error instanceof Cancelled) return undefined;
        throw error;
      }
    },
    cancel() {
      isCancelled = true;
    },
  };
  expose(side, endpoint);
}
