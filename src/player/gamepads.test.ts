import { afterEach, expect, test, vi } from 'vitest';
import { JUMP, LEFT, RIGHT, RUN, UP } from '../model/inputs';
import { Gamepads } from './gamepads';

afterEach(() => vi.unstubAllGlobals());

function heldWith(pads: Gamepads, mapping: string, axes: number[], pressed: number[] = []) {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
  vi.stubGlobal('navigator', { getGamepads: () => [null, { id: 'pad', index: 1, mapping, axes, buttons }] });
  return pads.held();
}

test('a gamepad gives its stick beyond the dead zone, its cross and its buttons', () => {
  expect(heldWith(new Gamepads(), 'standard', [-0.9, 0.2], [0, 2])).toBe(LEFT | JUMP | RUN);
  expect(heldWith(new Gamepads(), 'standard', [0.1, 0], [12, 15])).toBe(UP | RIGHT);
});

test('an idle pad without the standard mapping holds nothing, and its real stick and buttons work', () => {
  const pads = new Gamepads();
  expect(heldWith(pads, '', [-1, -1], [2, 12, 14])).toBe(0);
  expect(heldWith(pads, '', [0, -1], [2])).toBe(0);
  expect(heldWith(pads, '', [-1, -1], [0, 2])).toBe(LEFT | JUMP);
});

test('a page that may not use gamepads has none', () => {
  const forbidden = () => {
    throw new DOMException('Disallowed by permissions policy.', 'SecurityError');
  };
  for (const navigator of [{ getGamepads: forbidden }, {}]) {
    vi.stubGlobal('navigator', navigator);
    expect([new Gamepads().held(), new Gamepads().isHeld('start')]).toEqual([0, false]);
  }
});
