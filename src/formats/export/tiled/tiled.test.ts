import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { skipReason } from '../../../../scripts/requirements';
import { sketchProject } from '../../../engine/testing/sketch';
import { editCells, updateLayer } from '../../../model/edits/levels';
import { readProject } from '../../../model/file/read';
import type { Level, Project } from '../../../model/project';
import { toRgba } from '../../../render/colours';
import { drawLevel } from '../../../render/level-picture';
import { decodePng } from '../../picture/png';
import { exportTiled } from '.';
import type { Property } from './properties';

interface TiledMap {
  tilesets: { firstgid: number; tiles: { id: number; properties: Property[]; animation?: unknown[] }[] }[];
  layers: {
    name: string;
    data?: number[];
    objects?: { id: number; type: string; name: string; properties: Property[] }[];
  }[];
}

const valuesOf = (properties: Property[]) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));

test('flags are boolean properties of tiles, and entities are objects with a type and their fields', () => {
  const sketch = sketchProject('@.w.D.d\n#=BoI..', {
    w: ['walker', { speed: 12.5 }, 'Bob'],
    D: ['door', { target: { level: 'sketch', entity: 'd:6,0' } }],
    d: ['door'],
  });
  const flags = sketch.flags.map((flag) => (flag.behaviour === 'ice' ? { ...flag, name: 'solid' } : flag));
  const map = JSON.parse(exportTiled({ ...sketch, flags }, sketch.levels[0]!, 'a.tmj').content as string) as TiledMap;
  expect(map.layers.map(({ name }) => name)).toEqual(['Background', 'Ground', 'Entities', 'Foreground']);
  const tiles = map.layers[1]!.data!.slice(7, 12).map((gid) =>
    map.tilesets[0]!.tiles.find(({ id }) => id === gid - 1)!,
  );
  expect(tiles.map(({ properties }) => valuesOf(properties))).toEqual([
    { sprite: 'block', solid: true },
    { sprite: 'platform', 'one-way': true },
    { sprite: 'brick', solid: true, breakable: true },
    { sprite: 'coin', coin: true },
    { sprite: 'ice', 'sprite material': 'ice', solid: true, 'solid 2': true },
  ]);
  expect(tiles[3]!.animation!.length).toBeGreaterThan(1);
  const objects = map.layers[2]!.objects!;
  const [start, walker, door] = ['start', 'walker', 'door'].map((type) => objects.find((one) => one.type === type));
  expect(start).toMatchObject({ type: 'start', x: 0, y: 0, width: 16, height: 16 });
  expect([walker!.type, walker!.name, valuesOf(walker!.properties)]).toMatchObject(['walker', 'Bob', { speed: 12.5 }]);
  const target = objects.findLast(({ type }) => type === 'door')!.id;
  expect(door!.properties).toContainEqual({ name: 'target', type: 'object', value: target });
});

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
const hasTiled = spawnSync('tmxrasterizer', ['--version'], { env }).status === 0;
const meadow = readProject(readFileSync('levels/meadow.json', 'utf8'));

/** Every sprite with every flip, overlapping and hanging over the edges, under a hidden layer. */
function everySpriteAndFlip(): [string, Project, Level] {
  const odd = { ...meadow.sprites[0]!, id: 999, name: 'odd', width: 5, height: 22, variant: undefined };
  const frames = [Uint8Array.from({ length: 110 }, (_, at) => at % 40)];
  const sprites = [...meadow.sprites, { ...odd, frames, holds: undefined }];
  const level = editCells(meadow.levels[1]!, 3, (cells) =>
    sprites.forEach(({ id }, index) => {
      for (let flips = 0; flips < 8; flips++) {
        const x = ((index * 8 + flips) * 3) % 80;
        const y = Math.floor(((sprites.length - index) * 8) / 52);
        cells.set(x, y, id | (flips << 13));
      }
    }),
  );
  return ['every sprite and flip', { ...meadow, sprites }, updateLayer(level, 1, { visible: false })];
}

test.for([
  ...meadow.levels.map((level): [string, Project, Level] => [level.name, meadow, level]),
  everySpriteAndFlip(),
])('Tiled draws the same pixels as we do for %s', ([, project, level], { skip }) => {
  if (!hasTiled) skip(skipReason('tiled'));
  const folder = mkdtempSync(join(tmpdir(), 'coyote-tiled-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { content, companions } = exportTiled(project, level, 'Forêt 1.tmj');
  for (const [name, data] of Object.entries({ ...companions, 'Forêt 1.tmj': content }))
    writeFileSync(join(folder, name), data);
  // Tiled draws an outline for each object, so their layer is hidden.
  const args = ['--hide-layer', 'Entities', 'Forêt 1.tmj', 'drawn.png'];
  const { status, stderr } = spawnSync('tmxrasterizer', args, { cwd: folder, env: { ...env, LC_ALL: 'C.UTF-8' } });
  expect(status, String(stderr)).toBe(0);

  const theirs = decodePng(readFileSync(join(folder, 'drawn.png')));
  const { width, height, pixels } = drawLevel(project, level, { tilesOnly: true });
  const ours = new Uint32Array(toRgba(pixels, project.palette, 'transparent').buffer);
  const differing = ours.filter((colour, at) => colour !== theirs.pixels[at]).length;
  expect([theirs.width, theirs.height, differing]).toEqual([width, height, 0]);
});
