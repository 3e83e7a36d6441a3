import { expect, test } from 'vitest';
import { stallTest } from './watchdog';

/** A worker whose start took so long, watched on clocks that the test turns. */
function watch(startMs: number) {
  const now = { beat: 0, clock: 0, processor: 0 };
  const hasStalled = stallTest(() => ({ ...now }));
  const after = (clock: number, processor: number, beats = 0) => {
    Object.assign(now, { beat: now.beat + beats, clock: now.clock + clock, processor: now.processor + processor });
    return hasStalled();
  };
  expect([after(startMs, startMs), after(0, 0, 1)]).toEqual([false, false]);
  return after;
}

test('two seconds of work in one tick is a stall', () => {
  const after = watch(200);
  expect([after(1000, 1000), after(1000, 1000)]).toEqual([false, true]);
});

test('a long run of ticks is none', () => {
  const after = watch(200);
  for (let tick = 0; tick < 100; tick++) expect([after(1000, 1000), after(0, 0, 1)]).toEqual([false, false]);
});

test('nor is waiting for a busy processor, nor work on other threads', () => {
  expect(watch(200)(60_000, 100)).toBe(false);
  expect(watch(200)(500, 4000)).toBe(false);
});

test('a machine that is slow to start gets longer', () => {
  const after = watch(3000);
  expect([after(10_000, 10_000), after(2000, 2000)]).toEqual([false, true]);
});
