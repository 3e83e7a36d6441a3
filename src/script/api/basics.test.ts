import { describe, expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';
import { logOf, run } from '../testing/run';

describe('the loop', () => {
  const says = (...names: string[]) => names.map((name) => `function ${name}() { printh("${name}") }`).join('\n');

  test('the top level runs, then _init; _draw follows each _update, 30 times a second', async () => {
    const log = await logOf(`${says('_init', '_update', '_draw')} printh("top")`, '-*60');
    expect(log).toEqual(['top', '_init', ...Array.from({ length: 30 }, () => ['_update', '_draw']).flat()]);
  });

  test('_update60 hides _update', async () => {
    expect(await logOf(says('_update', '_update60'), '-*60')).toEqual(Array(60).fill('_update60'));
  });

  test('a script changes scene by reassigning', async () => {
    const script = 'const _update60 = () => { printh("title"); _update60 = () => printh("play") }';
    expect(await logOf(script, '-*3')).toEqual(['title', 'play', 'play']);
  });

  test("the level's script follows the project's: globals are shared, loop functions replaced, handlers added", async () => {
    const script = (name: string) =>
      `let _update60 = () => printh("${name}", shared); on("die", () => printh("${name} heard"));`;
    const project = sketchProject('@\n#', {}, { script: `${script('level')} die()` });
    const game = await Game.create({ ...project, script: `const shared: number = 7;\n${script('project')}` });
    play(game, '-');
    expect(game.takeLog()).toEqual(['project heard', 'level heard', 'level 7']);
  });

  test('types, enums and classes work', async () => {
    const script =
      'enum Side { Left, Right } class Box<T> { constructor(readonly item: T) {} } printh(new Box<Side>(Side.Right).item as number)';
    expect(await logOf(script)).toEqual(['1']);
  });
});

describe('input', () => {
  test('btn takes a number or a name, and gives all bits without one', async () => {
    const script = 'function _update60() { printh(btn(), btn(1), btn("jump"), btn(0), btn(33), btn(-1)) }';
    expect(await logOf(script, 'right+jump')).toEqual(['18 true true false false false']);
  });

  test.each([
    ['_update60', [1, 31, 39, 47]],
    ['_update', [1, 31, 39, 47]],
  ])('in %s, btnp repeats after half a second', async (name, ticks) => {
    const script = `function ${name}() { if (btnp("run")) printh(Math.round(time() * 60)) }`;
    expect(await logOf(script, 'run*50')).toEqual(ticks.map(String));
  });

  test('_update misses no tap between its turns', async () => {
    expect(await logOf('function _update() { printh(btnp()) }', '- up - - -')).toEqual(['0', '4', '0']);
  });
});

describe('numbers', () => {
  test('time counts seconds of play, and flr rounds down', async () => {
    const log = await logOf('function _update60() { printh(time(), flr(-time())) }', '-*90');
    expect(log.at(-1)).toBe('1.5 -2');
  });

  test('rnd fills its range', async () => {
    const script = 'printh([...new Set(Array.from({ length: 200 }, () => flr(rnd(4))))].sort(), rnd() < 1)';
    expect(await logOf(script)).toEqual(['[0,1,2,3] true']);
  });

  test('srand restarts the sequence, which Math.random shares', async () => {
    const [first, again, other] = await logOf(
      'srand(5); printh(rnd()); srand(5); printh(Math.random()); srand(6); printh(rnd())',
    );
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });
});

describe('the log', () => {
  test('printh and console.log show any value', async () => {
    const script =
      'const loop = {}; loop.loop = loop; printh("é🌵", 1.5, null, undefined, [1], { a: 2n > 1n }, loop); console.log(new Error("x"), 2n)';
    expect(await logOf(script)).toEqual(['é🌵 1.5 null undefined [1] {"a":true} [object Object]', 'Error: x 2']);
  });

  test('a long line is cut', async () => {
    expect((await logOf('printh("x".repeat(1e5))'))[0]).toHaveLength(2001);
  });

  test('a log that nobody reads keeps only its latest lines', async () => {
    const log = await logOf('let n = 0; function _update60() { for (let i = 0; i < 10000; i++) printh(++n) }', '-*21');
    expect([log.length, log.at(-1)]).toEqual([110_000, '210000']);
  });
});

test.each([
  ['btn("fire")', 'There is no button named "fire".'],
  ['spr("nobody", 0, 0)', 'There is no sprite named "nobody".'],
  ['fget(1, "sticky")', 'There is no flag named "sticky".'],
  ['mget(0, 0, "Sky")', 'There is no layer named "Sky".'],
  ['spawn("dragon", 0, 0)', 'There is no entity type "dragon".'],
  ['entities("dragon")', 'There is no entity type "dragon".'],
  ['spawn("walker", NaN, 0)', 'x must be a number, not NaN.'],
  ['spawn("walker", 0, 0, { pace: 1 })', 'A walker has no field "pace".'],
  ['entities()[0].speed = -1', 'walker.speed: Expected a number from 0 to 2000.'],
  ['hero.vx = undefined', 'vx must be a number, not undefined.'],
  ['hero.form = "huge"', 'form must be one of: small, big, fire.'],
  ['hero.facing = 1', 'facing must be "left" or "right".'],
  ['hero.width = 3', 'width cannot be set.'],
  ['on("jump", () => {})', 'There is no event "jump".'],
  ['on("win")', 'on needs a function to call.'],
])('%s is refused, with its line', async (code, message) => {
  const { failure } = await run(`\n${code}`);
  expect(failure).toMatchObject({ script: 'level', line: 2 });
  expect(failure!.message).toContain(message);
});
