import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { CART, HEX, TILED, behaviours, open } from '../../formats/testing/fixtures';
import { differences, tilesOf } from '../../formats/testing/pictures';
import { newProject } from '../../starter/new-project';
import { readProject } from '../file/read';
import { writeProject } from '../file/write';
import { DEFAULT_FLAGS } from '../flags';
import { seededIds } from '../ids';
import type { Project } from '../project';
import { findSong, findSound } from '../sound';
import { arbitraryProject } from '../testing/arbitrary-project';
import { mergeProject } from './merge';

const own = newProject(seededIds('own'));
const merge = (from: Project, into = own) => mergeProject(into, from, seededIds(String(into.levels.length)));

test('a map comes with its look and behaviour, and a second time reuses its sprites', () => {
  const { project: alone, part } = open(TILED);
  const { project, report } = merge(part!);
  expect([project.levels[0], project.sprites.length - own.sprites.length, report]).toEqual([own.levels[0], 4, []]);
  expect(differences(tilesOf(project, project.levels[1]), tilesOf(alone))).toBe(0);
  const twice = merge(part!, project).project;
  expect(twice.sprites).toBe(project.sprites);
  expect(twice.levels.map(({ name }) => name)).toEqual(['Level 1', 'cave', 'cave 2']);
});

test("a cart's flags move to the bits of their meanings, and its songs keep their sounds", () => {
  const { project: alone, part } = open({ 'game.p8': CART });
  const { project } = merge(part!);
  expect(behaviours(project, project.levels[1])).toEqual(behaviours(alone));
  expect(project.flags).toEqual(DEFAULT_FLAGS.with(7, { name: 'flag 4', behaviour: null }));
  expect(project.sprites.find(({ name }) => name === 'sprite-2')!.flags).toBe(128);
  const [first] = findSong(project, 'music-3')!.patterns[0]!;
  expect(findSound(project, first!)!.name).toBe('sfx-1');
  expect(project.sounds.slice(0, own.sounds.length)).toEqual(own.sounds);
});

test('a palette adds its colours, or says that there is no room', () => {
  const part = open({ 'a.hex': HEX }).part!;
  expect(merge(part).project).toEqual({ ...own, palette: [...own.palette, '#ff0040', '#0080ff'] });
  const full = { ...own, palette: Array.from({ length: 256 }, (_, index) => own.palette[index] ?? '#010101') };
  expect(merge(part, full).report).toEqual(['The palette is full, so colours became the nearest that it has: 2.']);
});

test('links lead into the copies, and scripts that cannot come are reported', () => {
  const sketch = sketchProject('@.\n##');
  const level = sketch.levels[0]!;
  const door = {
    id: 'door',
    type: 'door',
    x: 0,
    y: 0,
    name: '',
    fields: { target: { level: level.id, entity: 'door' } },
  };
  const from: Project = {
    ...sketch,
    language: 'lua',
    script: 'a = 1',
    physics: { gravity: 900 },
    levels: [{ ...level, script: 'b = 2', entities: [door] }],
  };
  const { project, report } = merge(from, sketch);
  const { id, entities, script, physics } = project.levels[1]!;
  expect([entities[0]!.fields.target, script, physics]).toEqual([
    { level: id, entity: entities[0]!.id },
    '',
    { gravity: 900 },
  ]);
  expect(report).toEqual([
    expect.stringContaining('project script was left out'),
    expect.stringContaining('another language'),
  ]);
});

test('any two projects merge into one that opens, with the first as it was', () => {
  const check = (into: Project, from: Project) => {
    const { project } = merge(from, into);
    expect(readProject(writeProject(project)).levels).toHaveLength(into.levels.length + from.levels.length);
    into.levels.forEach((level, index) => expect(project.levels[index]).toBe(level));
    into.sprites.forEach((sprite, index) => expect(project.sprites[index]).toBe(sprite));
  };
  fc.assert(fc.property(arbitraryProject, arbitraryProject, check), {
    numRuns: Number(process.env.COYOTE_RUNS ?? 12),
    seed: 1,
    endOnFailure: true,
  });
});
