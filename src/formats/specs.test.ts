import { describe, expect, test } from 'vitest';
import { CELL } from '../model/geometry';
import { forEachTile } from '../model/grid';
import { drawLevel } from '../render/level-picture';
import { scrollOf } from '../render/tile-layer';
import { ImportJob } from './job';
import { decodeImage } from './picture/decode';
import { colourAt, formatColour, pictureOf, rgba } from './picture/picture';
import { placesFor } from './source/folder';
import { caseFile, openCase } from './testing/cases';
import { LDTK_LEVEL, MAP_TMX, TILED, TILES_PNG, TILE_COLOURS, behaviours, ldtk, open } from './testing/fixtures';
import { pngOf } from './testing/pictures';

const image = (folder: string, name: string) => decodeImage(caseFile(folder, name), new ImportJob());

describe('Tiled', () => {
  test('a tile object follows its tileset’s offset and its own image’s size, and a hidden object is left out', async () => {
    const { project, report } = await openCase('tiled-objects');
    const named = project.levels[0]!.entities.filter(({ name }) => name);
    const places = Object.fromEntries(named.map(({ name, x, y }) => [name, `${x},${y}`]));
    expect(places).toEqual({ offset: '24,48', sizeless: '96,64', control: '160,16' });
    expect(report).toContain('Hidden objects were left out: hidden, in hidden layer.');
  });

  test('objects and tiles take the defaults of their classes from the project’s file, and lists are plain', async () => {
    const { project } = await openCase('tiled-class-defaults');
    expect(project.levels[0]!.entities.find(({ type }) => type !== 'start')!.fields).toMatchObject({
      speed: 90,
      drops: [3, 'key'],
    });
    expect(behaviours(project)[1]).toBe('##^#');
  });
});

test('a parallax layer is where Tiled shows it', async () => {
  const { project } = await openCase('tiled-parallax');
  const level = project.levels[0]!;
  const hills = level.layers[0]!;
  const scroll = scrollOf(project, level, hills, { x: 0, y: 720 });
  const seen: number[][] = [];
  forEachTile(hills.cells, (_, x, y) => seen.push([x * CELL - scroll.x, y * CELL - scroll.y]));
  expect(seen).toEqual([[128, 116]]);
});

describe('a layer that LDtk scales with its parallax', () => {
  const hills = {
    ...LDTK_LEVEL.layerInstances[1]!,
    __identifier: 'Hills',
    __type: 'Tiles',
    __pxTotalOffsetX: 4,
    layerDefUid: 3,
    intGridCsv: [],
    autoLayerTiles: [],
    gridTiles: [64, 80].map((x) => ({ px: [x, 32], src: [32, 0] })),
  };
  const level = { ...LDTK_LEVEL, pxWid: 640, pxHei: 480, layerInstances: [...LDTK_LEVEL.layerInstances, hills] };

  /** The box of its tiles on the screen, when the middle of the view is at 228, 220. */
  function seen(definition: object, choice?: string) {
    const text = ldtk([level]).replace('"layers": [', `"layers": [${JSON.stringify({ uid: 3, ...definition })},`);
    const meanings = choice ? { layers: { 'Hills (parallax)': choice } } : {};
    const { project } = open({ 'a.ldtk': text, 'tiles.png': TILES_PNG }, { meanings });
    const layer = project.levels[0]!.layers[0]!;
    const scroll = scrollOf(project, project.levels[0]!, layer, { x: 100, y: 100 });
    const { pixels, width } = drawLevel(project, { ...project.levels[0]!, layers: [layer] }, { tilesOnly: true });
    const colour = project.palette.indexOf(formatColour(TILE_COLOURS[2]!));
    return [pixels.indexOf(colour), pixels.lastIndexOf(colour)].flatMap((at) => [
      (at % width) - scroll.x,
      Math.floor(at / width) - scroll.y,
    ]);
  }

  // LDtk draws a tile at its place times the scale, plus the layer's offset, plus the view's middle times the factor.
  test('is where LDtk shows it, and as large', () => {
    const left = 64 * 0.5 + 4 + 228 * 0.5 - 100;
    const top = 32 * 0.5 + 220 * 0.25 - 100;
    expect(seen({ parallaxFactorX: 0.5, parallaxFactorY: 0.25 })).toEqual([left, top, left + 15, top + 7]);
  });

  test('keeps its size without scaling, or if the designer says so', () => {
    const left = 64 + 4 + (228 - 320) * 0.5 - 100;
    const top = 32 - 100;
    const box = [left, top, left + 31, top + 15];
    expect(seen({ parallaxFactorX: 0.5, parallaxScaling: false })).toEqual(box);
    expect(seen({ parallaxFactorX: 0.5 }, 'full size')).toEqual(box);
  });
});

