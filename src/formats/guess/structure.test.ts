import { describe, expect, test } from 'vitest';
import { spriteOf } from '../../model/cell';
import { getCell } from '../../model/grid';
import { findSprite } from '../../model/lookup';
import type { Project } from '../../model/project';
import { outlineOf, placedShape } from '../../model/shape';
import { formatMeaning, formatShape } from '../meanings/meaning';
import { readClues } from '../pico8/code-clues';
import { unpackCode } from '../pico8/packed-code';
import { pictureOf, rgba } from '../picture/picture';
import { CART, LDTK_LEVEL, MAP_TMX, TILED, TILES_PNG, behaviours, bytesOf, ldtk, open, tmj } from '../testing/fixtures';
import { pngOf } from '../testing/pictures';

const layer = (name: string, data: number[]) => ({ type: 'tilelayer', name, data });
const objects = (name: string, ...list: object[]) => ({ type: 'objectgroup', name, objects: list });
const openTmj = (layers: object[], more?: object, image = TILES_PNG) =>
  open({ 'map.json': tmj(layers, more), 'tiles.png': image }).project;

function actingAt(project: Project, x: number, y: number) {
  const cells = project.levels[0]!.layers.filter(({ collides }) => collides).map(({ cells }) => getCell(cells, x, y));
  const cell = cells.findLast(Boolean)!;
  return { cell, sprite: findSprite(project, spriteOf(cell))! };
}

const shapeAt = (project: Project, x: number, y = 0) => formatShape(actingAt(project, x, y).sprite.shape).join();

describe('shapes', () => {
  const outlines: ((x: number, y: number) => boolean)[] = [
    (x, y) => x + y >= 15,
    (x, y) => x / 2 + y >= 15,
    (_, y) => y <= 5,
    (x, y) => y >= 1 + (x % 3),
  ];
  const art = pngOf(pictureOf({ width: 64, height: 16 }, (x, y) => (outlines[x >> 4]!(x % 16, y) ? rgba(9, 9, 9) : 0)));

  test('come from the outline of the art, but a rough top is none', () => {
    const project = openTmj([layer('Ground', [1, 2, 3, 4, 0])], { width: 5 }, art);
    expect([0, 1, 2, 3].map((x) => shapeAt(project, x))).toEqual(['slope 0 16', 'slope 0 8', 'box 0 0 16 6', '']);
  });

  test('keep their direction where a flipped tile is merged with another', () => {
    const [entities, grid] = LDTK_LEVEL.layerInstances;
    const gridTiles = [
      { px: [0, 32], src: [32, 0] },
      { px: [0, 32], src: [0, 0], f: 1 },
    ];
    const walls = {
      ...grid,
      __identifier: 'Walls',
      __type: 'Tiles',
      layerDefUid: 2,
      intGridCsv: [],
      autoLayerTiles: [],
      gridTiles,
    };
    const files = { 'a.ldtk': ldtk([{ ...LDTK_LEVEL, layerInstances: [entities, walls] }]), 'tiles.png': art };
    const { project } = open(files, { meanings: { tiles: { 'Tiles-2': 'scenery' } } });
    const { cell, sprite } = actingAt(project, 0, 2);
    expect(outlineOf(placedShape(sprite.shape, cell)).slice(0, 2)).toEqual([
      { x: 0, y: 0 },
      { x: 16, y: 16 },
    ]);
  });

  test('act with no tile under them: a slanted edge, a thin ledge and water', () => {
    const polygon = [
      { x: 0, y: 32 },
      { x: 32, y: 0 },
      { x: 32, y: 32 },
    ];
    const shapes = objects(
      'Collisions',
      { polygon },
      { type: 'platform', x: 32, width: 32, height: 4 },
      { type: 'Water', x: 32, y: 16, width: 32, height: 16 },
    );
    const project = openTmj([shapes], { width: 4, height: 2 });
    expect(behaviours(project)).toEqual(['.#==', '##..']);
    expect([shapeAt(project, 0, 1), shapeAt(project, 1), shapeAt(project, 1, 1), shapeAt(project, 3)]).toEqual([
      'slope 0 16',
      'slope 0 16',
      '',
      'box 0 0 16 4',
    ]);
    expect(actingAt(project, 2, 1).sprite.material).toBe('water');
  });
});

test('a layer of water can be swum in, and one of platforms beside the walls holds from above', () => {
  const project = openTmj([layer('Walls', [1, 0, 0]), layer('Platforms', [0, 2, 0]), layer('Water', [0, 0, 3])], {
    width: 3,
  });
  expect([behaviours(project), actingAt(project, 2, 0).sprite.material]).toEqual([['#=.'], 'water']);
});

test('a door beside a key and a goal is a lock of its colour', () => {
  const things = [{ name: 'BlueKey' }, { name: 'blue door', x: 16 }, { name: 'exit', x: 32 }];
  const { entities } = openTmj([objects('Things', ...things)]).levels[0]!;
  const keyed = entities.filter(({ fields }) => fields.channel === 'blue').map(({ type }) => type);
  expect(keyed.sort()).toEqual(['key', 'lock']);
});

