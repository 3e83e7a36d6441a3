import { zipSync } from 'fflate';
import { linkSync, lstatSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { HEX, MAP_TMX, TILED, bytesOf, type Content } from '../../formats/testing/fixtures';
import { readProject } from '../../model/file/read';
import { openPath } from '../open';
import { FLAT_LEVEL, testFolder } from '../testing/test-folder';

test('converts and reports', async () => {
  const { coyote, write, path, read, list } = testFolder();
  const { code, out } = await coyote('import', write('my level.txt', 'M-Z-F\nXXXXX'), '-o', path('game.json'));
  expect([code, out]).toEqual([
    0,
    'my level.txt: The unknown character "Z" was left empty: once, at line 1, column 3.\nWrote game.json: 1 level, 2 entities.\n',
  ]);
  expect(readProject(read('game.json')).levels[0]).toMatchObject({ name: 'my level', width: 5, height: 2 });
  expect(list()).toEqual(['game.json', 'my level.txt']);
});

test('never writes over its input, under any name', async () => {
  const { coyote, write, path, read } = testFolder();
  const source = write('level.txt', FLAT_LEVEL);
  symlinkSync(source, path('soft.json'));
  linkSync(source, path('hard.json'));
  for (const name of ['level.txt', 'soft.json', 'hard.json']) {
    const { code, err } = await coyote('import', source, '-o', path(name));
    expect([code, err]).toEqual([2, expect.stringContaining('This is the input file')]);
  }
  expect(read('level.txt')).toBe(FLAT_LEVEL);
});

test('a link whose file does not exist yet is followed, and stays a link', async () => {
  const { coyote, write, path, read } = testFolder();
  symlinkSync('real.json', path('link.json'));
  expect((await coyote('import', write('level.txt', FLAT_LEVEL), '-o', path('link.json'))).code).toBe(0);
  expect(lstatSync(path('link.json')).isSymbolicLink()).toBe(true);
  expect(readProject(read('real.json')).levels).toHaveLength(1);
});

test('a refused input leaves the output as it was', async () => {
  const { coyote, write, read } = testFolder();
  const { code } = await coyote(
    'import',
    write('notes.txt', 'Some words.\nAnd some more.'),
    '-o',
    write('game.json', 'old'),
  );
  expect([code, read('game.json')]).toEqual([2, 'old']);
});

function withFiles(files: Record<string, Content>) {
  const folder = testFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(folder.path(name)), { recursive: true });
    writeFileSync(folder.path(name), content);
  }
  return folder;
}

test('a map finds what it names on the disk in any letter case, tells its guesses, and merges into a project', async () => {
  const { 'art/tiles.png': image, ...rest } = TILED;
  const { coyote, path, read } = withFiles({ ...rest, 'ART/Tiles.PNG': image, 'a.hex': HEX });
  const { out } = await coyote('import', path('maps/cave.tmx'), '-o', path('game.json'));
  expect(out).toContain('Guessed for layers: Sky → scenery; Ground → solid.');
  const merged = await coyote(
    'import',
    path('maps'),
    '--into',
    path('game.json'),
    '--again',
    'add',
    '-o',
    path('game.json'),
  );
  expect([merged.code, readProject(read('game.json')).levels.map(({ name }) => name)]).toEqual([0, ['cave', 'cave 2']]);
  const run = await coyote('run', path('maps/cave.tmx'), '--inputs', 'right*14 right+jump*6 right*60', '--json');
  expect(JSON.parse(run.out)).toMatchObject({ outcome: 'won' });
  const render = await coyote('render', path('maps/cave.tmx'), '-o', path('ART/Tiles.PNG'));
  expect([render.code, render.err]).toEqual([2, expect.stringContaining('This is the input file')]);
});

test('corrections come from a file, stay with the project, and are used when the map updates it', async () => {
  const { coyote, path, read } = withFiles(TILED);
  const importing = (...more: string[]) => coyote('import', path('maps/cave.tmx'), ...more, '-o', path('game.json'));
  await importing('--write-meanings', path('m.json'));
  writeFileSync(path('m.json'), read('m.json').replace('as guessed (region)', 'spiker'));
  const overwriting = await importing('--write-meanings', path('m.json'));
  expect([overwriting.code, overwriting.err]).toEqual([2, expect.stringContaining('This file is there already')]);
  await importing('--meanings', path('m.json'));
  writeFileSync(path('maps/cave.tmx'), MAP_TMX.replace('"Script" x="48"', '"Script" x="0"'));
  expect((await importing('--into', path('game.json'))).out).toContain('were updated in place');
  const { levels } = readProject(read('game.json'));
  expect(levels.map(({ entities }) => entities.find(({ type }) => type === 'spiker')?.x)).toEqual([8]);
});

