import { encode as encodeBmp } from 'bmp-ts';
import { gzipSync, zlibSync } from 'fflate';
import jpeg from 'jpeg-js';
import { expect, test } from 'vitest';
import { defaultBrush } from '../../editor/brush';
import { sketchProject } from '../../engine/testing/sketch';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../model/cell';
import { getCell } from '../../model/grid';
import { findSprite } from '../../model/lookup';
import { updateMaterial } from '../../model/edits/materials';
import { updateSprites } from '../../model/edits/sprites';
import { findMaterial } from '../../model/materials';
import { readProject } from '../../model/file/read';
import { readFileSync } from 'node:fs';
import { exportTiled } from '../export/tiled';
import { colourAt, formatColour, pictureOf, rgba } from '../picture/picture';
import { MARK, TILED, TILES_PNG, TILE_COLOURS, behaviours, open, tilePicture, tmj, tmx } from '../testing/fixtures';
import { differences, gifOf, pngOf, tilesOf } from '../testing/pictures';

const [RED, GREEN, BLUE] = TILE_COLOURS as [number, number, number];
const openTmx = (inside: string, attributes?: string) => open({ ...TILED, 'maps/cave.tmx': tmx(inside, attributes) });
const openTmj = (layers: object[], more?: object, image = TILES_PNG) =>
  open({ 'map.json': tmj(layers, more), 'tiles.png': image });
const layer = (data: number[], more = {}) => ({ type: 'tilelayer', name: 'Layer', data, ...more });
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');

test('a map brings its layers, animations, flags and objects', () => {
  const { project, report } = open(TILED);
  const { name, layers, entities } = project.levels[0]!;
  expect([name, ...layers.map((one) => [one.name, one.collides, one.parallax])]).toEqual([
    'cave',
    ['Sky', false, 0.5],
    ['Ground', true, 1],
  ]);
  expect(behaviours(project)).toEqual(['......', '......', '###^##']);
  expect(findSprite(project, 'tiles-2')).toMatchObject({ fps: 10, holds: [1, 3] });
  expect(findSprite(project, 'tiles-3')).toBeDefined();
  expect(entities.toSorted((a, b) => a.x - b.x).map(({ id, ...entity }) => entity)).toEqual([
    { type: 'start', x: 16, y: 16, name: 'Player', fields: {} },
    { type: 'coin', x: 32, y: 0, name: '', fields: { worth: 5 } },
    { type: 'region', x: 48, y: 0, name: 'ambush', fields: { width: 2, height: 2, says: 'Look\nout', kind: 'Script' } },
    { type: 'goal', x: 80, y: 0, name: '', fields: { height: 2 } },
  ]);
  expect(report).toEqual(['These objects became regions, which only scripts act on: Script.']);
});

test('every guess can be corrected', () => {
  const meanings = {
    tiles: { 'Property isSpike': 'ladder' },
    objects: { Script: 'walker', Coin: 'leave out' },
    layers: { Ground: 'one-way' },
  };
  const { project, report } = open(TILED, { meanings });
  expect(behaviours(project)[2]).toBe('===H==');
  expect(project.levels[0]!.entities.map(({ type }) => type).sort()).toEqual(['goal', 'start', 'walker']);
  expect(report).toEqual(['These objects were left out: Coin.']);
  expect(
    behaviours(open(TILED, { meanings: { tiles: { 'tiles-0': 'scenery', 'tiles-1': 'solid' } } }).project)[2],
  ).toBe('...#..');
});

