import { expect, test } from 'vitest';
import { JUMP, RIGHT } from '../model/inputs';
import { Controls } from './controls';

test('a tap between two ticks counts for one', () => {
  const controls = new Controls();
  controls.press('KeyZ', controls.buttonsOfKey('KeyZ'));
  controls.release('KeyZ');
  expect([controls.takeTick(), controls.takeTick()]).toEqual([JUMP, 0]);
});

test('a button is held for as long as any of its keys is', () => {
  const controls = new Controls();
  for (const code of ['KeyD', 'ArrowRight']) controls.press(code, controls.buttonsOfKey(code));
  controls.takeTick();
  controls.release('KeyD');
  expect(controls.takeTick()).toBe(RIGHT);
  controls.releaseAll();
  expect(controls.takeTick()).toBe(0);
});
