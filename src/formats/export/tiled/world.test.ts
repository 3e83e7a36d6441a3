import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sketchLevel, sketchProject } from '../../../engine/testing/sketch';
import { spriteOf } from '../../../model/cell';
import { readProject } from '../../../model/file/read';
import { writeProject } from '../../../model/file/write';
import { getCell } from '../../../model/grid';
import { findSprite } from '../../../model/lookup';
import type { Project } from '../../../model/project';
import { STARTER_SPRITES } from '../../../starter/starter-art';
import { open, openWithZips, type Content } from '../../testing/fixtures';
import { zipOf } from '../zip';
import { exportTiledWorld } from '.';
import type { Property } from './properties';

interface TiledMap {
  tilesets: {
    tilewidth: number;
    tiles: { properties: Property[]; objectgroup?: { objects: object[] } }[];
    wangsets: { name: string; wangtiles: { wangid: number[] }[] }[];
  }[];
  layers: {
    name: string;
    data: number[];
    objects: { id: number; type: string; x: number; properties: Property[] }[];
  }[];
}

function filesOf(project: Project): Record<string, Content> {
  const { content, companions } = exportTiledWorld(project, 'game.world');
  return { 'game.world': content, ...companions };
}

const mapIn = (files: Record<string, Content>, name: string) => JSON.parse(files[name] as string) as TiledMap;
const layerOf = (map: TiledMap, name: string) => map.layers.find((layer) => layer.name === name)!;

test.each(readdirSync('levels'))('%s comes back as the same file', (name) => {
  const project = readProject(readFileSync(`levels/${name}`, 'utf8'));
  expect(writeProject(open(filesOf(project)).project) === writeProject(project)).toBe(true);
});

describe('a game of two linked levels', () => {
  const slope = STARTER_SPRITES.find(({ shape }) => String(shape?.slope) === '0,16' && !shape?.ceiling)!.id;
  const first = sketchProject('@.D.w.\n##/###', {
    D: ['door', { target: { level: 'cave', entity: 'd:1,0' } }],
    '/': slope,
  });
  const cave = { ...sketchLevel('@d\n##', { d: ['door'] }), id: 'cave', name: 'SKETCH' };
  const project = { ...first, levels: [first.levels[0]!, cave] };
  const files = filesOf(project);

  test('has a map for each level, even where their names differ only in case, with the same tilesets', () => {
    const names = ['game.sketch.tmj', 'game.sketch-2.tmj'];
    expect(JSON.parse(files['game.world'] as string)).toMatchObject({ maps: names.map((fileName) => ({ fileName })) });
    expect(mapIn(files, names[0]!).tilesets).toEqual(mapIn(files, names[1]!).tilesets);
  });

  test('has collision shapes, terrain sets and links', () => {
    const map = mapIn(files, 'game.sketch.tmj');
    const [{ tiles, wangsets }] = map.tilesets as [TiledMap['tilesets'][0]];
    const shapeAt = (column: number) => tiles[layerOf(map, 'Ground').data[6 + column]! - 1]!.objectgroup!.objects;
    expect(shapeAt(0)).toMatchObject([{ x: 0, y: 0, width: 16, height: 16 }]);
    expect(shapeAt(2)).toMatchObject([
      {
        polygon: [
          { x: 0, y: 16 },
          { x: 16, y: 0 },
          { x: 16, y: 16 },
        ],
      },
    ]);
    expect(wangsets.map(({ name }) => name)).toEqual(project.terrains.map(({ name }) => name));
    expect(wangsets[0]!.wangtiles.map(({ wangid }) => wangid)).toContainEqual([0, 0, 1, 1, 1, 1, 1, 0]);
    const door = layerOf(map, 'Entities').objects.find(({ type }) => type === 'door')!;
    const other = layerOf(mapIn(files, 'game.sketch-2.tmj'), 'Entities').objects.find(({ type }) => type === 'door')!;
    expect(door.properties).toContainEqual({ name: 'target map', type: 'file', value: 'game.sketch-2.tmj' });
    expect(door.properties).toContainEqual({ name: 'target object', type: 'int', value: other.id });
  });

  test('comes back from its zip with its links', async () => {
    const back = await openWithZips({ 'game.zip': zipOf(files) });
    expect(writeProject(back.project) === writeProject(project)).toBe(true);
    expect(back.report).toEqual([]);
  });

  test('comes back with what was changed in Tiled', () => {
    const map = mapIn(files, 'game.sketch.tmj');
    const ground = layerOf(map, 'Ground').data;
    ground[5] = ground[6]!;
    const { objects } = layerOf(map, 'Entities');
    const walker = objects.find(({ type }) => type === 'walker')!;
    objects.push({
      ...walker,
      id: 99,
      x: 16,
      properties: [...walker.properties, { name: 'speed', type: 'int', value: 7 }],
    });
    const back = open({ ...files, 'game.sketch.tmj': JSON.stringify(map) }).project;
    const { layers, entities } = back.levels[0]!;
    expect(findSprite(back, spriteOf(getCell(layers[1]!.cells, 5, 0)))!.name).toBe('block');
    expect(entities.filter(({ type }) => type === 'walker').map(({ fields }) => fields.speed)).toContain(7);
    expect(new Set(entities.map(({ id }) => id)).size).toBe(project.levels[0]!.entities.length + 1);
  });

  test('with a tile that Coyote does not know, or without the rest of the project, is imported as any maps are', () => {
    const map = mapIn(files, 'game.sketch.tmj');
    layerOf(map, 'Ground').data[0] = 99_999;
    const changed = open({ ...files, 'game.sketch.tmj': JSON.stringify(map) });
    expect(changed.report).toContainEqual(expect.stringContaining('tiles that were added in Tiled'));
    const { 'game.coyote': rest, ...maps } = files;
    const { project: back, report } = open(maps);
    expect(back.levels).toHaveLength(2);
    expect(report).toContain('These files were not found: game.coyote.');
  });
});
