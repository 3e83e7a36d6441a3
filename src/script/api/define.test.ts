import { describe, expect, test } from 'vitest';
import { updateLevel } from '../../model/edits/levels';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { LANGUAGES, type Project } from '../../model/project';
import { Game } from '../../runtime/game';
import { awake, play, playUntil } from '../../runtime/testing/play';
import { withDefinitions } from '../definitions';
import { pixelsOf, projectIn, reopen, type Bilingual } from '../testing/run';

const BAT: Bilingual = [
  `define("bat", { sprite: "butterfly", size: 12, traits: ["enemy"], fields: { pace: 1, mood: ["calm", "wild"] },
    init(bat) { bat.hits = 0; printh("init", bat.pace, bat.mood); }, update(bat) { bat.x += bat.pace; },
    touch(bat) { printh("touch"); }, stomp(bat) { bat.hits += 1; printh("stomp", bat.hits); } });
  printh("top");`,
  `define("bat", { sprite = "butterfly", size = 12, traits = {"enemy"}, fields = {pace = 1, mood = {"calm", "wild"}},
    init = function(bat) bat.hits = 0 printh("init", bat.pace, bat.mood) end, update = function(bat) bat.x += bat.pace end,
    touch = function(bat) printh("touch") end, stomp = function(bat) bat.hits += 1 printh("stomp", bat.hits) end })
  printh("top")`,
];

const rewritten = (project: Project, script: string) =>
  updateLevel(project, 'sketch', (level) => ({ ...level, script }));

describe.each(LANGUAGES)('a type defined in %s', (language) => {
  const withBat = (picture: string, fields: Record<string, unknown>) =>
    projectIn(language, BAT, picture, { b: ['bat', fields] });

  test('is data that a file can hold', async () => {
    const game = await reopen(withBat('@\n#', {}));
    expect(game.definitions!.types).toMatchObject([
      {
        name: 'bat',
        size: [12, 12],
        sprites: { idle: 'butterfly' },
        traits: ['sturdy', 'enemy'],
        fields: { pace: { kind: 'number', label: 'Pace', default: 1 }, mood: { kind: 'choice', default: 'calm' } },
        definedBy: 'sketch',
      },
    ]);
    const saved = readProject(writeProject(withDefinitions(game.project, game.definitions!)));
    expect(withDefinitions(saved, game.definitions!)).toBe(saved);
  });

  test('brings placed entities to life, alike whether or not the file knew of it', async () => {
    const project = withBat('@.b.w\n#####', { pace: 2 });
    const game = await reopen(project, '-*10');
    expect([game.takeLog(), awake(game, 'bat')[0]!.x]).toEqual([['top', 'init 2 calm'], 52]);
    const hash = game.hash();
    expect((await reopen(withDefinitions(project, game.definitions!), '-*10')).hash()).toBe(hash);
  });

  test('hears stomps and lives, and hears a touch from the side', async () => {
    const game = await reopen(withBat('@\n.\nb\n#', { pace: 0 }));
    playUntil(game, '-', 'stomp');
    playUntil(game, '-', 'stomp');
    expect(game.takeLog().slice(2)).toEqual(['stomp 1', 'stomp 2']);
    await reopen(withBat('@.b\n###', { pace: -1 }), '-*30');
    expect([game.takeLog().slice(2), game.outcome]).toEqual([['touch'], 'died']);
  });

  test('keeps its entities, their data and their look while the script is broken', async () => {
    const project = withBat('@.b\n###', { pace: 0, mood: 'wild' });
    const game = await reopen(project);
    const picture = pixelsOf(game);
    const known = withDefinitions(project, game.definitions!);
    await game.edit(rewritten(project, 'define('));
    expect([game.definitions, awake(game, 'bat')[0]!.fields.mood]).toEqual([undefined, 'wild']);
    const fresh = await Game.create(readProject(writeProject(rewritten(known, 'define('))));
    expect(pixelsOf(fresh)).toEqual(picture);
  });

  test('arrives in, and leaves, a running game with its script', async () => {
    const project = withBat('@.b\n###', {});
    const game = await reopen(rewritten(project, ';'), '-*5');
    await game.edit(project);
    play(game, '-*3');
    expect(awake(game, 'bat')[0]!.x).toBe(35);
    await game.edit(rewritten(project, ';'));
    expect(awake(game, 'bat')).toEqual([]);
  });

  test('plays with the default where a placed value no longer suits, and the file still opens', async () => {
    const project = withBat('@.b\n###', { pace: 'brisk' });
    const game = await reopen(project);
    expect(game.takeLog()).toEqual(['top', 'init 1 calm']);
    const saved = readProject(writeProject(withDefinitions(project, game.definitions!)));
    expect(saved.levels[0]!.entities[1]!.fields).toEqual({ pace: 'brisk' });
  });

  test.each([
    ['define("walker", {})', 'of that name already'],
    ['define("a", {sprite: "nothing"})', 'no sprite "nothing"'],
    ['define("a", {traits: ["swims"]})', 'no trait "swims"'],
    ['define("a", {updat: win})', 'cannot use "updat"'],
    ['define("a", {size: 0})', 'size'],
    ['define("a", {fields: {x: 1}})', 'Every entity has "x"'],
    ['define("a", {fields: {n: {default: 9, max: 3}}})', 'default of "n"'],
  ])('%s is refused', async (code, cause) => {
    const lua = code.replaceAll(': ', ' = ').replace('[', '{').replace(']', '}');
    expect((await reopen(projectIn(language, [code, lua]))).failure).toMatchObject({
      line: 1,
      message: expect.stringContaining(cause) as string,
    });
  });

  test('cannot be declared once play has begun', async () => {
    const game = await reopen(
      projectIn(language, ['_draw = () => define("a", {})', 'function _draw() define("a", {}) end']),
      '-',
    );
    expect(game.failure?.message).toContain('top of a script');
  });
});

test("a type cannot take the name of the game's effects, which would lose their sprites", async () => {
  expect((await reopen(projectIn('typescript', 'define("effect", {})'))).failure?.message).toContain('keeps that name');
});
