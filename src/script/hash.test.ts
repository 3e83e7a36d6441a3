import { describe, expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import type { Language } from '../model/project';
import { Game } from '../runtime/game';
import { play } from '../runtime/testing/play';
import { projectIn, reopen } from './testing/run';

/** What a script sets up, and a statement that then changes one thing which nothing in the world shows. */
type Case = readonly [setUp: string, change: string];

const IN_BOTH: Case[] = [
  ['', 'poke(0x5000, 1)'],
  ['', 'physics.gravity = 1400'],
  ['', 'level.hud = false'],
  ['', 'camera(1, 0)'],
  ['', 'pal(1, 2)'],
  ['', 'sset("brick", 0, 0, 31)'],
  ['hero.own = 1; printh(hero.own)', 'hero.own = 2'],
  ['text = "a"', 'text = "b"'],
  ['n = 0.5', 'n = 0.25'],
  ['flag = true', 'flag = false'],
];

const CASES: Record<Language, Case[]> = {
  typescript: [
    ...IN_BOTH,
    ['let n = 0', 'n++'],
    ['const next = (() => { let n = 0; return () => n++ })()', 'next()'],
    ['const it = { a: [{ b: 1 }] }; it.self = it', 'it.a[0].b++'],
    ['const it = { a: 1 }', 'delete it.a; it.b = 1'],
    ['const sparse = []; sparse[9999] = 1', 'sparse[9999]++'],
    ['let text = "漢a"', 'text = "漢b"'],
    ['const long = "a".repeat(9000); let text = long + long + "a"', 'text = long + long + "b"'],
    ['let big = 1n << 80n', 'big++'],
    ['const scenes = [() => 1, () => 2]; let scene = scenes.pop()', 'scenes.push(scene); scene = scenes.shift()'],
    ['const map = new Map([[1, 2]])', 'map.set(1, 3)'],
    ['const set = new Set([1])', 'set.clear(); set.add(2)'],
    ['const map = new WeakMap([[hero, 1]])', 'map.set(hero, 2)'],
    ['const bytes = new Float32Array(9)', 'bytes[8] = 1'],
    ['class A { #n = 0; add() { this.#n++ } } const a = new A()', 'a.add()'],
    ['const steps = (function* () { yield; yield; yield })(); steps.next()', 'steps.next()'],
    ['const steps = (function* () { for (let n = 0; ; n++) yield })(); steps.next()', 'steps.next()'],
    ['const steps = (async function* () { for (let n = 0; ; n++) yield })(); steps.next()', 'steps.next()'],
    ['let go; (async () => { for (let n = 0; ; n++) await new Promise((done) => (go = done)) })()', 'go()'],
    ['const items = [1, 1].values()', 'items.next()'],
    ['const items = new Set([1, 2, 3]).values(); items.next()', 'items.next()'],
    ['const add = function () { this.n++ }.bind({ n: 0 })', 'add()'],
    ['const it = new Proxy({ n: 0 }, {})', 'it.n++'],
    ['define("bat", { init(bat) { bat.n = 0 } }); spawn("bat", 0, 0)', 'entities("bat")[0].n++'],
  ],
  lua: [
    ...IN_BOTH,
    ['local n = 0', 'n += 1'],
    ['local next = (function() local n = 0 return function() n += 1 end end)()', 'next()'],
    ['it = {a = {{b = 1}}} it.self = it', 'it.a[1].b = 2'],
    ['it = {a = 1}', 'it.a = nil it.b = 1'],
    ['list = {} for i = 1, 13 do add(list, i) end printh(#list)', 'list[13] = 0'],
    ['text = ("a"):rep(99) .. "a"', 'text = ("a"):rep(99) .. "b"'],
    ['it = setmetatable({}, {n = 0})', 'getmetatable(it).n = 1'],
    ['scene = function() return "a" end', 'scene = function() return "b" end'],
    ['steps = cocreate(function() yield() yield() yield() end) coresume(steps)', 'coresume(steps)'],
    ['step = coroutine.wrap(function() for n = 1, 9 do yield() end end) step()', 'step()'],
    ['define("bat", {init = function(bat) bat.n = 0 end}) spawn("bat", 0, 0)', 'entities("bat")[1].n = 1'],
  ],
};

describe.each(['typescript', 'lua'] as const)('in %s, the hash', (language) => {
  // The level's name is not hashed, so both games run the same code and differ in the one change alone.
  const projectOf = ([setUp, change]: Case, name: string) =>
    projectIn(
      language,
      [
        `${setUp}; function _update60() { if (level.name == "on" && time() < 0.02) { ${change} } }`,
        `${setUp}; function _update60() if level.name == "on" and time() < 0.02 then ${change} end end`,
      ],
      undefined,
      {},
      { name },
    );

  test.each(CASES[language])('after `%s` sees `%s`, and is the same after a restore', async (...given) => {
    const unchanged = (await reopen(projectOf(given, 'off'), '-*3')).hash();
    const game = await reopen(projectOf(given, 'on'));
    const start = game.snapshot();
    play(game, '-*3');
    const changed = game.hash();
    expect(game.failure).toBeUndefined();
    expect(changed).not.toBe(unchanged);
    game.restore(start);
    play(game, '-*3');
    expect(game.hash()).toBe(changed);
    expect((await reopen(projectOf(given, 'other'), '-*3')).hash()).toBe(unchanged);
  });

  test('does not depend on where things lie in memory', async () => {
    const hashWith = async (script: string) => (await reopen(projectIn(language, script), '-')).hash();
    const comment = `${language === 'lua' ? '--' : '//'} ${'padding '.repeat(99)}\n`;
    const script = 'text = "a"; on("win", printh)';
    expect(await hashWith(comment + script)).toBe(await hashWith(script));
  });
});

test('the hash sees which checkpoint he has touched', async () => {
  const game = await Game.create(sketchProject('@.C.C\n#####', { C: ['checkpoint'] }));
  const ids = game.project.levels[0]!.entities.filter(({ type }) => type === 'checkpoint').map(({ id }) => id);
  const hashes = [undefined, ...ids].map((checkpoint) => Object.assign(game.world, { checkpoint }) && game.hash());
  expect(new Set(hashes).size).toBe(3);
});
