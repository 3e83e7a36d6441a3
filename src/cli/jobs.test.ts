import { expect, inject, test } from 'vitest';
import { sketchLevel, sketchProject } from '../engine/testing/sketch';
import { gap } from '../playtest/solver/testing/trials';
import { usualWorkerCount, withWorkers } from './jobs';
import { testFolder } from './testing/test-folder';

test('a pool runs as many tasks at once as it has workers, and outlives one that fails', async () => {
  let running = 0;
  let most = 0;
  const task = async (index: number) => {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    if (index === 1) throw new Error('The second fails.');
  };
  const ends = await withWorkers(inject('workerFile'), 2, (pool) =>
    Promise.allSettled([0, 1, 2, 3, 4].map((index) => pool.run(() => task(index)))),
  );
  expect(most).toBe(2);
  expect(ends.map(({ status }) => status === 'fulfilled')).toEqual([true, false, true, true, true]);
});

test.each(['solve', 'analyse', 'test'])('%s prints the same with two workers as with one', async (command) => {
  const { coyote, write, path } = testFolder();
  const replays = [{ name: 'Walk', inputs: 'right*60', outcome: 'won', coins: 0, ticks: 60, trace: '' }] as const;
  // The first level takes longest, so the others are done before it.
  const first = sketchProject(gap(1), {}, { replays });
  const short = ['b', 'c'].map((id) => sketchLevel('@.G\n###', {}, { id, name: id, replays }));
  const game = { ...first, levels: [...first.levels, ...short] };
  const files = [write('game.json', game), path('missing.json'), write('flat.json', { ...first, levels: short })];
  const runWith = async (workers: string) => {
    const result = await coyote(command, ...files, '--json', '--workers', workers);
    return { ...result, out: result.out.replace(/"ms":\d+/g, '') };
  };
  const alone = await runWith('1');
  expect(alone.out.trim().split('\n')).toHaveLength(6);
  expect(await runWith('2')).toEqual(alone);
});

test('left to choose, a pool adds its last worker while tasks wait', async () => {
  // No task ends until one is running on each worker.
  const workers = new Set<unknown>();
  let release = () => {};
  const allBusy = new Promise<void>((resolve) => (release = resolve));
  const count = usualWorkerCount();
  await withWorkers(inject('workerFile'), undefined, (pool) => {
    const task = (jobs: unknown) => {
      if (workers.add(jobs).size === count) release();
      return allBusy;
    };
    const tasks = Array.from({ length: count + 1 }, () => pool.run(task));
    return Promise.all(tasks);
  });
  expect(workers.size).toBe(count);
});
