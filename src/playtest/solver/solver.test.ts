import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sketchLevel, sketchProject, type Legend } from '../../engine/testing/sketch';
import { readProject } from '../../model/file/read';
import { parseInputs } from '../../model/inputs';
import { CAMERA_MODES, type Level, type Project } from '../../model/project';
import type { Replay } from '../../model/replay';
import { TUNING_PRESETS } from '../../model/tuning';
import { Game } from '../../runtime/game';
import { play, told } from '../../runtime/testing/play';
import { solve } from '.';
import { NEARLY_POSSIBLE, gap, solveWithin, wall } from './testing/trials';

/** Solves, plays the route in a game of its own, and gives what happened. */
async function win(project: Project, level = project.levels[0]!.id) {
  const solution = await solveWithin(project, 60_000, {}, level);
  if (solution.verdict !== 'solved') throw new Error(`${solution.verdict}: ${solution.reason}`);
  const game = await Game.create(project, { level });
  const events = told(play(game, solution.inputs));
  expect(game.outcome).toBe('won');
  return { events, game, holds: parseInputs(solution.inputs) };
}

async function eventsOfWin(picture: string, legend: Legend = {}, settings: Partial<Level> = {}) {
  return (await win(sketchProject(picture, legend, settings))).events;
}

function winning(inputs: string): Replay {
  return { name: inputs, outcome: 'won', coins: 0, ticks: 0, inputs, trace: '' };
}

const link = (entity: string, level = 'sketch') => ({ target: { level, entity } });

describe('the sample game', () => {
  const stored = readProject(readFileSync('levels/meadow.json', 'utf8'));
  const project = { ...stored, levels: stored.levels.map((level) => ({ ...level, replays: [] })) };
  test.each(project.levels.map(({ name, id }) => [name, id]))('%s is solved at its own goal', async (_, id) => {
    const { game, holds } = await win(project, id);
    expect(game.scene.compiled.level.id).toBe(id);
    expect(game.ticks / holds.length).toBeGreaterThan(10);
  });
});

