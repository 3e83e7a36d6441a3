import fc from 'fast-check';
import { deflateSync, zipSync, zlibSync } from 'fflate';
import { encode as encodeBmp } from 'bmp-ts';
import jpeg from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { Refusal } from '../model/refusal';
import { mutationsOf } from '../model/testing/mutation';
import { joinBytes, viewOf } from './source/unpack';
import { CART, GPL, HEX, JASC, TILED, TILES_PNG, TILE_COLOURS, type Content } from './testing/fixtures';
import { aseprite, bytesOf, ldtk, open, tilePicture, tmj, tmx, LDTK_LEVEL } from './testing/fixtures';
import { gifOf } from './testing/pictures';

type Files = Record<string, Content>;

const zip = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])), {
    mtime: '2020-01-01',
  });
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');
const zlibLayer = {
  type: 'tilelayer',
  encoding: 'base64',
  compression: 'zlib',
  data: base64(zlibSync(Uint8Array.of(1, 0, 0, 0, 2, 0, 0, 0))),
};
const TMJ = tmj([
  zlibLayer,
  {
    type: 'objectgroup',
    objects: [
      { id: 1, type: 'lift', x: 3, y: 4, polyline: [{ x: 0, y: 9 }], properties: [{ name: 'speed', value: 9 }] },
    ],
  },
]);

const square = { width: 8, height: 8, data: Buffer.alloc(256, 200) };
const [GIF, BMP, JPEG] = [gifOf(tilePicture(4)), encodeBmp(square).data, jpeg.encode(square).data];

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
  const saved = (files: Files) => writeProject(open(files).project);

  test.each(TEXTS)('%s is the same with a BOM, CRLF, blank lines and an upper-case extension', (path, files) => {
    const { [path]: text, ...rest } = files;
    const untidy = `\ufeff${(text as string).replaceAll('\n', '\r\n')}\r\n \r\n\r\n`;
    expect(saved({ ...rest, [path.replace(/\.\w+$/, (end) => end.toUpperCase())]: untidy })).toBe(saved(files));
  });

  test('named files are found in a zip, without their folders, and however their accents and slashes are spelled', () => {
    const flat = Object.fromEntries(Object.entries(TILED).map(([path, content]) => [path.split('/')[1]!, content]));
    const { 'art/tiles.png': image, 'maps/tiles.tsx': tileset, ...rest } = TILED;
    const accented = {
      ...rest,
      'maps/tiles.tsx': tileset.replace('../art/tiles', '..\\Art\\été (1)'),
      ['art/été (1).png'.normalize('NFD')]: image,
    };
    for (const files of [flat, accented, { 'all.zip': zip({ ...accented, '__MACOSX/maps/._cave.tmx': '\0' }) }])
      expect(saved(files)).toBe(saved(TILED));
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
  const numRuns = Number(process.env.COYOTE_RUNS ?? 60);
  const seed = Number(process.env.COYOTE_SEED ?? 1);

  test.each([...TEXTS, ...Object.entries(BINARIES).map(([name, bytes]): [string, Files] => [name, { [name]: bytes }])])(
    '%s',
    (path, files) => {
      const original = bytesOf(files[path]!);
      const changed = fc
        .tuple(fc.noBias(fc.nat(original.length - 1)), fc.nat(255))
        .map(([at, byte]) => Uint8Array.from(original).with(at, byte));
      const tokens = [...new TextDecoder().decode(original).matchAll(/\d+/g)];
      const renumbered = fc
        .tuple(fc.noBias(fc.nat(tokens.length)), fc.constantFrom(...pieces.slice(0, 11)))
        .map(([which, piece]) => {
          let index = 0;
          return bytesOf(
            new TextDecoder().decode(original).replace(/\d+/g, (digits) => (index++ === which ? piece : digits)),
          );
        });
      const mutation = fc.oneof(mutationsOf(original, pieces), typeof files[path] === 'string' ? renumbered : changed);
      const check = (bytes: Uint8Array) => {
        let project;
        try {
          ({ project } = open({ ...files, [path]: bytes }));
        } catch (error) {
          if (error instanceof Refusal) return;
          throw error;
        }
        // The starter art is the same each time, and is most of the work.
        const own = project.sprites.filter(({ group }) => !/^(Hero|Cast|Things|Cavern|Treetop|Fortress)$/.test(group));
        expect(readProject(writeProject({ ...project, sprites: own, terrains: [] })).levels.length).toBeGreaterThan(0);
      };
      fc.assert(fc.property(mutation, check), { numRuns, seed, endOnFailure: true });
    },
  );
});

