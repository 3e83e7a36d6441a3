import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../model/cell';
import { contains } from '../model/geometry';
import { toRgba } from './colours';
import { createSurface, drawSprite, withClip } from './surface';
import { textWidth, wrapText } from './text';

const sprite = fc.tuple(fc.constantFrom(1, 3, 4, 8, 16, 20), fc.constantFrom(1, 4, 5)).chain(([width, height]) =>
  fc
    .array(fc.oneof(fc.constantFrom(0, 0, 1, 127, 128, 255), fc.nat(255)), {
      minLength: width * height,
      maxLength: width * height,
    })
    .map((pixels) => ({
      id: 1,
      name: '',
      group: '',
      flags: 0,
      fps: 0,
      width,
      height,
      frames: [Uint8Array.from(pixels)],
    })),
);
const place = fc.noBias(fc.integer({ min: -6, max: 14 }));
const flips = fc.oneof(
  fc.constant(0),
  fc.nat(7).map((bits) => bits * FLIP_X),
);

test('a sprite lands pixel for pixel, at any place and flip, within the clip', () => {
  const clip = { x: 1, y: 2, width: 28, height: 9 };
  const property = fc.property(
    sprite,
    place,
    place,
    flips,
    fc.constantFrom(0, 0, 5),
    (drawn, left, top, flip, tint) => {
      const surface = createSurface(31, 13);
      const expected = new Uint8Array(31 * 13).fill(0xaa);
      surface.pixels.fill(0xaa);
      withClip(surface, clip, () => drawSprite(surface, drawn, 0, left, top, flip, tint));
      drawn.frames[0]!.forEach((colour, index) => {
        const column = index % drawn.width;
        const row = Math.floor(index / drawn.width);
        const isTurned = flip & FLIP_DIAGONAL;
        const { u, v, width, height } = isTurned
          ? { u: row, v: column, width: drawn.height, height: drawn.width }
          : { u: column, v: row, width: drawn.width, height: drawn.height };
        const x = flip & FLIP_X ? left + width - 1 - u : left + u;
        const y = flip & FLIP_Y ? top + height - 1 - v : top + v;
        if (colour && contains(clip, { x, y })) expected[y * 31 + x] = tint || colour;
      });
      expect(surface.pixels.join()).toBe(expected.join());
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('index 0 has a colour on a screen and none elsewhere; one past the palette is black', () => {
  const pixels = Uint8Array.of(0, 1, 9);
  const palette = ['#010203', '#FFa300'];
  expect([...toRgba(pixels, palette, 'opaque')]).toEqual([1, 2, 3, 255, 255, 163, 0, 255, 0, 0, 0, 255]);
  expect([...toRgba(pixels, palette, 'transparent').subarray(0, 8)]).toEqual([0, 0, 0, 0, 255, 163, 0, 255]);
});

test.each([
  ['one two three', ['one two', 'three']],
  ['a\r\n\r\nb', ['a', '', 'b']],
  ['unbreakable', ['unbreak', 'able']],
  ['1 2 3 4 5 6 7 8 9 0 1 2 3 4', ['1 2 3 4', '5 6 7 8', '9 0 1 2']],
])('%j wraps into three lines of seven', (text, lines) => {
  expect(wrapText(text, 7, 3)).toEqual(lines);
});

test('an accent takes no room', () => {
  expect(textWidth('Café')).toBe(textWidth('Cafe'));
});
