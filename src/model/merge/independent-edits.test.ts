import { expect, test } from 'vitest';
import { Monkey } from '../../editor/testing/monkey';
import { drawLevel } from '../../render/level-picture';
import { openConflicts } from '../conflicts';
import { paintCells } from '../edits/auto-tile';
import { addEntities, updateEntities } from '../edits/entities';
import { emptyLevel, updateLayer, updateLevel } from '../edits/levels';
import { addColours, moveColour } from '../edits/palette';
import { addSprite, updateSprites } from '../edits/sprites';
import { resizeLevel, spliceLevel } from '../edits/structure';
import { readProject } from '../file/read';
import { writeProject } from '../file/write';
import { CELL } from '../geometry';
import { withAdditionsIdentified } from '../identity';
import { seededIds } from '../ids';
import { findSprite } from '../lookup';
import { boxMask } from '../mask';
import type { Level, Project } from '../project';
import { nextRandom } from '../random';
import { mergeVersions } from '.';

// Each edit finds its place by a marker entity, and its sprite and colour by name and value. So it can be made in any
// version, and making one side's edits after the other's, in one copy, shows what the merge must look like.

const RUNS = Number(process.env.COYOTE_RUNS ?? 15);
const FIRST_SEED = Number(process.env.COYOTE_SEED ?? 1);
const ZONES = 6;
const ZONE = { width: 6, height: 8 };

type Edit = (project: Project) => Project;

const inLevel =
  (change: (level: Level, project: Project) => Level): Edit =>
  (project) =>
    updateLevel(project, 'level', (level) => change(level, project));

function cornerOf(level: Level, zone: number) {
  const { x, y } = level.entities.find(({ id }) => id === `marker ${zone}`)!;
  return { x: x / CELL, y: y / CELL };
}

const paint = (zone: number, dx: number, dy: number, cellOf: (project: Project) => number, width = 1) =>
  inLevel((level, project) => {
    const { x, y } = cornerOf(level, zone);
    const mask = boxMask({ x: x + dx, y: y + dy, width, height: 1 });
    return updateLayer(level, 1, {
      cells: paintCells(level.layers[1]!, project.terrains, mask, () => cellOf(project)),
    });
  });

const ground = ({ terrains }: Project) => terrains.find(({ name }) => name === 'meadow')!.tiles[0]!;
const tile = (name: string) => (project: Project) => findSprite(project, name)!.id;
const entity = (id: string, type: string, x: number, y: number) => ({
  id,
  type,
  x: x * CELL,
  y: y * CELL,
  name: '',
  fields: {},
});
const applied = (project: Project, edits: readonly Edit[]) => edits.reduce((result, edit) => edit(result), project);
const saved = (project: Project) => readProject(writeProject(project));

function baseProject(): Project {
  const start = new Monkey('base').editor.state.project;
  const zones = Array.from({ length: ZONES }, (_, zone) => zone);
  const level = addEntities(
    emptyLevel('level', 'Level', ZONES * ZONE.width, ZONE.height, start.levels[0]!.sky),
    zones.flatMap((zone) => [
      entity(`marker ${zone}`, 'prize', zone * ZONE.width, 0),
      entity(`walker ${zone}`, 'prize', zone * ZONE.width + 2, 1),
    ]),
  );
  const floors = zones.flatMap((zone) => [
    paint(zone, 0, 7, ground, ZONE.width),
    paint(zone, 0, 0, tile('brick'), ZONE.width),
  ]);
  return saved(applied({ ...start, levels: [level] }, floors));
}

const BASE = baseProject();