const GIDS = [0x80000001, 0x70000001];
const RAW = new Uint8Array(Uint32Array.from(GIDS).buffer);
test.each([
  `<data encoding="csv">${GIDS.join()}</data>`,
  `<data>${GIDS.map((gid) => `<tile gid="${gid}"/>`).join('')}</data>`,
  `<data encoding="base64">\n  ${base64(RAW)}\n</data>`,
  `<data encoding="base64" compression="zlib">${base64(zlibSync(RAW))}</data>`,
  `<data encoding="base64" compression="gzip">${base64(gzipSync(RAW, { mtime: 0 }))}</data>`,
  // One frame with one raw block.
  `<data encoding="base64" compression="zstd">${base64(Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0x20, 8, 0x41, 0, 0, ...RAW))}</data>`,
])('flips survive %s', (data) => {
  const { project } = openTmx(`<layer name="a">${data}</layer>`, 'width="2" height="1"');
  const { id } = findSprite(project, 'tiles-0')!;
  expect([0, 1].map((x) => getCell(project.levels[0]!.layers[0]!.cells, x, 0))).toEqual([
    id | FLIP_X,
    id | FLIP_Y | FLIP_DIAGONAL,
  ]);
  expect([colourAt(tilesOf(project), 14, 0), colourAt(tilesOf(project), 16, 14)]).toEqual([MARK, MARK]);
});

test('an infinite map is as large as its chunks, and its objects move with it', () => {
  const { project } = openTmx(
    `<layer name="a"><data encoding="csv"><chunk x="-18" y="3" width="2" height="1">0,1</chunk></data></layer>
     <objectgroup><object type="Coin" x="-272" y="0" width="16" height="16"/></objectgroup>`,
    'infinite="1" width="900" height="900"',
  );
  expect(project.levels[0]).toMatchObject({ width: 16, height: 16 });
  expect(colourAt(tilesOf(project), 15 * 16, 3 * 16)).toBe(RED);
  expect(project.levels[0]!.entities.find(({ type }) => type === 'coin')).toMatchObject({ x: 240, y: 0 });
});

test('groups add their offsets, multiply their opacity and hide what is in them', () => {
  const inner = { type: 'group', opacity: 0.5, offsetx: 4, layers: [layer([3, 0], { offsetx: 4 })] };
  const { project, report } = openTmj([
    layer([1, 1]),
    inner,
    { type: 'group', visible: false, layers: [layer([2, 2])] },
  ]);
  expect([7, 8, 23, 24].map((x) => colourAt(tilesOf(project), x, 8))).toEqual([
    RED,
    rgba(120, 70, 120),
    rgba(120, 70, 120),
    RED,
  ]);
  expect(report.join()).toContain('Translucent pixels were mixed');
});

test.each([
  ['right-down', GREEN, 32],
  ['left-down', RED, 16],
])('large tiles overlap in the order %s', (renderorder, colour, width) => {
  const tilesets = [{ firstgid: 1, name: 'big', image: 'tiles.png', tilewidth: 32, tileheight: 32 }];
  const { project } = openTmj([layer([1, 2])], { renderorder, tilesets }, pngOf(tilePicture(32)));
  expect(colourAt(tilesOf(project), 20, 8)).toBe(colour);
  expect(findSprite(project, getCell(project.levels[0]!.layers[0]!.cells, 0, 0))!.width).toBe(width);
});

test('one cell of any size becomes one cell', () => {
  const tilesets = [
    { firstgid: 1, image: 'tiles.png', tilewidth: 8, tileheight: 8, transparentcolor: formatColour(BLUE) },
  ];
  const { project, report } = openTmj(
    [layer([1, 3])],
    { tilewidth: 8, tileheight: 8, tilesets },
    pngOf(tilePicture(8)),
  );
  expect([1, 2, 3, 4, 17, 18].map((x) => colourAt(tilesOf(project), x, 1))).toEqual([RED, MARK, MARK, RED, 0, MARK]);
  expect(report).toContain('Cells of 8x8 px were rescaled to 16x16.');
});

test.each([255, 256])('%i colours are exact only if a palette holds them', (count) => {
  const picture = pictureOf({ width: 16, height: 16 }, (x, y) => rgba(Math.min(count - 1, y * 16 + x), 7, 9));
  const { project, report } = openTmj([layer([1])], { width: 1 }, pngOf(picture));
  expect(differences(tilesOf(project), picture) === 0).toBe(count === 255);
  expect(differences(tilesOf(project), picture, 8)).toBe(0);
  expect(report.join().includes('quantised')).toBe(count === 256);
  expect(report).toContain('The palette is full, so the starter art took the nearest colours.');
  expect(findSprite(project, 'hero-idle')!.frames[0]!.some(Boolean)).toBe(true);
});