describe('a file that claims or unpacks to too much is refused', () => {
  // A thousand times the same block, each a megabyte of zeros. Unpacked, it would not fit in these tests' time or memory.
  const block = deflateSync(new Uint8Array(1 << 20)).map((byte, at) => (at === 0 ? byte & ~1 : byte));
  const zlibBomb = joinBytes([Uint8Array.of(0x78, 0x9c), ...Array<Uint8Array>(1000).fill(block)]);
  const zstdBomb = joinBytes([
    Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x48),
    ...Array<Uint8Array>(100_000).fill(Uint8Array.of(2, 0, 16, 0)),
  ]);
  const patched = (bytes: Uint8Array, patch: (view: DataView, copy: Uint8Array) => void) => {
    const copy = Uint8Array.from(bytes);
    patch(viewOf(copy), copy);
    return copy;
  };
  const zipClaiming = (size: number) =>
    patched(zip({ 'a.hex': HEX.repeat(1000) }), (view, copy) =>
      view.setUint32(Buffer.from(copy).lastIndexOf('PK\x01\x02') + 24, size, true),
    );
  const map = (layer: object, more?: object) => ({
    'a.tmj': tmj([{ ...zlibLayer, ...layer }], more),
    'tiles.png': TILES_PNG,
  });
  const pngBomb = joinBytes([
    TILES_PNG.subarray(0, 33),
    patched(new Uint8Array(4), (view) => view.setUint32(0, zlibBomb.length)),
    bytesOf('IDAT'),
    zlibBomb,
  ]);
  const chunks = [-9000, 9000].map((x) => ({ x, y: 0, width: 2, height: 1, data: zlibLayer.data }));
  const entities = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b SYSTEM "tiles.tsx">]>';

  test.each<[string, Files, string]>([
    ['a wide map', map({}, { width: 1e9 }), 'at most 4,096 cells a side'],
    ['a large layer', map({ width: 4000, height: 4000 }), 'at most 1,048,576 cells'],
    ['far chunks', map({ chunks }, { infinite: true }), 'at most 4,096 cells a side'],
    ['a far offset', map({ offsetx: 1e12 }), 'at most 4,096 cells a side'],
    ['many layers', { 'a.tmj': tmj(Array<object>(17).fill(zlibLayer)) }, 'at most 16 layers'],
    ['a zlib layer', map({ data: base64(zlibBomb) }), 'unpacks to more than the 8 bytes'],
    ['a zstd layer', map({ compression: 'zstd', data: base64(zstdBomb) }), 'unpacks to more than the 8 bytes'],
    ['a zstd window', map({ compression: 'zstd', data: base64(zstdBomb.with(5, 0xa0)) }), 'unpacks to more'],
    ['XML entities', { 'a.tmx': tmx('<layer name="&a;&b;"/>').replace('?>', `?>${entities}`) }, 'not valid XML'],
    ['deep groups', { 'a.tmx': tmx('<group>'.repeat(50_000) + '</group>'.repeat(50_000)) }, 'damaged'],
    ['an LDtk level', { 'a.ldtk': ldtk([{ ...LDTK_LEVEL, pxWid: 1e9 }]) }, 'at most 4,096 cells a side'],
    ['LDtk levels', { 'a.ldtk': ldtk(Array<object>(257).fill(LDTK_LEVEL)) }, 'at most 256 levels'],
    ['a PNG', { 'a.png': patched(TILES_PNG, (view) => view.setUint32(20, 1e6)) }, 'at most 64 MB'],
    ["a PNG's data", { 'a.png': pngBomb }, 'unpacks to more'],
    ['a GIF', { 'a.gif': patched(GIF, (view) => view.setUint32(6, 0xffffffff)) }, 'at most 64 MB'],
    ['a BMP', { 'a.bmp': patched(BMP, (view) => view.setUint32(18, 1e9, true)) }, 'at most 64 MB'],
    [
      'a JPEG',
      { 'a.jpg': patched(JPEG, (view) => view.setUint32(JPEG.indexOf('ffc0', 0, 'hex') + 5, 0xffffffff)) },
      'at most 64 MB',
    ],
    ['an Aseprite canvas', { 'a.ase': aseprite(60_000, [1], [], zlibBomb) }, 'at most 64 MB'],
    ['an Aseprite cel', { 'a.ase': aseprite(4, [1], [], zlibBomb) }, 'unpacks to more'],
    ['an honest zip', { 'a.zip': zip({ 'a.png': new Uint8Array(65 << 20) }) }, 'at most 64 MB'],
    ['a lying zip', { 'a.zip': zipClaiming(10) }, 'unpacks to more than the 10 bytes'],
  ])('%s', (_, files, message) => {
    expect(() => open(files)).toThrow(message);
  });
});
