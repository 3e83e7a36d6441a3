import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { readLink } from '../../formats/link';
import { decodePng } from '../../formats/picture/png';
import { writeProject } from '../../model/file/write';
import { keepReplay } from '../../model/edits/replays';
import type { Project } from '../../model/project';
import { toRgba } from '../../render/colours';
import { testFolder } from '../testing/test-folder';

const withReplay = (project: Project, name: string, inputs: string) =>
  keepReplay(project, 'sketch', { name, inputs, outcome: 'running', coins: 0, ticks: 0, trace: '' });
const corridor = sketchProject('@.........\n##########');
const game = withReplay(withReplay(corridor, 'Stroll', 'right*60'), 'Nap', '-*18001');

test('a GIF is the size of the screen, and lasts as long as its replay with a pause', async () => {
  const { coyote, write, path } = testFolder();
  const { code, out } = await coyote(
    'export',
    write('game.json', game),
    '-o',
    path('a.GIF'),
    '--replay',
    'stroll',
    '--json',
  );
  const bytes = readFileSync(path('a.GIF'));
  expect([code, JSON.parse(out)]).toEqual([
    0,
    { file: 'game.json', output: 'a.GIF', bytes: bytes.length, companions: [], report: [] },
  ]);
  expect([bytes.toString('latin1', 0, 6), bytes.readUInt16LE(6), bytes.readUInt16LE(8)]).toEqual(['GIF89a', 256, 240]);
  // Each frame's control block, with its delay in hundredths of a second, and the start of its picture.
  const delays = [...bytes.toString('hex').matchAll(/21f9040[45](..)00..002c/g)].map(([, delay]) =>
    parseInt(delay!, 16),
  );
  expect(delays).toEqual([...Array<number>(20).fill(5), 50]);
});

test('a cartridge and a link give back the very file, and a map has its image beside it', async () => {
  const { coyote, write, read, path, list } = testFolder();
  const file = write('game.json', game);
  await coyote('export', file, '-o', path('cart.png'));
  await coyote('import', path('cart.png'), '-o', path('back.json'));
  expect(read('back.json')).toBe(read('game.json'));
  await coyote('export', file, '-o', path('link.txt'), '--site', 'https://example.org/a');
  expect(writeProject(readLink(new URL(read('link.txt')).hash))).toBe(read('game.json'));
  const { out } = await coyote('export', file, '-o', path('map.tmj'), '--json');
  expect(JSON.parse(out)).toMatchObject({
    companions: ['map.tiles.png'],
    report: [expect.stringContaining('replays')],
  });
  expect(list()).toEqual(['back.json', 'cart.png', 'game.json', 'link.txt', 'map.tiles.png', 'map.tmj']);
});

test('a sheet has every frame where its atlas says', async () => {
  const { coyote, write, read, path } = testFolder();
  await coyote('export', write('game.json', game), '-o', path('all.png'), '--sheet');
  const { width, pixels } = decodePng(readFileSync(path('all.png')));
  const atlas = JSON.parse(read('all.atlas.json')) as {
    frames: { filename: string; frame: Record<'x' | 'y' | 'w' | 'h', number> }[];
  };
  const found = atlas.frames.map(({ filename, frame: { x, y, w, h } }) => {
    const cut = new Uint32Array(w * h).map((_, at) => pixels[(y + Math.floor(at / w)) * width + x + (at % w)]!);
    return `${filename} ${Buffer.from(cut.buffer).toString('base64')}`;
  });
  const wanted = game.sprites.flatMap(({ name, frames }) =>
    frames.map(
      (one, index) => `${name} ${index} ${Buffer.from(toRgba(one, game.palette, 'transparent')).toString('base64')}`,
    ),
  );
  expect(found.sort()).toEqual(wanted.sort());
});

test.each([
  [['a.bmp'], 2, 'must end in one of: .html, .zip, .png'],
  [['a.html', '--sheet'], 2, "With --sheet, the output's name must end in .png."],
  [['a.txt'], 2, 'Give its address with --site URL.'],
  [['a.tmj', '--level', '3'], 2, 'There is no level "3"'],
  [['game.json'], 2, 'This is the input file.'],
  [['a.png'], 1, 'Project script, line 1'],
  [['a.gif'], 2, 'Say which replay, with --replay: "Stroll" in Sketch, "Nap" in Sketch.'],
  [['a.gif', '--replay', 'Run'], 2, 'There is no replay "Run". The replays are: "Stroll"'],
  [['a.gif', '--replay', 'Nap'], 2, 'at most five minutes'],
  [['a.gif', '--replay', 'Stroll'], 1, 'Project script, line 1'],
])('%j writes nothing, and says why', async ([output, ...options], exit, message) => {
  const { coyote, write, path, list } = testFolder();
  const { code, err } = await coyote(
    'export',
    write('game.json', { ...game, script: 'nothing();' }),
    '-o',
    path(output!),
    ...options,
  );
  expect([code, list()]).toEqual([exit, ['game.json']]);
  expect(err).toContain(message);
});

test('Japanese is drawn on a cartridge and in a GIF', async () => {
  const { coyote, write, path } = testFolder();
  const picturesWith = async (text: string) => {
    const file = write('game.json', { ...game, title: text, words: { SCORE: text } });
    await coyote('export', file, '-o', path('a.gif'), '--replay', 'Stroll');
    await coyote('export', write('game.json', { ...game, title: text }), '-o', path('a.png'));
    // The two low bits of each colour hold the project, which differs anyway.
    const cartridge = decodePng(readFileSync(path('a.png'))).pixels.map((pixel) => pixel & 0xfcfcfcfc);
    return [readFileSync(path('a.gif')), Buffer.from(cartridge.buffer)];
  };
  // As boxes, these two would look the same.
  const first = await picturesWith('得点');
  const second = await picturesWith('点得');
  expect(first.map((picture, index) => picture.equals(second[index]!))).toEqual([false, false]);
});
