import { afterEach, expect, test, vi } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';
import { reportLoad } from '../script/monitor';
import type { JobContext } from './job';
import { JobWorker, type WorkerOptions } from './job-worker';
import { serveJobs } from './serve';

const seen: Project[] = [];
let release = () => {};

const JOBS = {
  count({ to }: { to: number }, { report }: JobContext<number>) {
    for (let number = 1; number <= to; number++) report(number);
    return to;
  },
  see: ({ project }: { project: Project }) => void seen.push(project),
  refuse() {
    throw new Refusal('Too long.');
  },
  crash() {
    throw new TypeError('oops');
  },
  endless(_: object, { finish, report }: JobContext<null>) {
    report(null);
    return finish(
      (function* () {
        for (;;) yield;
      })(),
    );
  },
  /** Gives no sign of life until it is released. */
  async silent({ isLoading }: { isLoading: boolean }, { report }: JobContext<null>) {
    const released = new Promise<void>((resolve) => (release = resolve));
    const loading = isLoading ? released : Promise.resolve();
    reportLoad(loading);
    if (!isLoading) await loading;
    report(null);
    await released;
    return 'done';
  },
};

/** Both ends are in this thread, so that the test can turn the watchdog's clock. */
function open(options: Partial<WorkerOptions> = {}) {
  const start = vi.fn(() => {
    const { port1, port2 } = new MessageChannel();
    serveJobs(JOBS, port2);
    return Object.assign(port1, { onerror: null, terminate: () => port1.close() });
  });
  return { start, worker: new JobWorker<typeof JOBS>({ subject: 'The job', start, ...options }) };
}

afterEach(() => vi.useRealTimers());

test('jobs run in turn, and all progress arrives before the result', async () => {
  const { worker } = open();
  const heard: unknown[] = [];
  const count = (to: number) =>
    worker.run('count', { to }, { onProgress: (number) => heard.push(number) }).then(() => heard.push('done'));
  await Promise.all([count(3), count(1)]);
  expect(heard).toEqual([1, 2, 3, 'done', 1, 'done']);
});

test('the worker keeps the parts of the project that did not change', async () => {
  const { worker } = open();
  const project = sketchProject('@\n#');
  for (const each of [project, project, { ...project, title: 'Other' }]) await worker.run('see', { project: each });
  expect(seen[1]).toBe(seen[0]);
  expect([seen[2]!.title, seen[2]!.levels === seen[0]!.levels]).toEqual(['Other', true]);
});

test('a refusal and a crash are told apart, and the next job gets a new worker', async () => {
  const { worker, start } = open();
  await expect(worker.run('refuse', {} as never)).rejects.toStrictEqual(new Refusal('Too long.'));
  await expect(worker.run('crash', {} as never)).rejects.toMatchObject({
    kind: 'crashed',
    message: 'The job stopped: oops',
  });
  expect([await worker.run('count', { to: 1 }), start.mock.calls.length]).toEqual([1, 3]);
});

test('a cancelled job gives nothing, and its worker goes on', async () => {
  const { worker, start } = open();
  const stop = new AbortController();
  expect(await worker.run('endless', {}, { signal: stop.signal, onProgress: () => stop.abort() })).toBeUndefined();
  expect([await worker.run('count', { to: 1 }), start.mock.calls.length]).toEqual([1, 1]);
});

function runSilentForAMinute(isLoading: boolean, options?: Partial<WorkerOptions>) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const onProgress = () => {
    vi.advanceTimersByTime(60_000);
    release();
  };
  return open(options).worker.run('silent', { isLoading }, { onProgress });
}

test('a silent worker with a VM is stuck', async () => {
  await expect(runSilentForAMinute(false)).rejects.toMatchObject({ kind: 'stuck' });
});

test('an owner that would sooner wait hears of the silence, and gets its result', async () => {
  const onSilence = vi.fn();
  expect(await runSilentForAMinute(false, { onSilence })).toBe('done');
  expect(onSilence.mock.calls).toEqual([[true], [false]]);
});

test('a VM may take as long as it likes to load', async () => {
  expect(await runSilentForAMinute(true)).toBe('done');
});
