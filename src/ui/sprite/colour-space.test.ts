import { expect, test } from 'vitest';
import { ramp, readHex, shadesOf, toHex, toOklch } from './colour-space';

test('hex is read as people type it', () => {
  expect([' #FFA300 ', 'ffa300', 'Fa0'].map(readHex)).toEqual(['#ffa300', '#ffa300', '#ffaa00']);
  expect(() => readHex('#ffa30')).toThrow('"#ffa30" is not a colour');
});

test.each(['#3584d0', '#808080', '#a22633', '#191325', '#fff1e8'])(
  '%s comes back from OKLCH, and is the middle of its shades',
  (hex) => {
    expect(toHex(toOklch(hex))).toBe(hex);
    const shades = ramp(shadesOf(hex), 5);
    const lightness = shades.map((shade) => toOklch(shade).l);
    expect(shades[2]).toBe(hex);
    expect(lightness).toEqual([...new Set(lightness)].sort());
  },
);