describe('a world with patterns', () => {
  const maps = Object.fromEntries(
    ['m0_0', 'm01_0', 'm1_-1', 'below/m2_0'].map((name) => [`maps/${name}.tmx`, MAP_TMX]),
  );
  const openWorld = (regexp: string, more = {}) => {
    const patterns = [{ regexp, multiplierX: 96, multiplierY: 48, offsetX: -96 }];
    return open({
      ...TILED,
      ...maps,
      'maps/m3_0.png': TILES_PNG,
      'maps/a.world': JSON.stringify({ patterns, ...more }),
    });
  };
  const roomsOf = ({ project }: ReturnType<typeof open>) =>
    project.levels
      .flatMap(({ entities }) => entities.filter(({ type }) => type === 'room'))
      .map(({ name, x, y }) => `${name} ${x},${y}`)
      .sort();

  test('places the maps beside it by their names, unless it lists them', () => {
    expect(roomsOf(openWorld('m0*(\\d+)_(-?\\d+)'))).toEqual(['m01_0 96,48', 'm0_0 0,48', 'm1_-1 96,0']);
    const listed = { maps: [{ fileName: 'm1_-1.tmx', x: 96, y: 0 }] };
    expect(roomsOf(openWorld('m0*(\\d+)_(-?\\d+)', listed))).toEqual(['m01_0 96,0', 'm0_0 0,0', 'm1_-1 192,0']);
  });

  test.each([
    ['m(\\d+', 'is no regular expression'],
    ['m(\\d+)', 'must have two groups'],
    ['other(\\d+)_(\\d+)', 'No map beside the world matches'],
    [`${'.*'.repeat(12)}(a)(b)`, 'repeats too much'],
  ])('%s is refused', (regexp, message) => {
    expect(() => openWorld(regexp)).toThrow(message);
  });
});

describe('pictures', () => {
  test('a large PNG is refused by its top if that has too many pieces, and else is read whole', () => {
    const sheet = (isDrawn: (y: number) => boolean) =>
      pngOf(pictureOf({ width: 2048, height: 1280 }, (x, y) => (isDrawn(y) ? rgba((x ^ y) & 15, 0, 0) : 0)));
    const full = sheet(() => true);
    // Without its end it cannot be decoded, so only its top can have been read.
    expect(() => open({ 'a.png': full.subarray(0, full.length * 0.95) })).toThrow('at most 4,096 sprites');
    expect(open({ 'a.png': sheet((y) => y < 16 || y >= 1264) }).part!.sprites).toHaveLength(256);
  });

  test.each(['comment.gif', 'anim.gif'])('%s keeps its transparent colour', (name) => {
    const picture = image('gif-transparency', name);
    expect(colourAt(picture, 15, 0)).toBe(0);
    expect(colourAt(picture, 0, 15)).not.toBe(0);
  });

  test('a 16-bit BMP reaches white, and the oldest kind is called unsupported', () => {
    expect(image('bmp-16-bit', 'b565.bmp').pixels).toContain(rgba(255, 255, 255));
    expect(() => image('bmp-16-bit', 'v2.bmp')).toThrow('not supported');
  });

  test('Aseprite’s wide pixels keep the picture’s shape', async () => {
    const { part } = await openCase('aseprite-pixel-ratio');
    expect(part!.sprites).toMatchObject([{ width: 16, height: 16 }]);
  });
});

test('a cart’s meta sections are passed over, whatever they are called', async () => {
  const { part } = await openCase('p8-meta');
  expect(part!.sprites[0]!.frames[0]!.some(Boolean)).toBe(true);
});

describe('zips', () => {
  test('a zip within a zip does not lend its files to the outer one', async () => {
    const { project } = await openCase('zip-nested');
    expect(project.levels.map(({ name }) => name)).toEqual(['NEW']);
  });

  test('names in code page 437 are found', async () => {
    expect((await openCase('zip-cp437')).missing).toEqual([]);
  });

  test('one with a password says so', async () => {
    await expect(openCase('zip-password')).rejects.toThrow('The zip has a password.');
  });
});

test('the files beside a map on a Windows share are looked for there', () => {
  expect(placesFor('//nas/games/level.tmx', '..\\games\\art\\a.png')).toEqual([
    '//nas/games/art/a.png',
    '//nas/games/a.png',
  ]);
});
