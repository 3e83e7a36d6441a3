import { describe, expect, test } from 'vitest';
import { CELL } from '../model/geometry';
import { forEachTile } from '../model/grid';
import { scrollOf } from '../render/tile-layer';
import { ImportJob } from './job';
import { decodeImage } from './picture/decode';
import { colourAt, rgba } from './picture/picture';
import { placesFor } from './source/folder';
import { caseFile, openCase } from './testing/cases';
import { behaviours } from './testing/fixtures';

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

describe('pictures', () => {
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
