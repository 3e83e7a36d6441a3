import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from './cell';
import { readProject } from './file/read';
import { writeProject } from './file/write';
import { material } from './materials';
import { flippedDirection, placedShape, type PlacedShape } from './shape';
import { arbitraryShape } from './testing/arbitrary-project';
import { smallProject } from './testing/small-project';

function covers(shape: PlacedShape, x: number, y: number): boolean {
  if (shape.kind === 'box')
    return x > shape.x && x < shape.x + shape.width && y > shape.y && y < shape.y + shape.height;
  const [along, across] = { bottom: [x, 16 - y], top: [x, y], left: [y, x], right: [y, 16 - x] }[shape.base];
  return across! < shape.start + ((shape.end - shape.start) * along!) / 16;
}

test('a shape goes where the flips take its pixels', () => {
  // These fractions keep a point off every edge.
  const point = fc.tuple(fc.nat(15), fc.nat(15)).map(([x, y]) => [x + 0.317, y + 0.5713] as const);
  fc.assert(
    fc.property(arbitraryShape, fc.nat(7), point, (shape, turn, [x, y]) => {
      const flips = turn * FLIP_X;
      const [across, down] = flips & FLIP_DIAGONAL ? [y, x] : [x, y];
      const moved = [flips & FLIP_X ? 16 - across : across, flips & FLIP_Y ? 16 - down : down] as const;
      expect(covers(placedShape(shape, flips), ...moved)).toBe(covers(placedShape(shape, 0), x, y));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a 45° slope is a floor or a ceiling however it is turned, and a gentle one may be a wall', () => {
  const bases = (slope: [number, number]) =>
    Array.from({ length: 8 }, (_, turn) => (placedShape({ slope }, turn * FLIP_X) as { base: string }).base);
  expect(new Set(bases([0, 16]))).toEqual(new Set(['bottom', 'top']));
  expect(bases([0, 8])).toEqual(['bottom', 'bottom', 'top', 'top', 'right', 'left', 'right', 'left']);
});

test('the side that hurts, and a push, follow the flips', () => {
  const turns = [0, FLIP_Y, FLIP_DIAGONAL, FLIP_DIAGONAL | FLIP_X];
  expect(turns.map((cell) => placedShape({ hurtsFrom: 'top' }, cell).hurtsFrom)).toEqual([
    'top',
    'bottom',
    'left',
    'right',
  ]);
  expect(flippedDirection({ x: 60, y: 0 }, FLIP_X | FLIP_Y)).toEqual({ x: -60, y: 0 });
  expect(flippedDirection({ x: 60, y: 0 }, FLIP_DIAGONAL | FLIP_Y)).toEqual({ x: 0, y: -60 });
});

function fileWith(spriteKeys: object, projectKeys: object = {}): string {
  const file = JSON.parse(writeProject(smallProject())) as { sprites: object[] };
  return JSON.stringify({ ...file, ...projectKeys, sprites: [{ ...file.sprites[0], ...spriteKeys }] });
}

test.each([
  [{ shape: { slope: [0, 17] } }, /slope.*16/],
  [{ shape: { slope: [0, 0] } }, /needs a height/],
  [{ shape: { box: [8, 0, 9, 4] } }, /within its 16 px cell/],
  [{ shape: { box: [0, 0, 4, 4], slope: [0, 8] } }, /not both/],
  [{ shape: { ceiling: true } }, /Only a slope/],
  [{ shape: { hurtsFrom: 'up' } }, /hurtsFrom.*top/],
  [{ material: 'jam' }, /material.*none called "jam"/],
])('a sprite with %j is refused', (keys, message) => {
  expect(() => readProject(fileWith(keys))).toThrow(message);
});

test('a material is written as its name and what is not plain about it', () => {
  const project = readProject(fileWith({ material: 'jam' }, { materials: [{ name: 'jam', grip: 3 }] }));
  expect(project.materials).toEqual([material('jam', { grip: 3 })]);
  expect(writeProject(project)).toContain('{"name": "jam", "grip": 3}');
});

test('a version 1 file that used these keys for something else keeps them aside', () => {
  const project = readProject(fileWith({ shape: 'round', material: 'oak' }, { version: 1, materials: 7 }));
  expect(project).toMatchObject({ materials: [], 'materials (version 1)': 7 });
  expect(project.sprites[0]).toMatchObject({ 'shape (version 1)': 'round', 'material (version 1)': 'oak' });
  expect(project.sprites[0]!.shape).toBeUndefined();
});
