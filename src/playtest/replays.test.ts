import { describe, expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import type { Project } from '../model/project';
import type { Replay } from '../model/replay';
import { Game } from '../runtime/game';
import { playThrough, replayOf, testReplay } from './replays';
import { finish } from './work';

const level = (floor: string, above = '@.o.o......G') => sketchProject(`............\n${above}\n${floor}`);
const SOUND = level('############');

async function record(inputs: string, at?: { x: number; y: number }) {
  const start = { level: 'sketch', at };
  return replayOf('walk', start, finish(playThrough(await Game.create(SOUND), start, inputs)));
}

const judge = async (project: Project, replay: Replay) =>
  finish(testReplay(await Game.create(project), 'sketch', replay));

test('a recording ends with its win, asks for its outcome alone, and passes', async () => {
  const replay = await record('right*999');
  const result = await judge(SOUND, replay);
  expect(replay).toMatchObject({ outcome: 'won', coins: 0, ticks: 0, inputs: `right*${result.ticks}` });
  expect(result).toMatchObject({ isPassed: true, coins: 2, strayed: undefined });
  expect(result.ticks).toBeLessThan(999);
});

test('a broken one says how it ended, and where it first left its path', async () => {
  const { isPassed, message, strayed, end } = await judge(level('######....##'), await record('right*999'));
  expect(isPassed).toBe(false);
  expect(message).toMatch(
    /^It must win. The hero fell into a pit at .*He left the recorded path .*cell [67], .*px lower than before.$/,
  );
  expect(strayed!.tick).toBeLessThanOrEqual(end.tick);
});

test('leaving the path in the last few ticks is noticed, and an early end on it is not', async () => {
  const walled = await judge(level('############', '@#'), await record('-*12 right*11'));
  expect([walled.isPassed, walled.strayed?.tick]).toEqual([true, 23]);
  const nearer = await judge(level('############', '@.o.o..G'), await record('right*999'));
  expect([nearer.ticks % 12 > 0, nearer.strayed]).toEqual([true, undefined]);
});

test('coins and ticks are held to exactly what is asked', async () => {
  const replay = await record('right*999');
  const { ticks } = await judge(SOUND, replay);
  expect((await judge(SOUND, { ...replay, coins: 2, ticks })).isPassed).toBe(true);
  expect(await judge(level('############', '@.o........G'), { ...replay, coins: 2 })).toMatchObject({
    isPassed: false,
    strayed: undefined,
    message: expect.stringMatching(/^It must collect 2 coins. The hero won in .* with 1 coin.$/) as string,
  });
  expect((await judge(SOUND, { ...replay, ticks: ticks - 1 })).message).toContain(
    `at most ${ticks - 1} ticks, and took ${ticks}`,
  );
});

test('one that began elsewhere begins there again', async () => {
  const replay = await record('right*999', { x: 150, y: 32 });
  expect(await judge(SOUND, replay)).toMatchObject({ isPassed: true, coins: 0 });
});

test("a script's error fails even a replay that only has to survive", async () => {
  const { isPassed, message } = await judge(
    { ...SOUND, script: 'on("collect", () => nothing());' },
    await record('right*60'),
  );
  expect([isPassed, message]).toEqual([false, expect.stringContaining('Project script, line 1')]);
});

test('a hero who is falling into a pit when the inputs end has not survived', async () => {
  const deep = (floor: string) => sketchProject(`............\n@..........G\n${`${floor}\n`.repeat(6)}`);
  const start = { level: 'sketch' };
  const pit = deep('###......###');
  const keep = async (project: Project, inputs: string) =>
    replayOf('walk', start, finish(playThrough(await Game.create(project), start, inputs)));
  const walk = await keep(deep('############'), 'right*62');
  expect(walk).toMatchObject({ outcome: 'running', inputs: 'right*62' });
  expect(await judge(pit, walk)).toMatchObject({
    isPassed: false,
    message: expect.stringMatching(/^It must survive without winning. The hero fell into a pit/) as string,
  });

  const fall = await keep(pit, 'right*62');
  const result = await judge(pit, fall);
  expect(fall).toMatchObject({ outcome: 'died', inputs: `right*${result.ticks}` });
  expect(result).toMatchObject({ isPassed: true, strayed: undefined });

  // Over the pit, but in coyote time or in a jump that can be steered.
  for (const inputs of ['right*46', 'right*35 right+jump*14 jump'])
    expect((await keep(pit, inputs)).outcome).toBe('running');
});

async function recordIn(project: Project, inputs: string) {
  const start = { level: 'sketch' };
  return replayOf('walk', start, finish(playThrough(await Game.create(project), start, inputs)));
}

describe('a replay that was recorded dying in a pit', () => {
  const pit = level('########...#', '@..........G');
  const fall = () => recordIn(pit, 'right*999');
  const fromVersion1 = async () => ({ ...(await fall()), cause: undefined });

  test.each([fall, fromVersion1])('passes for that death alone (%#)', async (replay) => {
    const messageIn = async (project: Project) => (await judge(project, await replay())).message;
    expect((await judge(pit, await replay())).isPassed).toBe(true);
    expect(await messageIn(level('########...#', '@^.........G'))).toMatch(/^It must die in a pit. The hero hit a/);
    expect(await messageIn(level('##...###...#', '@..........G'))).toMatch(/^It must die near cell (8|9|10), /);
  });

  test('keeps its cause', async () => {
    expect(await fall()).toMatchObject({ outcome: 'died', cause: 'pit' });
  });

  test('asks for any death once it has neither cause nor trace, as when it is written by hand', async () => {
    const byHand = { ...(await fromVersion1()), trace: '' };
    expect((await judge(level('########...#', '@^.........G'), byHand)).isPassed).toBe(true);
  });
});

test.each([0, 1, 8])(
  'the path is left at a missing platform with %i rows below it, whenever he gets there',
  async (rows) => {
    const tower = (platform: string) =>
      sketchProject(`@.......\n#.......\n${'........\n'.repeat(8)}${platform}\n${'........\n'.repeat(rows)}`);
    for (let wait = 1; wait <= 12; wait++) {
      const replay = await recordIn(tower('########'), `-*${wait} right*30 -*90`);
      const { strayed } = await judge(tower('........'), replay);
      expect(Math.abs(strayed!.at.y - 10 * 16)).toBeLessThanOrEqual(16);
    }
  },
);
