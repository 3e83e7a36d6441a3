import { zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { readCells } from '../model/grid';
import { findSprite } from '../model/lookup';
import { colourAt, pictureOf, rgba } from './picture/picture';
import { decodePng } from './picture/png';
import { joinBytes } from './source/unpack';
import { CART, GPL, HEX, JASC, LDTK_LEVEL, MARK, TILES_PNG, TILE_COLOURS } from './testing/fixtures';
import { aseprite, behaviours, bytesOf, ldtk, open, tilePicture } from './testing/fixtures';
import { differences, frameOf, gifOf, pngOf, tilesOf } from './testing/pictures';

const [RED, GREEN, BLUE] = TILE_COLOURS as [number, number, number];

describe('LDtk', () => {
  const { project } = open({ 'world.ldtk': ldtk(), 'tiles.png': TILES_PNG });

  test('the IntGrid gives the flags, with or without art, and stacked tiles are drawn', () => {
    expect(behaviours(project)).toEqual(['..H', '..H', '###']);
    const at = (x: number, y: number) => colourAt(tilesOf(project), x, y);
    expect([at(30, 32), at(39, 40), at(40, 40), at(40, 20)]).toEqual([MARK, RED, GREEN, 0]);
    expect(project.palette[project.levels[0]!.sky]).toBe('#102030');
  });

  test('entities stand on their pivots, and references become links', () => {
    const { id, entities } = project.levels[0]!;
    const [door, start] = entities.toSorted((a, b) => a.y - b.y);
    expect(start).toMatchObject({ type: 'start', x: 0, y: 16 });
    expect(door).toMatchObject({ type: 'door', x: 16, y: 0, fields: { target: { level: id, entity: start!.id } } });
  });

  test('a small background is cropped, stretched and cut into tiles, and a missing one is reported', () => {
    const __bgPos = { topLeftPx: [0, 0], scale: [1.5, 3], cropRect: [32, 0, 32, 16] };
    const world = (bgRelPath: string) =>
      open({ 'a.ldtk': ldtk([{ ...LDTK_LEVEL, bgRelPath, __bgPos }]), 'tiles.png': TILES_PNG });
    const drawn = tilesOf(world('tiles.png').project);
    expect([23, 24].map((x) => colourAt(drawn, x, 20))).toEqual(TILE_COLOURS.slice(2));
    expect(world('sky.png').report).toContain('Background images were left out: sky.png.');
  });

  test("a tile that is larger than the grid hangs from its layer's pivot", () => {
    const gridTiles = [{ px: [16, 16], src: [0, 0] }];
    const layer = { ...LDTK_LEVEL.layerInstances[1], __type: 'Tiles', autoLayerTiles: [], gridTiles };
    const world = JSON.parse(ldtk([{ ...LDTK_LEVEL, layerInstances: [layer] }])) as {
      defs: Record<string, object[]>;
    };
    Object.assign(world.defs.layers![1]!, { tilePivotY: 1 });
    Object.assign(world.defs.tilesets![0]!, { tileGridSize: 32 });
    const { project } = open({ 'a.ldtk': JSON.stringify(world), 'tiles.png': pngOf(tilePicture(32)) });
    expect([0, 31, 32].map((y) => colourAt(tilesOf(project), 20, y))).toEqual([RED, RED, 0]);
  });

  test('a level may be a file of its own, and have the old list of values', () => {
    const main = ldtk([{ ...LDTK_LEVEL, layerInstances: null, externalRelPath: 'world/Cave.ldtkl' }]);
    expect(() => open({ 'world.ldtk': main })).toThrow('not found: world/Cave.ldtkl.');
    const old = { ...LDTK_LEVEL.layerInstances[1], intGridCsv: undefined, intGrid: [{ coordId: 4, v: 2 }] };
    const level = JSON.stringify({ ...LDTK_LEVEL, layerInstances: [old] });
    const opened = open({ 'world.ldtk': main, 'Cave.ldtkl': level, 'tiles.png': TILES_PNG });
    expect(behaviours(opened.project)).toEqual(['...', '.#.', '...']);
    expect(() => open({ 'Cave.ldtkl': level })).toThrow('together with the .ldtk file');
  });
});

describe('PICO-8', () => {
  const opened = open({ 'game.p8': CART });
  const project = readProject(writeProject(opened.project));

  test('sprites, colours, flags and the map keep their numbers', () => {
    expect([...findSprite(project, 1)!.frames[0]!.subarray(0, 5)]).toEqual([8, 8, 9, 9, 0]);
    expect([project.palette[8], findSprite(project, 256)!.frames[0]![0]]).toEqual(['#ff004d', 7]);
    expect([1, 2].map((id) => findSprite(project, id)!.flags)).toEqual([4, 16]);
    expect([...readCells(project.levels[0]!.layers[0]!.cells, { x: 0, y: 0, width: 4, height: 2 })]).toEqual([
      0, 0, 2, 0, 1, 1, 1, 1,
    ]);
    expect(behaviours(project)[1]!.slice(0, 5)).toBe('####.');
    expect(opened.report).toContain('The code was left out.');
  });

  test("the starter art's flags follow their behaviours to other bits", () => {
    expect(project.flags[2]!.behaviour).toBe('solid');
    expect(findSprite(project, 'meadow-top')!.flags).toBe(4);
  });

  test('flag 0 is taken for solid, also where a few more cells have another', () => {
    const cart = CART.replace('000410', '000302');
    expect(open({ 'a.p8': cart }).project.flags.slice(0, 2)).toMatchObject([
      { behaviour: 'solid' },
      { behaviour: null },
    ]);
  });

  test('sounds and songs keep theirs too', () => {
    expect(project.sounds[0]).toMatchObject({ id: 0, speed: 8 });
    expect(project.sounds[0]!.notes[1]).toEqual({ pitch: 24, waveform: 0, volume: 5, effect: 1 });
    expect(project.sounds[1]).toMatchObject({ id: 1, speed: 4, loop: [2, 6] });
    expect(opened.part!.songs).toEqual([
      {
        id: 0,
        name: 'music-0',
        loop: 0,
        patterns: [
          [0, null, null, null],
          [1, null, null, null],
        ],
      },
      { id: 3, name: 'music-3', patterns: [[1, 0, null, null]] },
    ]);
    expect(project.eventSounds.jump).toBeGreaterThan(1);
    expect(opened.report.join()).toContain('Custom instruments');
  });

  test('a picture of a cart is read from its low bits, also where it is transparent', () => {
    const bytes: Record<number, number> = { 4: 0x98, 5: 0x3c, 0x3001: 4, 0x8000: 41 };
    const cart = pictureOf({ width: 160, height: 205 }, (x, y) => {
      const byte = bytes[y * 160 + x] ?? 0;
      return ((byte >> 6) << 24) | ((byte & 3) << 16) | (((byte >> 2) & 3) << 8) | ((byte >> 4) & 3);
    });
    const sprite = findSprite(open({ 'game.png': pngOf(cart) }).project, 1)!;
    expect([sprite.flags, ...[0, 2, 4, 6].map((x) => sprite.frames[0]![x])]).toEqual([4, 8, 9, 12, 3]);
    expect(open({ 'art.png': pngOf(pictureOf(cart, () => RED)) }).sheet).toBeDefined();
  });
});

describe('Aseprite', () => {
  test('each tag becomes a sprite, in its direction and with its timing', () => {
    const { project, part, report } = open({
      'fox.ase': aseprite(
        4,
        [RED, GREEN, BLUE],
        [
          ['run', 0, 2, 2],
          ['back', 1, 2, 1],
        ],
      ),
    });
    const colours = part!.sprites.map((sprite) =>
      sprite.frames.map((_, frame) => frameOf(project, sprite, frame).pixels[0]),
    );
    expect(colours).toEqual([
      [RED, GREEN, BLUE, GREEN],
      [BLUE, GREEN],
    ]);
    expect(part!.sprites).toMatchObject([
      { name: 'fox-run', width: 4, fps: 10, holds: [1, 2, 3, 2] },
      { name: 'fox-back' },
    ]);
    expect(report).toEqual(['Hidden and reference layers were left out: notes.']);
  });

  test.each<[[number, ...number[]], number[] | undefined]>([
    [
      [2, 10, 8, 12, 14, 6, 14],
      [16, 22],
    ],
    [
      [3, 10, 8, 12, 14, 1, 1, 2, 2, -2, 3],
      [8, 11],
    ],
    [[2, 10, 8, 12, 14, 60, 14], undefined],
    [[0, 10, 8, 12, 14], undefined],
  ])('the slice %j gives the foot point %j', (slice, foot) => {
    const { part, report } = open({ 'blob.aseprite': aseprite(32, [RED], [], undefined, slice) });
    expect(part!.sprites[0]!.foot).toEqual(foot);
    expect(report.includes('Slices were left out: feet.')).toBe(!foot);
  });

  test('frames larger than a sprite are sliced, with a stamp that joins them', () => {
    const { project, part } = open({ 'tree.aseprite': aseprite(70, [RED, GREEN]) });
    expect(part!.sprites.map(({ width, height, frames }) => [width, height, frames.length].join())).toEqual([
      '64,64,2',
      '6,64,2',
      '64,16,2',
      '6,16,2',
    ]);
    const { cells, width, height } = project.stamps[0]!;
    const level = project.levels[0]!;
    const joined = tilesOf(project, { ...level, width, height, layers: [{ ...level.layers[0]!, cells }] });
    expect(joined).toEqual(pictureOf(joined, (x, y) => (x < 70 && y < 70 ? RED : 0)));
  });

  test("Adobe's swatches are refused by name", () => {
    expect(() => open({ 'colours.ase': 'ASEF\0\x01\0\0' })).toThrow("Adobe's swatches");
  });
});

describe('an image', () => {
  test('is cut where its gutters are', () => {
    const sheet = pictureOf({ width: 52, height: 52 }, (x, y) => (x % 17 && y % 17 ? rgba(x * 2, 9, (y % 2) * 90) : 0));
    const { part, sheet: found, report } = open({ 'sheet.png': pngOf(sheet) });
    expect([found!.slicing, part!.sprites.length, report]).toEqual([
      { width: 16, height: 16, margin: 1, spacing: 1, use: 'tiles' },
      9,
      [],
    ]);
  });

  test.each([
    ['tiles', [16, 16, 16, 16]],
    ['sprites', [24, 24, 24, 24]],
    ['frames', [24]],
  ] as const)('is cut as its name says, into %s', (use, widths) => {
    const { part } = open({ 'run 24x24.png': pngOf(tilePicture(24)) }, { meanings: { slicing: { use } } });
    expect(part!.sprites.map(({ width }) => width)).toEqual(widths);
    expect(part!.sprites.flatMap(({ frames }) => frames)).toHaveLength(4);
  });

  test('may be a GIF whose table of codes fills many times', () => {
    const picture = pictureOf({ width: 200, height: 150 }, (x, y) =>
      rgba(y < 20 ? 1 : ((x * x + y * y * 7) % 251) & 0x3f, 0, 0),
    );
    expect(differences(open({ 'a.gif': gifOf(picture) }).sheet!.picture, picture)).toBe(0);
  });

  test('is refused if it is a GIF whose first code is not defined yet', () => {
    const gif = gifOf(tilePicture(4));
    const start = Buffer.from(gif).indexOf(0x2c, 13 + 24) + 12;
    expect(() => open({ 'a.gif': gif.with(start, 0xa8) })).toThrow('damaged');
  });

  const chunk = (type: string, ...data: number[]) =>
    joinBytes([Uint8Array.of(0, 0, 0, data.length), bytesOf(type), Uint8Array.from(data), new Uint8Array(4)]);
  const png = (depth: number, type: number, interlace: number, rows: number[], ...chunks: Uint8Array[]) =>
    joinBytes([
      TILES_PNG.subarray(0, 8),
      chunk('IHDR', 0, 0, 0, 2, 0, 0, 0, 2, depth, type, 0, 0, interlace),
      ...chunks,
      chunk('IDAT', ...zlibSync(Uint8Array.from(rows))),
      chunk('IEND'),
    ]);

  test('may have any filter, and colours under its transparency', () => {
    const top = [1, 10, 20, 30, 255, 1, 1, 1, 1];
    const second = (filter: number) => [...decodePng(png(8, 6, 0, [...top, filter, 1, 1, 1, 0, 1, 1, 1, 128])).pixels];
    expect(second(2)).toEqual([rgba(10, 20, 30), 0, rgba(11, 21, 31), rgba(12, 22, 32, 128)]);
    expect(second(3).slice(2)).toEqual([rgba(6, 11, 16, 127), rgba(9, 17, 24, 191)]);
    expect(second(4).slice(2)).toEqual([rgba(11, 21, 31), rgba(12, 22, 32, 128)]);
  });

  test.each([1, 2, 5, 9, 19, 20])('gives its top %i rows alone, even if it is interlaced', (mostRows) => {
    const paint = (x: number, y: number) => rgba(x, y, 7);
    const interlaced = pngOf(pictureOf({ width: 11, height: 19 }, paint), 'Adam7');
    expect(interlaced[28]).toBe(1);
    expect(decodePng(interlaced, undefined, { mostRows })).toEqual(
      pictureOf({ width: 11, height: Math.min(19, mostRows) }, paint),
    );
  });

  test('may be interlaced, indexed, of any depth, and have a broken colour profile', () => {
    const indexed = png(
      2,
      3,
      1,
      [0, 0x80, 0, 0x40, 0, 0x20],
      chunk('iCCP', 1, 2, 3),
      chunk('PLTE', 1, 1, 1, 20, 160, 60, 200, 60, 20),
      chunk('tRNS', 0),
    );
    expect([...decodePng(indexed).pixels]).toEqual([RED, GREEN, 0, RED]);
    expect(open({ 'a.png': indexed }).project.palette.slice(1, 3)).toEqual(['#14a03c', '#c83c14']);
    const grey = png(16, 0, 0, [0, 0x80, 0x80, 0, 7, 2, 0, 0, 0xff, 0xf8], chunk('tRNS', 0, 7));
    expect([...decodePng(grey).pixels]).toEqual([rgba(128, 128, 128), 0, rgba(128, 128, 128), MARK]);
  });
});

test.each([
  ['a.gpl', GPL],
  ['a.pal', JASC],
  ['a.hex', HEX],
  ['riff.pal', Uint8Array.of(...bytesOf('RIFF....PAL data......'), 2, 0, 255, 0, 64, 0, 0, 128, 255, 0)],
  ['bare.pal', Uint8Array.of(255, 0, 64, 0, 128, 255)],
])('the palette %s keeps its colours in order', (name, content) => {
  const { project, part } = open({ [name]: content });
  expect(part!.palette).toEqual(['#000000', '#ff0040', '#0080ff']);
  expect(project.palette.slice(0, 3)).toEqual(part!.palette);
});

test('a fault in a palette or a cart is refused with its line', () => {
  expect(() => open({ 'a.gpl': `${GPL}\n1 2 300\n` })).toThrow('Line 8: Expected red, green and blue');
  expect(() => open({ 'a.hex': 'ff0040\nrose\n' })).toThrow('Line 2: Expected six hex digits');
  for (const text of ['255 0 64\n', Buffer.from(`\ufeff${JASC}`, 'utf16le')])
    expect(() => open({ 'a.pal': text })).toThrow('Line 1: Expected');
  expect(() => open({ 'a.p8': CART.replace('000410', '0004x0') })).toThrow('Line 9: Expected up to 256 hex digits');
});
