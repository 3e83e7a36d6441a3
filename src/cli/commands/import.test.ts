import { linkSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../model/file/read';
import { FLAT_LEVEL, openDesk } from '../testing/desk';

test('converts and reports', async () => {
  const { coyote, write, path, read, list } = openDesk();
  const { code, out } = await coyote('import', write('my level.txt', 'M-Z-F\nXXXXX'), '-o', path('game.json'));
  expect([code, out]).toEqual([
    0,
    'my level.txt: The unknown character "Z" was left empty: once, at line 1, column 3.\nWrote game.json: 1 level, 2 entities.\n',
  ]);
  expect(readProject(read('game.json')).levels[0]).toMatchObject({ name: 'my level', width: 5, height: 2 });
  expect(list()).toEqual(['game.json', 'my level.txt']);
});

test('never writes over its input, under any name', async () => {
  const { coyote, write, path, read } = openDesk();
  const source = write('level.txt', FLAT_LEVEL);
  symlinkSync(source, path('soft.json'));
  linkSync(source, path('hard.json'));
  for (const name of ['level.txt', 'soft.json', 'hard.json']) {
    const { code, err } = await coyote('import', source, '-o', path(name));
    expect([code, err]).toEqual([2, expect.stringContaining('This is the input file')]);
  }
  expect(read('level.txt')).toBe(FLAT_LEVEL);
});

test('a refused input leaves the output as it was', async () => {
  const { coyote, write, read } = openDesk();
  const { code } = await coyote(
    'import',
    write('notes.txt', 'Some words.\nAnd some more.'),
    '-o',
    write('game.json', 'old'),
  );
  expect([code, read('game.json')]).toEqual([2, 'old']);
});