test('images may be GIF, BMP or JPEG', () => {
  const size = { width: 16, height: 16 };
  const bmp = encodeBmp({ ...size, data: Buffer.alloc(1024, Uint8Array.of(255, 20, 60, 200)) }).data;
  const photo = jpeg.encode({ ...size, data: Buffer.alloc(1024, Uint8Array.of(200, 60, 20, 255)) }, 100).data;
  const expected = pictureOf(size, () => RED);
  const differencesWith = (image: Uint8Array, tolerance: number) =>
    differences(tilesOf(openTmj([layer([1])], { width: 1 }, image).project), expected, tolerance);
  expect(differencesWith(gifOf(expected), 0)).toBe(0);
  expect(differencesWith(bmp, 0)).toBe(0);
  expect(differencesWith(photo, 2)).toBe(0);
});

test('JSON from before 1.2 keeps its properties, and a background holds only by its ledges', () => {
  const tileproperties = { 0: { collides: true }, 1: { oneway: 'true' }, 2: { wet: true } };
  const tilesets = [{ firstgid: 1, name: 'tiles', image: 'tiles.png', tilewidth: 16, tileheight: 16, tileproperties }];
  const layers = [layer([1, 2, 0, 0], { name: 'Background' }), layer([0, 0, 1, 3], { name: 'Walls', properties: {} })];
  const { project } = openTmj(layers, { width: 4, tilesets });
  expect(behaviours(project)).toEqual(['.=#.']);
  expect([project.flags[6]!.name, findSprite(project, 'tiles-2')!.flags]).toEqual(['wet', 64]);
});

test('a collision shape makes the tiles under it solid, and holds where there are none', () => {
  const shapes = { type: 'objectgroup', name: 'Collisions', objects: [{ x: 16, y: 0, width: 32, height: 16 }] };
  const { project } = openTmj([layer([1, 1, 0]), shapes], { width: 3 });
  expect(behaviours(project)).toEqual(['.##']);
});

test('scenery is merged where there are more layers than a level has, and what is dropped is reported', () => {
  const scenery = Array.from({ length: 17 }, (_, at) => layer([at < 2 ? at + 1 : 0, 3], { name: `Back ${at}` }));
  const { project, report } = openTmj([...scenery, layer([0, 1], { name: 'Walls', properties: { depth: 3 } })]);
  expect([project.levels[0]!.layers.length, colourAt(tilesOf(project), 8, 8)]).toEqual([16, GREEN]);
  expect(behaviours(project)).toEqual(['.#']);
  expect(report).toContain('These properties of layers were left out: depth.');
  expect(report.join()).toContain('merged with the one behind: Back 1, Back 2.');
});

test('an image layer is cut into tiles when asked, and repeats both ways', () => {
  const image = { type: 'imagelayer', image: 'tiles.png', offsetx: 16, repeatx: true, repeaty: true };
  const files = { 'a.tmj': tmj([image], { height: 2 }), 'tiles.png': TILES_PNG };
  const { project } = open(files, { meanings: { layers: { ' (image)': 'cut into tiles' } } });
  expect([8, 24].map((x) => colourAt(tilesOf(project), x, 24))).toEqual([TILE_COLOURS[3], RED]);
});

test("a new project's brush starts as its own ground tile", () => {
  const { project } = open(TILED);
  expect(defaultBrush(project)).toEqual({ kind: 'tile', cell: findSprite(project, 'tiles-0')!.id });
});

test('flags come back from our own export with their behaviours, whatever they are called', () => {
  const sketch = sketchProject('@...\n#=^#');
  const names = ['stone', 'lava', 'wall'];
  const project = { ...sketch, flags: sketch.flags.map((flag, bit) => ({ ...flag, name: names[bit] ?? flag.name })) };
  const { content, companions } = exportTiled(project, project.levels[0]!, 'out.tmj');
  expect(behaviours(open({ 'out.tmj': content, ...companions }).project)).toEqual(['....', '#=^#']);
});

