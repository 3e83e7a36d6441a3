import { convertIndexedToRgb, decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { findSprite } from '../../model/lookup';
import { toRgb } from '../../model/rgb';
import { testFolder } from '../testing/test-folder';

const project = sketchProject('w..\n.#.');

/** The RGBA pixels of any cell of the picture. */
async function render(...options: string[]) {
  const { coyote, write, path } = testFolder();
  const { out } = await coyote('render', write('game.json', project), '-o', path('a.png'), '--json', ...options);
  expect(JSON.parse(out)).toEqual({ file: 'game.json', level: 'Sketch', output: 'a.png', width: 48, height: 32 });
  const bytes = convertIndexedToRgb(decode(readFileSync(path('a.png')), { checkCrc: true }));
  const channels = bytes.length / (48 * 32);
  return (column: number, row: number) =>
    Array.from({ length: 256 }, (_, index) => {
      const at = ((row * 16 + (index >> 4)) * 48 + column * 16 + (index & 15)) * channels;
      return [...bytes.subarray(at, at + 3), channels === 4 ? bytes[at + 3] : 255];
    });
}

const rgba = (index: number) => (index === 0 ? [0, 0, 0, 0] : [...toRgb(project.palette[index]!), 255]);

test('--tiles-only is the tiles, pixel for pixel, on transparency', async () => {
  const cell = await render('--tiles-only');
  expect(cell(1, 1)).toEqual(Array.from(findSprite(project, 'block')!.frames[0]!, rgba));
  expect(cell(0, 0)).toEqual(Array(256).fill(rgba(0)));
});

test('otherwise it has the sky and the entities', async () => {
  const cell = await render();
  const sky = Array(256).fill(rgba(project.levels[0]!.sky));
  expect(cell(2, 0)).toEqual(sky);
  expect(cell(0, 0)).not.toEqual(sky);
});

test('a tRNS chunk is written only when a colour is transparent, since an empty one is invalid', async () => {
  const { coyote, write, path } = testFolder();
  const alphasWrittenBy = async (...command: string[]) => {
    await coyote(...command, write('game.json', project), '-o', path('a.png'));
    const png = readFileSync(path('a.png'));
    const chunkAt = png.indexOf('tRNS');
    return chunkAt < 0 ? 'no chunk' : png.readUInt32BE(chunkAt - 4);
  };
  expect(await alphasWrittenBy('render')).toBe('no chunk');
  expect(await alphasWrittenBy('render', '--tiles-only')).toBe(1);
});
