import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyLevel } from '../model/edits/levels';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { Refusal } from '../model/refusal';
import { mutationsOf } from '../model/testing/mutation';
import { BMP, BOMBS, GIF, JPEG, zip, zlibLayer, type Files } from './testing/bombs';
import { CART, GPL, HEX, JASC, TILED, TILES_PNG, TILE_COLOURS } from './testing/fixtures';
import { aseprite, bytesOf, ldtk, open, openWithZips, tmj } from './testing/fixtures';

const TMJ = tmj([
  zlibLayer,
  {
    type: 'objectgroup',
    objects: [
      { id: 1, type: 'lift', x: 3, y: 4, polyline: [{ x: 0, y: 9 }], properties: [{ name: 'speed', value: 9 }] },
    ],
  },
]);

const TEXTS: [string, Files][] = [
  ['maps/cave.tmx', TILED],
  ['maps/tiles.tsx', TILED],
  ['maps/coin.tx', TILED],
  ['map.tmj', { 'map.tmj': TMJ, 'tiles.png': TILES_PNG }],
  ['world.ldtk', { 'world.ldtk': ldtk(), 'tiles.png': TILES_PNG }],
  ...Object.entries({ 'a.p8': CART, 'a.gpl': GPL, 'a.pal': JASC, 'a.hex': HEX }).map(
    ([name, text]): [string, Files] => [name, { [name]: text }],
  ),
];
const BINARIES = {
  'a.png': TILES_PNG,
  'a.gif': GIF,
  'a.bmp': BMP,
  'a.jpg': JPEG,
  'a.zip': zip(TILED),
  'a.ase': aseprite(4, TILE_COLOURS, [['run', 0, 2, 2]]),
};

describe('files as people save them', () => {
  const savedText = (files: Files) => writeProject(open(files).project);

  test.each(TEXTS)('%s is the same with a BOM, CRLF, blank lines and an upper-case extension', (path, files) => {
    const { [path]: text, ...rest } = files;
    const untidy = `\ufeff${(text as string).replaceAll('\n', '\r\n')}\r\n \r\n\r\n`;
    expect(savedText({ ...rest, [path.replace(/\.\w+$/, (end) => end.toUpperCase())]: untidy })).toBe(savedText(files));
  });

  test('named files are found in a zip, without their folders, and however their accents and slashes are spelled', async () => {
    const flat = Object.fromEntries(Object.entries(TILED).map(([path, content]) => [path.split('/')[1]!, content]));
    const { 'art/tiles.png': image, 'maps/tiles.tsx': tileset, ...rest } = TILED;
    const accented = {
      ...rest,
      'maps/tiles.tsx': tileset.replace('../art/tiles', '..\\Art\\été (1)'),
      ['art/été (1).png'.normalize('NFD')]: image,
    };
    for (const files of [flat, accented, { 'all.zip': zip({ ...accented, '__MACOSX/maps/._cave.tmx': '\0' }) }])
      expect(writeProject((await openWithZips(files)).project)).toBe(savedText(TILED));
  });

  test("a map is the same however its accents and its orientation's letters are typed", () => {
    const map = TILED['maps/cave.tmx'].replace('"Sky"', '"Décor"');
    const saved = (text: string) => savedText({ ...TILED, 'maps/cave.tmx': text });
    expect(saved(map.normalize('NFD').replace('orthogonal', ' Orthogonal'))).toBe(saved(map));
    expect(() => saved(map.replace('orthogonal', 'orthogonal.'))).toThrow('The orientation "orthogonal." is unknown');
  });

  test('several maps become the levels of one game, and what is left is reported', () => {
    const map = TILED['maps/cave.tmx'];
    const more = {
      'maps/10.tmx': map,
      'maps/9.tmx': map,
      'maps/iso.tmx': map.replace('orthogonal', 'isometric'),
      'a.hex': HEX,
      'notes.txt': 'Hello there',
    };
    const { project, part, report } = open({ ...TILED, ...more }, { title: 'Game' });
    expect([project.title, ...project.levels.map(({ name }) => name)]).toEqual(['Game', '9', '10', 'cave']);
    expect(part!.sprites).toHaveLength(4);
    expect(report).toEqual(
      expect.arrayContaining([
        expect.stringContaining('Left out iso.tmx: This map is isometric'),
        'These files were not imported: a.hex.',
      ]),
    );
  });
});

describe('a mutated file gives a project that opens again, or a refusal', () => {
  const pieces = [
    '-',
    '-1',
    '0',
    '1e9',
    '99999999',
    '0.5',
    '"',
    ',',
    '[]',
    '{}',
    'null',
    '<',
    '/>',
    '\n',
    '__proto__',
    '\xff\xff',
    '\0\0',
  ];
  const numRuns = Number(process.env.COYOTE_RUNS ?? 40);
  const seed = Number(process.env.COYOTE_SEED ?? 1);

  test.each([...TEXTS, ...Object.entries(BINARIES).map(([name, bytes]): [string, Files] => [name, { [name]: bytes }])])(
    '%s',
    async (path, files) => {
      const original = bytesOf(files[path]!);
      const changed = fc
        .tuple(fc.noBias(fc.nat(original.length - 1)), fc.nat(255))
        .map(([at, byte]) => Uint8Array.from(original).with(at, byte));
      const tokens = [...new TextDecoder().decode(original).matchAll(/\d+/g)];
      const renumbered = fc
        .tuple(fc.noBias(fc.nat(tokens.length)), fc.constantFrom(...pieces.slice(0, 11)))
        .map(([which, piece]) => {
          const text = new TextDecoder().decode(original);
          const token = tokens[which];
          if (!token) return bytesOf(text);
          return bytesOf(text.slice(0, token.index) + piece + text.slice(token.index + token[0].length));
        });
      const mutation = fc.oneof(mutationsOf(original, pieces), typeof files[path] === 'string' ? renumbered : changed);
      const check = async (bytes: Uint8Array) => {
        let opened;
        try {
          opened = await openWithZips({ ...files, [path]: bytes });
        } catch (error) {
          if (error instanceof Refusal) return;
          throw error;
        }
        // The starter art is left out, since it is the same each time and would be most of the work.
        const { part = opened.project } = opened;
        const levels = [emptyLevel('id', 'Spare', 1, 1, 0), ...part.levels];
        const saved = writeProject({ ...part, levels, palette: opened.project.palette });
        expect(readProject(saved).sprites).toHaveLength(part.sprites.length);
      };
      await fc.assert(fc.asyncProperty(mutation, check), { numRuns, seed, endOnFailure: true });
    },
  );
});

describe('a file that claims or unpacks to too much is refused', () => {
  test.each(BOMBS)('%s', async (_, files, message) => {
    await expect(openWithZips(files)).rejects.toThrow(message);
  });
});
