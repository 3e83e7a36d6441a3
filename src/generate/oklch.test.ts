import { displayable, formatHex } from 'culori';
import { expect, test } from 'vitest';
import { toRgb } from '../model/rgb';
import { chromaInGamut, oklchToHex } from './oklch';

test('a colour has the most chroma that sRGB can show, and is what culori makes of it', () => {
  for (let h = 0; h < 360; h += 7) {
    for (const l of [0.44, 0.55, 0.68, 0.8]) {
      const c = chromaInGamut(l, 0.5, h);
      expect([c - 0.001, c + 0.001].map((near) => displayable({ mode: 'oklch', l, c: near, h }))).toEqual([
        true,
        false,
      ]);
      const theirs = toRgb(formatHex({ mode: 'oklch', l, c, h }));
      toRgb(oklchToHex(l, 0.5, h)).forEach((byte, at) => expect(Math.abs(byte - theirs[at]!)).toBeLessThanOrEqual(1));
    }
  }
});
