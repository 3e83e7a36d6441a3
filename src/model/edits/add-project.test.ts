import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { CART, HEX, TILED, behaviours, open } from '../../formats/testing/fixtures';
import { differences, tilesOf } from '../../formats/testing/pictures';
import { withDefinitions } from '../../script/definitions';
import { pixelsOf, projectIn, reopen } from '../../script/testing/run';
import { newProject } from '../../starter/new-project';
import { readProject } from '../file/read';
import { writeProject } from '../file/write';
import { seededIds } from '../ids';
import { findSprite } from '../lookup';
import { LANGUAGES, type Project } from '../project';
import { findSong, findSound } from '../sound';
import { arbitraryProject } from '../testing/arbitrary-project';
import { addProject } from './add-project';

const own = newProject(seededIds('own'));
const merge = (from: Project, into = own) => addProject(into, from, seededIds(String(into.levels.length)));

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
  expect(project.flags).toEqual(own.flags.with(7, { name: 'flag 4', behaviour: null }));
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
  const { project, report } = merge(from, { ...sketch, script: 'let c = 3' });
  const { id, entities, script, physics } = project.levels[1]!;
  expect([entities[0]!.fields.target, script, physics]).toEqual([
    { level: id, entity: entities[0]!.id },
    '',
    { gravity: 900 },
  ]);
  expect(report).toEqual([expect.stringContaining('another language')]);
});

test.each(LANGUAGES)(
  'in %s, levels bring the project script that they call, and draw what they drew',
  async (language) => {
    const isLua = language === 'lua';
    const drawing = 'spr(5, 0, 0); spr("gem", 20, 0); rectfill(40, 0, 49, 9, 9); printh(score)';
    const shared = isLua
      ? `local score = 1\nfunction paint() ${drawing} end\ndefine("bat", {})`
      : `let score = 1;\nfunction paint() { ${drawing} }\ndefine("bat", {})`;
    const sketch = projectIn(language, isLua ? 'function _draw() paint() end' : 'function _draw() { paint() }');
    // Its sprites and colours have the numbers of others here, and its gem is not this project's gem.
    const gem = { ...findSprite(sketch, 'brick')!, id: 900, name: 'gem' };
    const sprites = sketch.sprites.map((sprite) =>
      sprite.id === 5 ? { ...gem, id: 5, name: 'five', flags: 0 } : sprite,
    );
    const written = {
      ...sketch,
      script: shared,
      sprites: [...sprites, gem],
      palette: sketch.palette.with(9, '#123456'),
    };
    const from = withDefinitions(written, (await reopen(written)).definitions!);
    const into = {
      ...own,
      language,
      script: isLua ? 'score = 2' : 'let score = 2',
      sprites: [...own.sprites, { ...findSprite(own, 'coin')!, id: 900, name: 'gem' }],
    };
    const watch = async (project: Project) => {
      const game = await reopen({ ...project, levels: project.levels.slice(-1) }, '-');
      const top = Array.from(pixelsOf(game).subarray(0, 256 * 16), (index) => project.palette[index]);
      return [game.failure, game.takeLog(), top.join()];
    };
    const { project, report } = merge(from, into);
    const expected = await watch(from);
    expect(expected.slice(0, 2)).toEqual([undefined, ['1']]);
    expect(await watch(project)).toEqual(expected);
    expect([project.script, report]).toEqual([into.script, [expect.stringContaining('top of the script of each')]]);
  },
);

test('a project without scripts takes the language of those that come, and is told of lines that need a look', () => {
  const from = projectIn('lua', 'warp(1)\nwarp(next)');
  const { project, report } = merge(from);
  expect([project.language, project.levels[1]!.script]).toEqual(['lua', 'warp(2)\nwarp(next)']);
  expect(report).toEqual([expect.stringContaining('check them: Sketch script, line 2.')]);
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
