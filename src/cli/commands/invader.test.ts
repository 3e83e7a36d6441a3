import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateInvader } from '../../generate/invader';
import { DEFAULT_RECIPE, type Recipe } from '../../generate/invader/recipe';
import { toRgb } from '../../model/rgb';
import { testFolder } from '../testing/test-folder';

test.each<[string, Partial<Recipe>]>([
  ['--seed crab', { seed: 'crab' }],
  [
    '--seed 7 --size 31 --width 150 --easing late --splitting 2 --eyes sad --hue 0 --keep body=a=b --keep horns=c',
    {
      seed: '7',
      size: 31,
      width: 150,
      easing: 'late',
      splitting: 2,
      eyes: 'sad',
      hue: 0,
      kept: { body: 'a=b', horns: 'c' },
    },
  ],
])('%s gives both frames side by side, on transparency', async (line, changes) => {
  const { coyote, path } = testFolder();
  const { code, out } = await coyote('invader', ...line.split(' '), '-o', path('a.png'), '--json');
  const { frames, palette, recipe } = generateInvader({ ...DEFAULT_RECIPE, ...changes });
  const { seed, size } = recipe;
  const colours = palette.slice(1);
  expect([code, JSON.parse(out)]).toEqual([0, { seed, output: 'a.png', width: 2 * size, height: size, colours }]);
  const png = decode(readFileSync(path('a.png')));
  expect(png.palette).toEqual([[0, 0, 0, 0], ...colours.map((hex) => [...toRgb(hex), 255])]);
  const half = (side: number) => [...png.data].filter((_, at) => Math.floor(at / size) % 2 === side);
  expect([half(0), half(1)]).toEqual(frames.map(({ pixels }) => [...pixels]));
});

test.each([
  ['--size 16', 'Try 15 or 17.'],
  ['--size 53', 'from 9 to 51'],
  ['--size big', 'from 9 to 51'],
  ['--eyes none', 'Allowed choices are'],
  ['--keep tail=1', 'The parts are: body'],
  ['-o a.json', 'must end in .png'],
])('%s is refused', async (line, message) => {
  const { coyote, path, list } = testFolder();
  const words = line.split(' ').map((word) => (word.includes('.') ? path(word) : word));
  const { code, err } = await coyote('invader', '--seed', '1', '-o', path('a.png'), ...words);
  expect([code, err, list()]).toEqual([2, expect.stringContaining(message), []]);
});
