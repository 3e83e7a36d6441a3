import { expect, test } from 'vitest';
import { Clock } from './clock';

test.each([30, 48, 60, 144, 240])('a %i Hz display gets 60 ticks a second', (rate) => {
  const clock = new Clock();
  clock.ticksDue(0);
  let ticks = 0;
  for (let frame = 1; frame <= rate * 10; frame++) ticks += clock.ticksDue((frame * 1000) / rate);
  expect(ticks).toBe(600);
});

test('a 60 Hz display with jitter gets one tick on every frame', () => {
  const clock = new Clock();
  const ticks = Array.from({ length: 600 }, (_, frame) => clock.ticksDue((frame * 1000) / 60 + (frame % 3) - 1));
  expect(new Set(ticks)).toEqual(new Set([1]));
});

test('the game does not race after a hidden tab', () => {
  const clock = new Clock();
  clock.ticksDue(0);
  expect([0, 1, 2].map((frame) => clock.ticksDue(60_000 + (frame * 1000) / 60))).toEqual([4, 1, 1]);
});

test('slow motion spaces the ticks evenly, and a change of speed neither stalls nor races', () => {
  const clock = new Clock();
  const speeds = [1, 1, ...new Array<number>(12).fill(1 / 4), 1, 1];
  const ticks = speeds.map((speed, frame) => clock.ticksDue(90_000 + frame * 16.7, speed));
  expect(ticks.join('')).toBe('11' + '010001000100' + '11');
});