/** The sides share every row and zone, and take turns by cell, by pixel and by seam. */
function randomEdits(seed: number, side: 0 | 1): Edit[] {
  const random = { seed: seed * 2 + side };
  const below = (count: number) => Math.floor(nextRandom(random) * count);
  const own = (count: number) => 2 * below(count / 2) + side;
  const paintOwn = (cellOf: (project: Project) => number) => paint(below(ZONES), own(ZONE.width), 3 + below(5), cellOf);
  const newId = seededIds(`${seed} ${side}`);
  const makers: (() => Edit[])[] = [
    () => [paintOwn(ground), paintOwn(ground), paintOwn(ground)],
    () => [paintOwn(tile('brick'))],
    () => [paintOwn(() => 0)],
    () => {
      const name = newId();
      const colour = `#${(0x100000 + below(0xefffff)).toString(16)}`;
      const add: Edit = (project) => {
        const frames = [new Uint8Array(16).fill(project.palette.length)];
        const added = addSprite(addColours(project, [colour]), {
          name,
          group: '',
          flags: 1,
          width: 4,
          height: 4,
          fps: 8,
          frames,
        });
        return withAdditionsIdentified(project, added, () => name);
      };
      return [add, paintOwn(tile(name))];
    },
    () => {
      const from = 1 + below(BASE.palette.length - 1);
      const to = 1 + below(BASE.palette.length - 1);
      return [(project) => moveColour(project, from, to)];
    },
    () => {
      const pixel = own(16);
      const colour = BASE.palette[1 + below(BASE.palette.length - 1)]!;
      const draw: Edit = (project) =>
        updateSprites(project, [tile('brick')(project)], ({ frames }) => ({
          frames: frames.with(0, frames[0]!.with(pixel, project.palette.indexOf(colour, 1))),
        }));
      return [draw];
    },
    () => {
      const zone = 1 + own(ZONES - 2);
      const count = 1 + below(4);
      return [
        inLevel((level, project) =>
          spliceLevel(project, level, { axis: 'x', at: cornerOf(level, zone).x, count }, project.terrains),
        ),
      ];
    },
    () => {
      const margins = {
        left: 0,
        right: 0,
        top: 0,
        bottom: 0,
        [['left', 'right', 'top', 'bottom'][own(4)]!]: 1 + below(5),
      };
      return [inLevel((level, project) => resizeLevel(project, level, margins, project.terrains))];
    },
    () => {
      const id = newId();
      const zone = below(ZONES);
      const dx = own(ZONE.width);
      return [
        inLevel((level) =>
          addEntities(level, [entity(id, 'prize', cornerOf(level, zone).x + dx, cornerOf(level, zone).y + 2)]),
        ),
      ];
    },
    () => {
      const zone = own(ZONES);
      const dx = 1 + below(4);
      const move = (level: Level) =>
        updateEntities(level, new Set([`walker ${zone}`]), (old) => ({
          ...old,
          x: (cornerOf(level, zone).x + dx) * CELL,
        }));
      return [inLevel(move)];
    },
  ];
  return Array.from({ length: 8 }, () => makers[below(makers.length)]!()).flat();
}

/** The rendered level, a line of colours for each row of pixels. */
function rendered(project: Project): string[] {
  const { pixels, width, height } = drawLevel(project, project.levels[0]!);
  const letters = project.palette.map((colour) =>
    String.fromCodePoint(0x100 + (parseInt(colour.slice(1), 16) % 50_000)),
  );
  return Array.from({ length: height }, (_, y) =>
    Array.from(pixels.subarray(y * width, (y + 1) * width), (index) => letters[index]).join(''),
  );
}

test(
  'edits that touch different things all survive, judged by the rendered level',
  () => {
    const failed = [];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
      const mine = randomEdits(seed, 0);
      const theirs = randomEdits(seed, 1);
      const merged = saved(mergeVersions(BASE, saved(applied(BASE, mine)), saved(applied(BASE, theirs))));
      const expected = applied(BASE, [...mine, ...theirs]);
      if (openConflicts(merged).length > 0 || rendered(merged).join() !== rendered(expected).join()) failed.push(seed);
    }
    expect(failed).toEqual([]);
  },
  RUNS * 1000,
);