test('shapes and materials come back from our own export, also on tiles that look alike', () => {
  const sketch = sketchProject('@...\n#B^m', { m: 'mud' });
  const block = findSprite(sketch, 'block')!;
  const changed = {
    frames: block.frames,
    flags: block.flags,
    shape: { slope: [0, 8], ceiling: true },
    material: 'wind',
  } as const;
  const project = updateMaterial(
    updateSprites(sketch, [findSprite(sketch, 'brick')!.id], () => changed),
    'mud',
    { grip: 3 },
  );
  const { content, companions } = exportTiled(project, project.levels[0]!, 'out.tmj');
  const feel = (of: typeof project) =>
    [0, 1, 2, 3].map((x) => {
      const { shape, material } = findSprite(of, getCell(of.levels[0]!.layers[1]!.cells, x, 1))!;
      return [shape, findMaterial(of, material)];
    });
  expect(feel(open({ 'out.tmj': content, ...companions }).project)).toEqual(feel(project));
  const damaged = String(content).replace('[0,8]', '[0,80]');
  expect(open({ 'out.tmj': damaged, ...companions }).report.join()).toMatch(/could not be read was left out of.*brick/);
});

test('a missing tileset or image is asked for by name, and a missing template is only reported', () => {
  const without = (path: string) => () =>
    open(Object.fromEntries(Object.entries(TILED).filter(([other]) => other !== path)));
  expect(without('maps/tiles.tsx')).toThrow('cave.tmx: It needs a file that was not found: tiles.tsx.');
  expect(without('art/tiles.png')).toThrow('not found: ../art/tiles.png.');
  expect(without('maps/coin.tx')().missing).toEqual(['coin.tx']);
});

test.each(['isometric', 'hexagonal', 'staggered'])('an %s map is refused with the reason', (orientation) => {
  expect(() => openTmj([], { orientation })).toThrow(
    `This map is ${orientation}. Coyote's levels are grids of squares`,
  );
});

test("our own export keeps the hero's abilities, as the level's own", () => {
  const project = { ...readProject(readFileSync('levels/meadow.json', 'utf8')), abilities: ['dash'] as const };
  const { content, companions } = exportTiled(project, project.levels[0]!, 'out.tmj');
  expect(open({ 'out.tmj': content, ...companions }).project.levels[0]!.abilities).toEqual(['dash']);
});

test('our own export comes back with its picture, flags, entities and settings', () => {
  const project = readProject(readFileSync('levels/meadow.json', 'utf8'));
  for (const level of project.levels.slice(0, 3)) {
    const { content, companions } = exportTiled(project, level, 'out.tmj');
    const { project: back } = open({ 'out.tmj': content, ...companions });
    const { name, timeLimit, camera } = level;
    const placed = ({ entities } = level) =>
      entities
        .map(({ type, x, y, name, fields: { target, 'source-target': _, ...fields } }) => ({
          type,
          x,
          y,
          name,
          fields,
        }))
        .sort((a, b) => a.x - b.x || a.y - b.y || a.type.localeCompare(b.type));
    expect(back.levels[0]).toMatchObject({
      name,
      timeLimit,
      camera,
      physics: { ...project.physics, ...level.physics },
    });
    // A map without its project has the pieces of large tiles that overlap in layers of their own.
    const ownLayers = back.levels[0]!.layers.filter((layer) => !/ \((over|under) \d\)$/.test(layer.name));
    expect(ownLayers).toMatchObject(level.layers.map(({ cells, ...rest }) => rest));
    expect(differences(tilesOf(back), tilesOf(project, level))).toBe(0);
    expect(behaviours(back)).toEqual(behaviours(project, level));
    expect(placed(back.levels[0])).toEqual(placed());
  }
});
