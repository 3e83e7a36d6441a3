import { expect, test } from 'vitest';
import { DEFAULT_KEYS } from './controls';
import { keyName, legendKeys } from './key-names';

test.each([
  ['German', 'y', ['Y', 'Space']],
  ['French', 'w', ['W', 'Space']],
])('on a %s keyboard the legend names what is printed on the key', (_, printed, names) => {
  expect(legendKeys(new Map([['KeyZ', printed]]), DEFAULT_KEYS.jump)).toEqual(names);
});

test('while the layout is unknown, no letter is claimed', () => {
  expect(legendKeys(new Map(), DEFAULT_KEYS.jump)).toEqual(['Space']);
  expect(legendKeys(new Map(), DEFAULT_KEYS.run)).toEqual(['Shift']);
  expect(legendKeys(new Map(), ['KeyZ'])).toEqual(['QWERTY Z']);
  expect(keyName(new Map(), 'ShiftLeft')).toBe('Left Shift');
});
