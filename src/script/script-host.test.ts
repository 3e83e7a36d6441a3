import { describe, expect, test } from 'vitest';
import { sketchLevel, sketchProject } from '../engine/testing/sketch';
import { updateLevel } from '../model/edits/levels';
import { Game } from '../runtime/game';
import { play } from '../runtime/testing/play';
import { describeFailure } from './sandbox';
import { logOf, run } from './testing/run';

describe('a script that would never stop', () => {
  test.each([
    ['while (true) {}', 'endless loop'],
    ['for (;;) try { for (;;) {} } catch {} finally { continue }', 'endless loop'],
    ['for (;;) new Promise(() => { for (;;) {} })', 'endless loop'],
    ['Promise.resolve().then(() => { for (;;) {} })', 'endless loop'],
    ['(async () => { for (;;) await 0 })()', 'endless loop'],
    ['/(a+)+b/.test("a".repeat(60))', 'endless loop'],
    ['throw { get message() { for (;;) {} } }', 'endless loop'],
    ['const dive = () => 1 + dive(); dive()', 'endless recursion'],
    ['const dive = async () => await dive(); dive()', 'endless recursion'],
    ['JSON.parse("[".repeat(1e5))', 'endless recursion'],
    ['const all = []; for (;;) all.push(new Array(1000).fill(0))', 'out of memory'],
    ['let all = null; for (;;) all = { all }', 'out of memory'],
    ['let text = "x"; for (;;) text = (text + text).toUpperCase()', 'out of memory'],
    ['for (;;) printh("again")', 'logged more than 10,000 lines'],
    ['for (;;) try { printh("again") } catch {}', 'logged more than 10,000 lines'],
    ['for (;;) pset(0, 0)', 'drew more than 100,000'],
    ['for (;;) spawn("coin", 900, 0)', 'at most 20,000 entities'],
  ])('%s is stopped, the game goes on, and a rewind runs it again', async (code, cause) => {
    const game = await run(`function _update60() { if (btn("up")) { ${code} } else printh("alive") }`, '-');
    const before = game.snapshot();
    play(game, 'up');
    expect(game.failure?.message).toContain(cause);
    game.takeLog();
    play(game, 'right*10');
    expect([game.world.hero.x > 1, game.takeLog()]).toEqual([true, []]);
    game.restore(before);
    play(game, '-');
    expect([game.failure, game.takeLog()]).toEqual([undefined, ['alive']]);
  });

  test('however often it is cut off deep in its calls, the next run can go as deep', async () => {
    const script = `
      let depth = 0;
      const measure = () => { depth++; measure() };
      try { measure() } catch { printh(depth) }
      const deep = (left, work) => (left ? deep(left - 1, work) : work());
      function _update60() {
        if (btn(0)) measure();
        if (btn(1)) deep(300, () => { for (;;) printh() });
        if (btn(2)) deep(300, () => JSON.stringify(Array.from({ length: 20000 }).reduce((inner) => [inner], [])));
      }`;
    const game = await run(script);
    const [depth] = game.takeLog();
    expect(Number(depth)).toBeGreaterThan(500);
    for (let turn = 0; turn < 12; turn++) {
      play(game, ['left', 'right', 'up'][turn % 3]!);
      expect(game.failure).toBeDefined();
      game.takeLog();
      game.restart();
      expect(game.takeLog()).toEqual([depth]);
    }
  });

  test('a long but finite tick is let be, tick after tick', async () => {
    expect(await logOf('function _update60() { let n = 0; while (n < 2e6) n++; printh(n) }', '-*6')).toHaveLength(6);
  });
});

