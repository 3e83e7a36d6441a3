import { expect, test } from 'vitest';
import { CHECK_EVERY_MS, Watchdog } from './watchdog';

function afterLoad(tookMs: number) {
  const watchdog = new Watchdog();
  watchdog.noteVmLoaded(tookMs);
  return watchdog;
}

/** The verdict after this long without a sign of life. `processorMs` is what the process got between two checks. */
function isStuckAfter(watchdog: Watchdog, ms: number, processorMs?: number) {
  return Array.from({ length: ms / CHECK_EVERY_MS }, () => watchdog.isStuck(processorMs)).at(-1);
}

test('two seconds of work in one tick is a stall', () => {
  const watchdog = afterLoad(200);
  expect([isStuckAfter(watchdog, 1800), isStuckAfter(watchdog, 200)]).toEqual([false, true]);
});

test('a long run of ticks is none', () => {
  const watchdog = afterLoad(200);
  for (let tick = 0; tick < 100; tick++) {
    expect(isStuckAfter(watchdog, 1000)).toBe(false);
    watchdog.reset();
  }
});

test('nor is waiting for a busy processor, nor work on other threads', () => {
  expect(isStuckAfter(afterLoad(200), 60_000, 1)).toBe(false);
  expect(isStuckAfter(afterLoad(200), 500, 800)).toBe(false);
});

test('nor is loading, or any work without a VM', () => {
  const watchdog = afterLoad(200);
  watchdog.suspend();
  expect([isStuckAfter(watchdog, 60_000), isStuckAfter(new Watchdog(), 60_000)]).toEqual([false, false]);
});

test('a machine that is slow to start gets longer', () => {
  const watchdog = afterLoad(3000);
  expect([isStuckAfter(watchdog, 14_000), isStuckAfter(watchdog, 1000)]).toEqual([false, true]);
});
