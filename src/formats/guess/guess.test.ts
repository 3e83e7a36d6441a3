import { expect, test } from 'vitest';
import { pictureOf, rgba } from '../picture/picture';
import { LDTK_LEVEL, TILES_PNG, behaviours, ldtk, open, tmj } from '../testing/fixtures';
import { pngOf } from '../testing/pictures';

const openTmj = (layers: object[], more?: object, files = {}) =>
  open({ 'map.json': tmj(layers, more), 'tiles.png': TILES_PNG, ...files });
const layer = (name: string, data: number[]) => ({ type: 'tilelayer', name, data });
const objects = (name: string, ...list: object[]) => ({ type: 'objectgroup', name, objects: list });
const sheet = (more: object) => [{ firstgid: 1, image: 'tiles.png', tilewidth: 16, tileheight: 16, ...more }];
const CELL_PNG = pngOf(pictureOf({ width: 16, height: 16 }, () => rgba(9, 9, 9)));

test('objects are known by their words, images and groups, and fliers get wings', () => {
  const { project } = openTmj(
    [
      objects(
        'nodes',
        { x: 0, type: 'spawn', name: 'potion' },
        { x: 32, name: 'mainPlayer' },
        { x: 64, name: 'FlyEntity' },
        { x: 96, type: 'enemy', properties: { enemytype: 'bat' } },
        { x: 128, type: 'Slime' },
        { x: 160, gid: 1 },
        { x: 192, name: 'LevelEntity' },
      ),
      { type: 'group', name: 'Enemies', layers: [objects('Layer 1', { x: 224 })] },
    ],
    { tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, tiles: [{ id: 0, image: 'coinGold.png' }] }] },
    { 'coinGold.png': CELL_PNG },
  );
  const found = project.levels[0]!.entities.toSorted((a, b) => a.x - b.x);
  expect(found.map(({ type, fields }) => (fields.winged ? `${type}+wings` : type)).join(' ')).toBe(
    'region start walker+wings walker+wings walker coin-gold goal walker',
  );
});

test('of two doors to other levels, the far one is the goal', () => {
  const doors = [16, 160].map((x) => ({ x, type: 'door', properties: { level: 'next' } }));
  const { entities } = openTmj([objects('nodes', ...doors)]).project.levels[0]!;
  expect(entities.filter(({ type }) => type === 'goal').map(({ x }) => x)).toEqual([152]);
});

test('shapes act within their outlines, along their lines and as their words say', () => {
  const points = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
  const cell = { y: 0, width: 16, height: 16 };
  const shapes = objects(
    'collision',
    { polygon: points([0, 48], [50, 48], [50, -2]) },
    { polyline: points([64, 0], [64, 32], [112, 32]) },
    { ...cell, x: 80, type: 'killing_floor' },
    { ...cell, x: 96, properties: { oneway: true } },
    { ...cell, x: 114, width: 4, height: 32, type: 'climbable' },
  );
  const { project } = openTmj([layer('Back', Array<number>(24).fill(1)), shapes], { width: 8, height: 3 });
  expect(behaviours(project)).toEqual(['..#.#^=H', '.##.#..H', '###.###.']);
});

test('a ledge that also collides is no wall, and a class says all about its tile', () => {
  const tiles = [
    { id: 0, properties: { collidable: true } },
    { id: 1, properties: { collidable: true, class: 'one_way' } },
    { id: 2, type: 'breakable' },
  ];
  const { project } = openTmj([layer('Tiles', [1, 2, 3])], { width: 3, tilesets: sheet({ tiles }) });
  expect(behaviours(project)).toEqual(['#=#']);
});

test("a collection's ladders and spikes are known by their images' names", () => {
  const names = ['grassMid.png', 'ladderTop.png', 'spikes.png'];
  const tiles = names.map((image, id) => ({ id, image, objectgroup: { objects: [{}] } }));
  const files = Object.fromEntries(names.map((name) => [name, CELL_PNG]));
  const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 16, tiles }];
  expect(behaviours(openTmj([layer('Tiles', [1, 2, 3])], { width: 3, tilesets }, files).project)).toEqual(['#H^']);
});

test('neither a painted sky nor a blank tile is ground', () => {
  expect(behaviours(openTmj([layer('Ground', [1, 1, 1, 2, 3])], { width: 5 }).project)).toEqual(['...##']);
  const image = pngOf(pictureOf({ width: 32, height: 16 }, (x) => (x < 16 ? 0 : rgba(9, 9, 9))));
  const ground = (data: number[]) =>
    behaviours(openTmj([layer('Walls', data)], { width: 3 }, { 'tiles.png': image }).project);
  expect([ground([1, 2, 0]), ground([1, 0, 0])]).toEqual([['.#.'], ['#..']]);
});

const [, GRID] = LDTK_LEVEL.layerInstances;
const tiles = (name: string, ...places: number[][]) => ({
  ...GRID,
  __identifier: name,
  __type: 'Tiles',
  layerDefUid: 2,
  intGridCsv: [],
  autoLayerTiles: [],
  gridTiles: places.map((px) => ({ px, src: [0, 0] })),
});
const openLevels = (...levels: object[][]) =>
  open({
    'a.ldtk': ldtk(levels.map((layerInstances) => ({ ...LDTK_LEVEL, layerInstances }))),
    'tiles.png': TILES_PNG,
  }).project;

test('an LDtk layer that is empty in the first level still holds in the next', () => {
  const project = openLevels([tiles('Tiles')], [tiles('Tiles', [0, 32])]);
  expect(behaviours(project, project.levels[1])).toEqual(['...', '...', '#..']);
});

test('beside an IntGrid, a layer of spikes hurts and one of walls is only drawn', () => {
  expect(behaviours(openLevels([tiles('Spikes', [0, 16]), GRID!]))[1]).toBe('^.H');
  expect(behaviours(openLevels([tiles('Walls', [0, 16]), GRID!]))[1]).toBe('..H');
  const ladders = { ...GRID, intGridCsv: [0, 0, 2] };
  expect(behaviours(openLevels([tiles('Walls', [0, 16]), ladders]))).toEqual(['..H', '#..', '...']);
});