describe('getting about', () => {
  test('flat ground takes one hold', async () => {
    expect((await win(sketchProject(gap(0)))).holds).toHaveLength(1);
  });

  test('the widest gap and the highest wall', async () => {
    await win(sketchProject(gap(11)));
    await win(sketchProject(wall(6)));
  });

  test('backs off for a run-up', async () => {
    await win(sketchProject(wall(6).replace(/@(\.+)#/, '$1@#')));
  });

  test('goes left, up a ladder, and back over the start', async () => {
    await eventsOfWin(`
      ....................G
      #H###################
      ${'#H..................#\n'.repeat(9)}#H..........y.....@.#
      #####################`);
  });

  test('drops through a platform', async () => {
    await eventsOfWin('#.@.#\n#===#\n#...#\n#...#\n#..G#\n#####');
  });

  test('takes a spring', async () => {
    const picture = wall(10).replace('....#...G', 's...#...G');
    expect(await eventsOfWin(picture, { s: ['spring', { power: 800 }] })).toContain('spring');
  });

  test('waits for a slow lift to come and fetch him', async () => {
    const picture = `${'.'.repeat(40)}\n.@${'.'.repeat(37)}G\n###${'.'.repeat(29)}L...####`;
    await eventsOfWin(picture, { L: ['lift', { path: [[-440, 0]], speed: 30 }] });
  });

  test('rides a lift up a shaft', async () => {
    const picture = `......G\n.....##\n${'.....##\n'.repeat(20)}@.L..##\n#######`;
    await eventsOfWin(picture, { L: ['lift', { path: [[0, -320]] }] });
  });

  test('crosses fallers', async () => {
    const picture = `.@${'.'.repeat(37)}G\n####${'......f.'.repeat(4)}.###`;
    await eventsOfWin(picture, { f: ['faller', { delay: 0.1 }] });
  });

  test('bounces off a shot where a jump is too short', async () => {
    const picture = `.@${'.'.repeat(25)}G\n${'#'.repeat(10)}${'.'.repeat(13)}c####`;
    expect(await eventsOfWin(picture, { c: ['cannon', { alwaysAwake: true, interval: 1 }] })).toContain('stomp');
  });

  test('uncovers a hidden block to stand on', async () => {
    const picture = `.......G\n${'......##\n'.repeat(4)}...h..##\n......##\n......##\n@.....##\n########`;
    expect(await eventsOfWin(picture, { h: ['prize', { hidden: true }] })).toContain('bump');
  });

  test('grows, and breaks through a roof of bricks', async () => {
    const picture = `
      ...................G
      ##############BBB###
      ....................
      ....................
      ....p.........===...
      ....................
      .@..................
      ####################`;
    const events = await eventsOfWin(picture, { p: ['prize', { contents: 'power' }] });
    expect(events).toEqual(expect.arrayContaining(['collect:grow', 'break']));
  });

  test('takes a door and a pipe into a sealed room', async () => {
    const picture = '##############\n#....#...#...#\n#....#...#...#\n#d..@#a.p#b.G#\n##############';
    const legend: Legend = { d: ['door', link('a:6,3')], a: ['sign'], p: ['pipe', link('b:10,3')], b: ['sign'] };
    expect((await eventsOfWin(picture, legend)).filter((event) => event === 'door')).toHaveLength(2);
  });

  test('goes through another level and back', async () => {
    const home = sketchProject('##########\n#....#...#\n#.@.d#b.G#\n##########', {
      d: ['door', link('@:1,1', 'den')],
      b: ['sign'],
    });
    const den = sketchLevel(
      '............\n.@....w....e\n####..######',
      { e: ['door', link('b:6,2')] },
      { id: 'den', bonus: true },
    );
    await win({ ...home, levels: [...home.levels, den] });
  });

  const course = `${'.'.repeat(30)}##${'.'.repeat(28)}\n.@.........y.......k..........##.........y......^^........G\n${'#'.repeat(23)}...${'#'.repeat(34)}`;

  test.each(CAMERA_MODES)('with the %s camera', async (camera) => {
    await eventsOfWin(course, {}, { camera });
  });

  test.each(Object.entries(TUNING_PRESETS))('with the %s tuning', async (_, physics) => {
    await eventsOfWin(course, {}, { physics });
  });

  test('within a tight time limit, and not within an impossible one', async () => {
    await eventsOfWin(course, {}, { timeLimit: 6 });
    expect((await solveWithin(sketchProject(course, {}, { timeLimit: 4 }), 2000)).verdict).toBe('unreachable');
  });
});

describe('a win in another level', () => {
  const SEALED = '......###\n......#G#\n.@.d..###\n#########';
  const OPEN = '.........\n.@.....G.\n#########';
  const PASSAGE = '.........\n.@.d.....\n#########';

  /** The door of each level leads to the next. */
  function chain(...levels: [picture: string, settings?: Partial<Level>][]): Project {
    return {
      ...sketchProject('@'),
      levels: levels.map(([picture, settings], index) =>
        sketchLevel(
          picture,
          { d: ['door', { target: { level: `${index + 1}` } }] },
          { id: `${index}`, name: ['Home', 'Hub', 'Den'][index], ...settings },
        ),
      ),
    };
  }

  test('does not solve a level with a goal of its own, and is named', async () => {
    expect(await solveWithin(chain([SEALED], [OPEN]), 5000)).toMatchObject({
      verdict: 'unreachable',
      reason: expect.stringMatching(/sealed off.* wins in Hub/) as string,
      winsIn: 'Hub',
    });
  });

  test('nor where a script keeps that from being proved', async () => {
    const solution = await solveWithin(chain([SEALED], [OPEN, { script: 'let calls = 0;' }]), 1500);
    expect(solution).toMatchObject({ verdict: 'unknown', winsIn: 'Hub' });
  });

  test('nor as a stored replay, or as the last route', async () => {
    const inputs = 'right*30 up*40 right*200';
    const project = chain([SEALED, { replays: [winning(inputs)] }], [OPEN]);
    const game = await Game.create(project);
    play(game, inputs);
    expect(game.outcome).toBe('won');
    expect(await solveWithin(project, 5000, { lastRoute: inputs })).toMatchObject({ verdict: 'unreachable' });
  });

  test("nor in another level's bonus level", async () => {
    const solution = await solveWithin(chain([SEALED], [PASSAGE], [OPEN, { bonus: true }]), 5000);
    expect(solution).toMatchObject({ verdict: 'unreachable', winsIn: 'Den' });
  });

  test('solves a level if that is its bonus level', async () => {
    const solution = await solveWithin(chain([SEALED], [OPEN, { bonus: true }]), 5000);
    expect(solution).toMatchObject({ verdict: 'solved', winsIn: 'Hub' });
  });

  test('solves a level that has no goal', async () => {
    expect(await solveWithin(chain([PASSAGE], [OPEN]), 5000)).toMatchObject({ verdict: 'solved', winsIn: 'Hub' });
  });

  test("is not named when the level's own goal is reached", async () => {
    const solution = await solveWithin(chain([OPEN.replace('@..', '@.d')], [OPEN]), 5000);
    expect([solution.verdict, solution.winsIn]).toEqual(['solved', undefined]);
  });
});

describe('a door that a script opens', () => {
  const room = (things: string, floor = '.'.repeat(12)) => `
    ${'#'.repeat(30)}
    ${'.'.repeat(26)}#...
    ${things}${'.'.repeat(14)}#...
    ${'.'.repeat(26)}#...
    ${floor}......@.......#..G
    ${'#'.repeat(30)}`;
  const OPEN = 'const open = () => mset(26, 4, 0);';
  const switches: Legend = {
    a: ['prize', {}, 'a'],
    b: ['prize', {}, 'b'],
    r: ['region', { width: 1, height: 1 }, 'r'],
  };

  test.each([
    ['a switch', room('..a.........'), 'on("bump", ({ entity }) => entity?.name === "a" && open());'],
    ['a region', room('.r..........'), 'on("enter", open);'],
    ['all the coins', room('o...o....o..', '..o...o....o'), 'function _update() { if (hero.coins === 6) open(); }'],
    ['a stomp', room('............', '.........w..'), 'on("stomp", open);'],
    ['time', room('............'), 'function _update() { if (time() > 20) open(); }'],
    [
      'a key that only the script knows of',
      room('.r.......a..'),
      'let key = false; on("enter", () => { key = true; }); on("bump", ({ entity }) => key && entity && open());',
    ],
    [
      'switches in order',
      room('..a.....b...'),
      'let heard = ""; on("bump", ({ entity }) => { heard += entity?.name ?? ""; if (heard.endsWith("aba")) open(); });',
    ],
  ])('by %s', async (_, picture, script) => {
    await eventsOfWin(picture, switches, { script: OPEN + script });
  });

  test('a win with no goal', async () => {
    const script = 'function _update() { if (hero.x < 20 && hero.y < 20) win(); }';
    await eventsOfWin(room('............').replace('G', '.'), {}, { script });
  });

  test('a goal that a script makes', async () => {
    const script = 'on("enter", () => { spawn("goal", 380, 16, { height: 4 }); });';
    await eventsOfWin(room('.r..........').replace('G', '.'), switches, { script });
  });

  test.each([
    ['throws', 'function _update() { if (hero.x > 100) throw new Error("no"); }', 'Level script, line 1: Error: no'],
    ['throws at the start', 'throw new Error("no");', 'Error: no'],
    ['never ends', 'function _update() { if (hero.x > 100) for (;;); }', 'ran too long'],
  ])('a script that %s gives unknown, and the inputs that show it', async (_, script, cause) => {
    const project = sketchProject(gap(0), {}, { script });
    const solution = await solveWithin(project, 1000);
    expect(solution).toMatchObject({ verdict: 'unknown', reason: expect.stringContaining(cause) as string });
    const game = await Game.create(project);
    play(game, 'inputs' in solution ? solution.inputs : '');
    expect(game.failure).toBeDefined();
  });
});

describe('the options', () => {
  const flat = sketchProject(gap(0));
  const hopeless = sketchProject(NEARLY_POSSIBLE);

  test('the last route is tried first, and cut at the win', async () => {
    const solution = await solveWithin(flat, 1000, { lastRoute: 'jump*7 right*9999' });
    expect(solution).toMatchObject({
      verdict: 'solved',
      inputs: expect.stringMatching(/^jump\*7 right\*\d{3}$/) as string,
    });
  });

  test('every stored replay that must win is tried, whatever its name', async () => {
    const script = 'function _update60() { if (time() > 2 && btn(2) && btn(3)) win(); }';
    const replays = [winning('left*50'), winning('up+down*99999')];
    const solution = await solveWithin(sketchProject('@.\n##', {}, { script, replays }), 1);
    expect(solution).toMatchObject({ verdict: 'solved', inputs: expect.stringMatching(/^up\+down/) as string });
  });

  test.each(['left*50', 'no such button'])('a last route of "%s" is dropped', async (lastRoute) => {
    expect((await solveWithin(flat, 1000, { lastRoute })).verdict).toBe('solved');
  });

  test('unknown gives the inputs that get as far as it says', async () => {
    const solution = await solveWithin(hopeless, 2000);
    if (solution.verdict !== 'unknown') throw new Error(solution.verdict);
    const game = await Game.create(hopeless);
    play(game, solution.inputs);
    const { hero } = game.world;
    expect(solution.at).toEqual({ x: hero.x + 7, y: hero.y + 16 });
    expect(solution.at.x).toBeGreaterThan(18 * 16);
  });

  test('it reports progress until it is cancelled', async () => {
    const parts: number[] = [];
    const solution = await solve(hopeless, 'sketch', {
      seconds: 100,
      onProgress: ({ part }) => void parts.push(part),
      isCancelled: () => parts.length === 2,
    });
    expect(solution).toMatchObject({ verdict: 'unknown', reason: 'The search was cancelled.' });
    expect(parts.map((part) => part >= 0 && part < 1)).toEqual([true, true]);
  });

  test('it stops when the time is up', async () => {
    expect(await solve(hopeless, 'sketch', { seconds: 0.01 })).toMatchObject({
      reason: expect.stringContaining('time ran out') as string,
    });
  });

  test('exploring leaves only what is out of reach', async () => {
    const project = sketchProject(`
      ................###.
      ................#.#.
      ......o.........#.#.
      ${'................#.#.\n'.repeat(5)}.o.....?........#o#.
      ===.............###.
      ....................
      o...........@......G
      ####################`);
    const { verdict, reach } = await solveWithin(project, 15_000, { explores: true });
    expect(verdict).toBe('solved');
    expect(reach!.missed.map(({ x, y }) => [x / 16, y / 16]).sort()).toEqual([[17, 8]]);
    expect([reach!.cells[11 * 20], reach!.cells[4 * 20 + 17], reach!.cells[12 * 20]]).toEqual([1, 0, 0]);
  });
});