describe('neighbours', () => {
  const roomsOf = ({ levels }: Project) =>
    levels.map(({ entities }) =>
      entities
        .filter(({ type }) => type === 'room')
        .map(({ name, x, y }) => `${name} ${x},${y}`)
        .sort(),
    );

  test('in LDtk become the rooms of one level, unless the designer keeps them apart', () => {
    const levels = [
      ['A', 0, 0],
      ['B', 48, -16],
      ['Far', 480, 0],
    ].map(([identifier, worldX, worldY]) => ({ ...LDTK_LEVEL, identifier, worldX, worldY }));
    const files = { 'a.ldtk': ldtk(levels).replace('{', '{"worldLayout":"Free",'), 'tiles.png': TILES_PNG };
    const { project } = open(files);
    expect([roomsOf(project), project.screen]).toEqual([
      [['A 0,16', 'B 48,0'], []],
      [128, 128],
    ]);
    expect(behaviours(project)).toEqual(['.....H', '..H..H', '..H###', '###...']);
    expect(project.levels[0]!.entities.filter(({ type }) => type === 'start')).toMatchObject([{ x: 0, y: 32 }]);
    expect(
      open(files, { meanings: { layers: { 'Neighbouring levels': 'separate levels' } } }).project.levels,
    ).toHaveLength(3);
  });

  test('in a Tiled world do too, and an exit that names a map leads there', () => {
    const linked = MAP_TMX.replace(
      'width="16" height="32"/>',
      'width="16" height="32"><properties><property name="to" value="maps/far.tmx"/></properties></object>',
    );
    const maps = [
      ['cave', 0],
      ['next', 96],
      ['far', 960],
    ].map(([name, x]) => ({ fileName: `${name}.tmx`, x, y: 0 }));
    const { project } = open({
      ...TILED,
      'maps/next.tmx': linked,
      'maps/far.tmx': MAP_TMX,
      'maps/all.world': JSON.stringify({ maps }),
    });
    expect(roomsOf(project)).toEqual([['cave 0,0', 'next 96,0'], []]);
    expect(project.levels[0]!.entities.flatMap(({ fields }) => fields.leadsTo ?? [])).toEqual([
      { level: project.levels[1]!.id },
    ]);
  });

  test('a cart’s screens are rooms, unless its camera scrolls', () => {
    const { project } = open({ 'a.p8': CART });
    expect([roomsOf(project), project.screen]).toEqual([[['Screen 1-1 0,0']], [256, 256]]);
    expect(roomsOf(open({ 'a.p8': CART.replace('print("hi")', 'camera(x-64,0)') }).project)).toEqual([[]]);
  });
});

describe('a cart’s code', () => {
  test('tells its flags through its own functions, directions, names and deeds', () => {
    const { flags, tiles, start } = readClues(`
      hero={x=24,y=5*8,
      }
      f_ladder=2
      function touches(body,side,bit) return fget(mget(body.x/8,body.y/8),bit) end
      function move()
        if touches(hero,"down",0) then hero.dy=0 end
        if touches(hero,"left",1) then hero.dx=0 end
        if fget(t,f_ladder) then up() end
        if fget(t)==8 then
          kill_hero()
        end
        if mget(cx,cy)==12 then gems+=1 end
      end
      kinds={[18]=spring}`);
    expect([...flags].map(([bit, meaning]) => `${bit} ${formatMeaning(meaning)}`)).toEqual([
      '0 one-way',
      '1 solid',
      '2 ladder',
      '3 hazard',
    ]);
    expect([...tiles].map(([tile, { meaning }]) => `${tile} ${formatMeaning(meaning)}`)).toEqual([
      '12 coin',
      '18 spring',
    ]);
    expect(start).toEqual({ x: 24, y: 40 });
  });

  test('gets a free flag bit for a tile that it names, before the unused behaviours do', () => {
    const cart = CART.replace('print("hi")', 'coin_tile=2').replace('000410', '00017e');
    expect(open({ 'a.p8': cart }).project.flags[7]!.behaviour).toBe('coin');
  });

  test('is unpacked from an image, in either way', () => {
    const packed = (signature: string, ...bytes: number[]) =>
      Uint8Array.of(...bytesOf(signature), 0, 6, 0, 0, ...bytes, 0, 0);
    // "a", "b", and then four characters from two back.
    expect(unpackCode(packed(':c:\0', 13, 14, 60, 0x22))).toBe('ababab');
    const lowestFirst = (value: number, width: number) => Array.from({ length: width }, (_, bit) => (value >> bit) & 1);
    const character = (rank: number) => [1, 1, 1, 0, ...lowestFirst(rank - 48, 6)];
    const bits = [...character(97), ...character(98), 0, 1, 1, ...lowestFirst(1, 5), ...lowestFirst(1, 3)];
    const bytes = [0, 8, 16, 24].map((from) =>
      bits.slice(from, from + 8).reduce((byte, bit, at) => byte | (bit << at), 0),
    );
    expect(unpackCode(packed('\0pxa', ...bytes))).toBe('ababab');
  });
});
