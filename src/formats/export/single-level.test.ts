import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sketchLevel, sketchProject } from '../../engine/testing/sketch';
import { BUILT_IN_TYPES } from '../../model/entity-types';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { eachTick, parseInputs } from '../../model/inputs';
import type { Level, Project } from '../../model/project';
import { createSurface } from '../../render/surface';
import { Game } from '../../runtime/game';
import { singleLevel } from './single-level';

const meadow = readProject(readFileSync('levels/meadow.json', 'utf8'));

/** The screen every third of a second, and what was heard, as a replay plays. */
async function watch(project: Project, { id, replays }: Level) {
  const game = await Game.create(project, { level: id });
  const screen = createSurface();
  const screens: Buffer[] = [];
  for (const buttons of eachTick(parseInputs(replays[0]!.inputs))) {
    game.step(buttons);
    if (game.ticks % 20 > 0) continue;
    game.draw(screen);
    screens.push(Buffer.from(screen.pixels));
  }
  return { outcome: game.outcome, screens: Buffer.concat(screens) };
}

test.each(meadow.levels)('$name alone has fewer sprites, and plays and looks the same', async (level) => {
  const alone = readProject(writeProject(singleLevel(meadow, level).project));
  expect(alone.levels.map(({ id }) => id)).toEqual([level.id]);
  expect(alone.sprites.length).toBeLessThan(meadow.sprites.length * 0.7);
  expect(alone.songs.map(({ id }) => id)).toEqual(
    meadow.songs.map(({ id }) => id).filter((id) => id === level.song || id === meadow.titleSong),
  );
  const before = await watch(meadow, level);
  const after = await watch(alone, level);
  expect([after.outcome, after.screens.equals(before.screens)]).toEqual(['won', true]);
});

test('links to other levels are cut, and what a script may need is kept, each with a word', () => {
  const sketch = sketchProject('@.D\n###', { D: ['door', { target: { level: 'other' } }] }, { script: 'spr(n, 0, 0)' });
  const levels = [...sketch.levels, { ...sketchLevel('@\n#'), id: 'other' }];
  const { project, report } = singleLevel({ ...sketch, levels }, levels[0]!);
  expect([project.levels[0]!.entities[1]!.fields, project.sprites]).toEqual([{}, sketch.sprites]);
  expect(report).toEqual(['Cut 1 link to another level.', expect.stringContaining('All sprites')]);
});

test("the game's ending and unknown keys stay behind", () => {
  const note = { note: 'xyzzy' };
  const level = meadow.levels[0]!;
  const noted = { ...level, ...note, layers: level.layers.map((layer) => ({ ...layer, ...note })) };
  const sprites = meadow.sprites.map((sprite) => ({ ...sprite, ...note }));
  const imports = { xyzzy: { meanings: {}, base: '' } };
  const game = { ...meadow, ...note, imports, $schema: '/home/xyzzy/schema.json', ending: 'The xyzzy is out', sprites };
  const file = writeProject(singleLevel({ ...game, levels: [noted] }, noted).project);
  expect(file).not.toContain('xyzzy');
  expect(file).toBe(writeProject(singleLevel(meadow, level).project));
});

test('what a script names goes along, and what a comment names does not', () => {
  const script = 'spr("ice", 0, 0); spawn("cannon", 0, 0); warp(2); // spr("ladder", 0, 0); warp(n)';
  const sketch = sketchProject('@\n#', {}, { script });
  const levels = [{ ...sketchLevel('@\n#'), id: 'other', name: 'Other' }, ...sketch.levels];
  const { project, report } = singleLevel({ ...sketch, levels }, levels[1]!);
  const names = project.sprites.map(({ name }) => name);
  expect(['ice', 'cannon', 'ladder'].filter((name) => names.includes(name))).toEqual(['ice', 'cannon']);
  expect([project.levels[0]!.script, report]).toEqual([script.replace('warp(2)', 'warp(1)'), []]);
});

test('a type that another level defined first goes along', () => {
  const script = 'define("boss", {})';
  const sketch = sketchProject('@b\n##', { b: ['boss'] }, { script });
  const boss = { ...BUILT_IN_TYPES[0]!, name: 'boss', definedBy: 'other' };
  const levels = [...sketch.levels, { ...sketchLevel('@\n#'), id: 'other', script }];
  const { project } = singleLevel({ ...sketch, levels, entityTypes: [boss] }, levels[0]!);
  expect(project.entityTypes).toEqual([{ ...boss, definedBy: 'sketch' }]);
});
