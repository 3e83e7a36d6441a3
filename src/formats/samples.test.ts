import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { skipReason } from '../../scripts/requirements';
import { openPath } from '../cli/open';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { emptyLayer, emptyLevel } from '../model/edits/levels';
import { entityTypesOf, placementBox } from '../model/entity-types';
import { readCells } from '../model/grid';
import { findSprite } from '../model/lookup';
import type { Placement, Project } from '../model/project';
import { Game } from '../runtime/game';
import { play } from '../runtime/testing/play';
import { readAseprite } from './aseprite/document';
import { flatten } from './aseprite/flatten';
import { getOrCreate } from './get-or-create';
import { ImportJob } from './job';
import { readCartImage, readCartText } from './pico8/memory';
import { OPAQUE, colourAt, cut, formatColour, opaque, pictureOf, recolour, rescaled } from './picture/picture';
import { differences, frameOf, readPng, tilesOf } from './testing/pictures';

const samples = process.env.COYOTE_SAMPLES ?? '';
const read = (path: string) => readFileSync(join(samples, path));
const imports = new Map<string, ReturnType<typeof openPath>>();
/** Several tests look at the same import. */
const open = (path: string) => getOrCreate(imports, path, () => openPath(join(samples, path)));
const sha = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

interface Counts {
  orientation?: string;
  tile: [number, number];
  flatColours: number;
  expected: string;
  expectedSize: [number, number];
}

function testTiled() {
  const counts = JSON.parse(read('counts.json').toString()) as Record<string, Counts>;
  test.each(Object.entries(counts).filter(([path]) => path.startsWith('tiled/')))('%s', async (path, facts) => {
    if (facts.orientation) return expect(open(path)).rejects.toThrow(`This map is ${facts.orientation}.`);
    const { project, report } = await open(path);
    expect(project.levels).toHaveLength(1);
    if (facts.flatColours > 255) return expect(report.join()).toContain('quantised');
    // Other sizes than ours are compared where a whole factor rescales them, unless their pictures are vast.
    const isWholeFactor = [8, 32].includes(facts.tile[0]) && facts.expectedSize[0] <= 1280;
    if (facts.tile[0] !== 16 && !isWholeFactor) return;
    const expected = readPng(read(join(path, '..', facts.expected)));
    const found = tilesOf(project);
    if (facts.tile[0] === 16) return expect(differences(found, expected)).toBe(0);
    const scaled = rescaled(expected, found);
    const seen = pictureOf(found, (x, y) =>
      colourAt(scaled, x, y) >= OPAQUE ? colourAt(found, x, y) : colourAt(scaled, x, y),
    );
    // Halving takes the other pixel of each pair from a flipped tile.
    if (!/flipped|transformations|platformer\./.test(path)) expect(differences(seen, scaled, 1)).toBe(0);
  });

  test('every encoding gives the same cells', async () => {
    const names = ['csv', 'base64', 'base64_zlib', 'base64_gzip', 'base64_zstandard', 'base64_external'];
    const opened = await Promise.all(names.map((name) => open(`tiled/rs-tiled/tiled_${name}.tmx`)));
    for (const { project } of opened) expect(project.levels[0]!.layers).toEqual(opened[0]!.project.levels[0]!.layers);
  });
}

function testLdtk(paths: string[]) {
  test.each(paths.filter((path) => path.endsWith('.ldtk')))('%s', async (path) => {
    const { part, missing } = await open(path);
    expect(missing).toEqual([]);
    for (const { entities } of readProject(writeProject(part!)).levels)
      expect(entities.filter(({ type }) => type === 'start')).toHaveLength(1);
  });

  test("levels look as LDtk's own pictures do", async () => {
    const { project } = await open('ldtk/ldtk-haxe-api/sample.ldtk');
    const tilesets = ['', '_hued'].map((end) =>
      read(`ldtk/ldtk-haxe-api/Cavernas_by_Adam_Saltsman-Extended${end}.png`),
    );
    const unmixed = new Set(
      tilesets.flatMap((bytes) => [...readPng(bytes).pixels]).filter((colour) => colour >= OPAQUE),
    );
    const pictures = project.levels.flatMap((level) => {
      const whole = tilesOf(project, level);
      const rooms = level.entities.filter(({ type }) => type === 'room');
      const boxOf = (room: Placement) => placementBox(entityTypesOf(project).get('room'), room);
      if (rooms.length === 0) return { name: level.name, found: whole };
      return rooms.map((room) => ({ name: room.name, found: cut(whole, boxOf(room)) }));
    });
    expect(pictures).toHaveLength(4);
    for (const { name, found } of pictures) {
      const expected = rescaled(readPng(read(`ldtk/ldtk-haxe-api/sample/png/${name}.png`)), found);
      // LDtk's pictures show a background image behind what is clear or translucent, so only opaque pixels are compared.
      const opaquePart = (picture: typeof found) =>
        pictureOf(found, (x, y) => (unmixed.has(colourAt(found, x, y)) ? colourAt(picture, x, y) : 0));
      const ours = opaquePart(found);
      expect(ours.pixels.filter(Boolean).length).toBeGreaterThan(found.pixels.length / 2);
      expect(differences(ours, opaquePart(expected))).toBe(0);
    }
  });
}

/** A frame of a sprite, or of the slices that a stamp joins. */
function pictureIn(project: Project, size: { width: number; height: number }, name: string, frame: number) {
  const stamp = project.stamps[0];
  if (!stamp) return frameOf(project, findSprite(project, name)!, frame);
  const layers = [{ ...emptyLayer('', 0, 0), cells: stamp.cells }];
  const joined = tilesOf(project, { ...emptyLevel('', '', stamp.width, stamp.height, 0), layers });
  return cut(joined, { x: 0, y: 0, ...size });
}