describe('an error', () => {
  test.each([
    ['let a: number = 1;\n\nlet b = ;', 'line 3: SyntaxError: Unexpected token'],
    ['let a = 1;\r\nlet a = 2;', 'line 2: SyntaxError: invalid redefinition of lexical identifier'],
    ['interface A {\n b: 1 }\nfunction _draw() {\n  nothing();\n}', "line 4: ReferenceError: 'nothing' is not defined"],
    ['on("win", () => {\n  throw new Error("Oh no");\n});\nwin()', 'line 2: Error: Oh no'],
    ['async function _update() {\n  throw new Error("at once");\n}', 'line 2: Error: at once'],
    [
      'const later = async () => {\n  await 0;\n  null.x;\n};\nlater()',
      "line 3: TypeError: cannot read property 'x' of null",
    ],
    ['Promise.resolve()\n  .then(() => {\n    throw new Error("later");\n  })', 'line 3: Error: later'],
    ['new Promise(() => {\n  throw new Error("inside");\n})', 'line 2: Error: inside'],
    [
      'class A {\n  static async go() {\n    throw new Error("all");\n  }\n}\nPromise.all([A.go()])',
      'line 3: Error: all',
    ],
  ])('in %j names its script and line', async (script, text) => {
    expect(describeFailure((await run(script, '-')).failure!)).toBe(`Level script, ${text}`);
  });

  test("in the project's script is placed there, whoever called it", async () => {
    const project = sketchProject('@\n#', {}, { script: 'help()' });
    const game = await Game.create({ ...project, script: 'function help() {\n  oops();\n}' });
    expect(game.failure).toMatchObject({ script: 'project', line: 2 });
  });

  test.each(['import { x } from "./other"; x()', 'export const x = 1'])('%s is refused as a module', async (script) => {
    expect((await run(`\n${script}`)).failure).toMatchObject({
      line: 2,
      message: expect.stringContaining('import or export') as string,
    });
  });

  test('that is no Error is shown as it is', async () => {
    expect((await run('throw "enough"')).failure!.message).toBe('The script threw "enough".');
  });

  test('that the script catches is its own affair', async () => {
    const script = `
      const fail = async () => { throw new Error("no") };
      try { spawn("dragon", 0, 0) } catch { printh("sync") }
      fail().catch(() => printh("catch"));
      (async () => { const early = fail(); await 0; await 0; try { await early } catch { printh("await") } })();
      Promise.allSettled([fail()]).then(() => printh("settled"));`;
    expect((await logOf(script, '-')).sort()).toEqual(['await', 'catch', 'settled', 'sync']);
  });

  test('is remembered past a door, where the next script runs, until it is mended', async () => {
    const first = sketchProject('..\n@D\n##', { D: ['door', { target: { level: 'next' } }] }, { script: 'oops()' });
    const next = sketchLevel('@\n#', {}, { id: 'next', script: 'printh("next")' });
    const game = await Game.create({ ...first, levels: [...first.levels, next] });
    play(game, 'right*30 up*30');
    expect(game.takeLog()).toEqual(['next']);
    expect(game.failure).toMatchObject({ script: 'level', level: 'sketch', line: 1 });
    await game.edit(updateLevel(game.project, 'sketch', (level) => ({ ...level, script: '' })));
    expect(game.failure).toBeUndefined();
  });
});

describe('the sandbox', () => {
  test('has no clock, page, network or host', async () => {
    const names =
      'Date performance WeakRef setTimeout window self document fetch process require WebAssembly std os __get';
    const script = `const reach = Function("return this")(); printh(${JSON.stringify(names.split(' '))}.filter((name) => name in reach))`;
    expect(await logOf(script)).toEqual(['[]']);
  });

  test('loads no module', async () => {
    const game = await run('import("node:fs").then(() => printh("loaded"), () => printh("refused"))', '-');
    expect(game.takeLog()).toEqual(['refused']);
  });

  test('forgets its globals at a restart', async () => {
    const game = await run('printh(typeof mark, [].mark); globalThis.mark = Array.prototype.mark = 1');
    game.restart();
    expect(game.takeLog()).toEqual(['undefined undefined', 'undefined undefined']);
  });

  test('takes odd arguments without harm', async () => {
    const script = `
      for (const odd of [Symbol(), 5n, 1n << 80n, {}, [], () => {}, Object.create(null), null, NaN, -Infinity, "", "a".repeat(1e5)])
        for (const call of [pset, rect, spr, print, mset, mget, fset, fget, btn, camera, cls, srand, rnd, find, entities, spawn])
          try { call(odd, odd, odd, odd, odd) } catch {}
      printh("done")`;
    expect(await logOf(script, '-')).toEqual(['done']);
  });

  test('is not loaded for a project without scripts', async () => {
    expect((await run(' \n')).snapshot().script).toBeUndefined();
  });
});

test.each([
  [
    'typescript',
    'globalThis.left = 1; Math.abs = 0; printh("old"); for (;;) [].push([])',
    'printh(typeof left, Math.abs(-2))',
  ],
  ['lua', 'left = 1 abs = 0 printh("old") while true do end', 'printh(type(left).." "..abs(-2))'],
] as const)('a %s VM that a closed game has left holds nothing of that game', async (language, spoils, asks) => {
  const begin = (script: string) => Game.create({ ...sketchProject('@.\n##', {}, { script }), language });
  const outcomeOf = (game: Game) => {
    play(game, '-*3');
    return { log: game.takeLog(), hash: game.hash(), failure: game.failure };
  };
  const expected = outcomeOf(await begin(asks));
  const spoilt = await begin(spoils);
  const host = spoilt['scripts'];
  expect(spoilt.failure).toBeDefined();
  spoilt.close();
  const next = await begin(asks);
  expect(next['scripts']).toBe(host);
  expect(outcomeOf(next)).toEqual(expected);
  expect(expected.log).toEqual([expect.stringMatching(/^(undefined|nil) 2$/)]);
});
