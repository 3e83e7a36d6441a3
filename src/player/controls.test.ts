import { expect, test } from 'vitest';
import { JUMP, LEFT, RIGHT, RUN, UP } from '../model/inputs';
import { Controls, padButtons } from './controls';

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

test('a gamepad gives its stick beyond the dead zone, its cross and its buttons', () => {
  const pressing = (...indices: number[]) =>
    Array.from({ length: 16 }, (_, index) => ({ pressed: indices.includes(index), touched: false, value: 0 }));
  expect(padButtons({ axes: [-0.9, 0.2], buttons: pressing(0, 2) })).toBe(LEFT | JUMP | RUN);
  expect(padButtons({ axes: [0.1, 0], buttons: pressing(12, 15) })).toBe(UP | RIGHT);
});