test('a zip reaches no file outside it, and a name that is an address or a folder is only missing', async () => {
  const naming = (source: string) => MAP_TMX.replace('tiles.tsx', source);
  const zipped = zipSync({ 'cave.tmx': bytesOf(naming('../maps/tiles.tsx')) });
  const address = 'http://127.0.0.1:9/other.tsx';
  const { coyote, path } = withFiles({ ...TILED, 'a.zip': zipped, 'b.tmx': naming(address), 'c.tmx': naming('maps') });
  for (const [file, name] of Object.entries({ 'a.zip': '../maps/tiles.tsx', 'b.tmx': address, 'c.tmx': 'maps' })) {
    const { code, err } = await coyote('import', path(file), '-o', path('game.json'));
    expect([code, err]).toEqual([2, expect.stringContaining(`not found: ${name}`)]);
  }
});

test('only the files that are named are read, and a wrong one is not quoted', async () => {
  const { coyote, path } = withFiles({
    ...TILED,
    'maps/other.tmx': MAP_TMX,
    'b.tmx': MAP_TMX,
    'tiles.tsx': '<secret words',
  });
  const { paths } = await openPath(path('maps/cave.tmx'));
  expect(paths.map((read) => basename(read))).toEqual(['cave.tmx', 'tiles.tsx', 'tiles.png', 'coin.tx']);
  const { err } = await coyote('import', path('b.tmx'), '-o', path('game.json'));
  expect(err).toMatch(/tiles\.tsx: Line 1, column \d+: This is not valid XML/);
  expect(err).not.toContain('secret');
});

describe('the link that export wrote', () => {
  const game = sketchProject('@..G\n####');
  const wrap = (link: string, lineBreak: string) => link.match(/.{1,72}/g)!.join(lineBreak);

  async function withLink() {
    const folder = testFolder();
    await folder.coyote(
      'export',
      folder.write('a.json', game),
      '-o',
      folder.path('a.txt'),
      '--site',
      'https://example.org',
    );
    return { ...folder, link: folder.read('a.txt').trim() };
  }

  test('gives back the game, from a file as people save it and as an argument', async () => {
    const { coyote, write, path, read, link } = await withLink();
    const inputs = [
      path('a.txt'),
      write('Notepad.TXT', `\ufeff\r\n${link}\r\n\r\n`),
      write('mail.eml', `${'Some words first. '.repeat(300)}\n> <${wrap(link, '\r\n> ')}>\n\nHave fun`),
      write('notes.md', `[Play it](${link}).`),
      write('game.url', `[InternetShortcut]\r\nURL=${link}\r\nIconIndex=0\r\n`),
      write('game.webloc', `<?xml version="1.0"?>\n<plist><dict><key>URL</key><string>${link}</string></dict></plist>`),
      link,
      ` "${wrap(link, '\n')}"`,
    ];
    for (const input of inputs) {
      const { code, err } = await coyote('import', input, '-o', write('back.json', 'old'));
      expect([code, err]).toEqual([0, '']);
      expect(read('back.json')).toBe(read('a.json'));
    }
  });

  test('says that it is cut off, without printing all of it', async () => {
    const { coyote, path, link } = await withLink();
    const cut = await coyote('import', link.slice(0, 2000), '-o', path('back.json'));
    expect(cut.err).toMatch(/^coyote: https:\/\/example.org\/play.html#game=…: The link is cut off/);
    const bare = await coyote('import', 'https://example.org/play.html', '-o', path('back.json'));
    expect(bare.err).toContain('This link holds no game');
  });

  test('is listed and left out when a folder has levels too', async () => {
    const { coyote, write, path, link } = await withLink();
    write('readme.txt', `Play it at ${link}`);
    const { out } = await coyote('import', path('.'), '-o', path('back.json'));
    expect(out).toMatch(/not imported: a.txt, readme.txt[^]*1 level/);
  });
});