function testAseprite(paths: string[]) {
  test.each(paths.filter((path) => /^aseprite.*\.aseprite$/.test(path)))('%s', async (path) => {
    const { project, report } = await open(path);
    expect(project.sprites[0]!.group).toBe(path.split('/').at(-1)!.split('.')[0]);
    const file = readAseprite(read(path), new ImportJob());
    for (const frame of file.frames.keys()) {
      const names = [`_0${frame + 1}.png`, ...(frame === 0 ? ['.png'] : [])].map((end) =>
        path.replace('.aseprite', end),
      );
      const reference = names.find((name) => existsSync(join(samples, name)));
      if (!reference) continue;
      const expected = readPng(read(reference));
      const tolerance = path.includes('transparency') ? 1 : 0;
      expect(differences(flatten(file, frame, new ImportJob()), expected, tolerance)).toBe(0);
      const tag = findSprite(project, project.sprites[0]!.group)
        ? undefined
        : file.tags.find(({ from, to }) => from <= frame && frame <= to);
      const { group } = project.sprites[0]!;
      const name = tag ? `${group}-${tag.name}` : group;
      const solid = recolour(expected, (colour) => (colour >>> 31 ? opaque(colour) : 0));
      const found = pictureIn(project, { width: file.width, height: file.height }, name, frame - (tag?.from ?? 0));
      if (new Set(solid.pixels.filter(Boolean)).size > 255) expect(report.join()).toContain('quantised');
      else expect(differences(found, solid, tolerance)).toBe(0);
    }
  });
}

function testPico8(paths: string[]) {
  test.each(paths.filter((path) => /\.p8(\.png)?$/.test(path)))('%s', async (path) => {
    const expected = JSON.parse(read(`${path}.expected.json`).toString()) as Record<string, string>;
    const readCart = path.endsWith('.png') ? readCartImage : readCartText;
    const { memory } = readCart(read(path), new ImportJob());
    expect(sha(memory.subarray(0x3100, 0x3200))).toBe(expected.musicSha256);
    expect(sha(memory.subarray(0x3200, 0x4300))).toBe(expected.sfxSha256);

    const opened = await open(path);
    const project = readProject(writeProject(opened.project));
    const own = (number: number) => findSprite(project, `sprite-${number}`);
    const sheet = Uint8Array.from({ length: 128 * 128 }, (_, at) => {
      const x = at & 127;
      const y = at >> 7;
      return own((y >> 3) * 16 + (x >> 3))?.frames[0]![(y & 7) * 32 + (x & 7) * 2] ?? 0;
    });
    expect(sha(sheet)).toBe(expected.sheetSha256);
    expect(Buffer.from(Array.from({ length: 256 }, (_, n) => own(n)?.flags ?? 0)).toString('hex')).toBe(
      expected.flagsHex,
    );
    const map = opened.part!.levels[0] && project.levels[0]!.layers[0]!.cells;
    const cells = map ? readCells(map, { x: 0, y: 0, width: 128, height: 32 }) : new Uint8Array(4096);
    expect(sha(Uint8Array.from(cells))).toBe(expected.mapSha256);
  });
}

function testOtherFiles(paths: string[]) {
  test.each(['sweetie-16', 'endesga-32'])('%s.hex has the colours of its swatch strip', async (name) => {
    const strip = [...new Set(readPng(read(`palette/ldtk-art/${name}-32x.png`)).pixels)].map(formatColour);
    expect((await open(`palette/ldtk-art/${name}.hex`)).part!.palette.slice(1)).toEqual(strip);
  });

  test.each(['db16', 'db32', 'creative-commons'])('%s is the same as .gpl and as .pal', async (name) => {
    const [gpl, pal] = await Promise.all(['gpl', 'pal'].map((end) => open(`palette/cyotek/${name}.${end}`)));
    expect(pal!.part!.palette.slice(0, gpl!.part!.palette.length)).toEqual(gpl!.part!.palette);
  });

  test.each(paths.filter((path) => /^png.*png$/.test(path)))('%s is cut into tiles', async (path) => {
    const { project, sheet } = await open(path);
    expect(differences(sheet!.picture, readPng(read(path)))).toBe(0);
    expect(sheet!.slicing).toMatchObject({ width: 16, margin: 0, spacing: path.includes('roguelike') ? 1 : 0 });
    expect(project.sprites[0]).toMatchObject({ width: 16, height: 16 });
  });

  test.each([
    'tiled/jelly-jumper/tilemaps/level1.tmx',
    'ldtk/ldtk-samples/Typical_2D_platformer_example.ldtk',
    'tiled/phaser-tilemap-posts/tilemaps/platformer.json',
    'tiled/flame-simple-platformer/tiles/Level1.tmx',
  ])('%s has a start on ground that holds', async (path) => {
    const game = await Game.create((await open(path)).project);
    const { x, y } = game.world.hero;
    play(game, '-*60');
    expect(game.world.hero).toMatchObject({ x, y, grounded: true });
    play(game, 'right*12 jump*10');
    expect(game.world.hero.x).toBeGreaterThan(x);
    expect(game.world.hero.y).toBeLessThan(y);
    play(game, '-*60');
    expect([game.outcome, game.world.hero.grounded]).toEqual(['running', true]);
  });
}

if (samples) {
  const paths = (readdirSync(samples, { recursive: true }) as string[])
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
  describe('Tiled', testTiled);
  describe('LDtk', () => testLdtk(paths));
  describe('Aseprite', () => testAseprite(paths));
  describe('PICO-8', () => testPico8(paths));
  describe('palettes, sheets and play', () => testOtherFiles(paths));
} else {
  test('the sample imports', ({ skip }) => skip(skipReason('samples')));
}
