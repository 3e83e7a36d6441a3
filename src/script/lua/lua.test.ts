import { describe, expect, test } from 'vitest';
import { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';
import { loadSyntaxCheck } from '../syntax';
import { pixelsOf, projectIn, reopen } from '../testing/run';
import { toPlainLua } from './dialect';

const open = (code: string, inputs = '') => reopen(projectIn('lua', code), inputs);

test.each([
  ['a = 10 a -= 1 + 2 a *= 1 + 1 a /= 7 a ^= 3 a %= 5 printh(a)', '3'],
  ['a = 7 a \\= 2 b = 9 b //= 2 c = 1 c <<= 3 c |= 1 printh(a, b, c, 7 \\ 2)', '3 4 9 3'],
  ['s = "a" s ..= "b" .. 1 printh(s)', 'ab1'],
  ['t = {{n = 1}} t[#t].n += -t[1].n * 3 printh(t[1].n)', '-2'],
  ['t = {n = 1} function f() return t end f().n += 1 f()["n"] += ("ab"):len() printh(t.n)', '4'],
  ['a = 1 a += (function() a += 5 return 2 end)() + -- note\n  3\nprinth(a)', '6'],
  ['printh(1 != 2, "a != b += c", [[if (a) b]]) -- a += 1', 'true a != b += c if (a) b'],
  ['if (false) printh(1) printh(2)\nprinth(3)', '3'],
  ['if (false) printh(1) else printh(2) -- note\nprinth(3)', '2,3'],
  ['a = 0 if (true) if (a == 0) a += 1\nprinth(a)', '1'],
  ['if (false) or (true) then printh(1) end if (true)\nthen printh(2) end', '1,2'],
  ['function f(a) if (a) return 1 end printh(f(true), (f()))', '1 nil'],
  ['if (true) printh(\n1)\nif (true) for i = 2, 3 do printh(i) end', '1,2,3'],
  ['if (true) if false then printh(1) elseif true then printh(2) end\nif (false) printh(0)\nprinth(3)', '2,3'],
  ['a = 0\nwhile (a < 3) a += 1\nprinth(a)', '3'],
  [
    'printh(6 / 3, "x" .. 6 / 3, tostring(2 ^ 40), 1 / 3, math.type(6 / 3), math.type(hero.coins))',
    '2 x2 1099511627776 0.33333333333333 float integer',
  ],
  ['printh({1, "a", k = {true}}, nil)', '{1, "a", k={true}} nil'],
  ['t = {1, 2, 3, 4} for v in all(t) do if (v < 3) del(t, v)\nprinth(v) end printh(#t)', '1,2,3,4,2'],
  [
    't = {} add(t, 1) add(t, 1) add(t, 2, 1) foreach(t, printh) printh(count(t, 1), deli(t), del(t, 9)) foreach(nil, printh)',
    '2,1,1,2 1 nil',
  ],
  [
    'printh(io, os, debug, package, require, dofile, loadfile, string.dump, (load("\\27Lua", "x", "b")))',
    'nil nil nil nil nil nil nil nil nil',
  ],
  ['srand(1) a = math.random(1, 1e6) srand(1) printh(a == math.random(1, 1e6))', 'true'],
  ['t = {} t.t = t printh(pcall(spawn, "walker", 0, 0, t))', 'false That table is nested too deeply.'],
  ['printh(mid(-1 << 40, 1 << 33, 1 << 40), mid(-5, -1, 0.5))', '8589934592 -1'],
])('%j logs %s', async (code, log) => {
  const game = await open(code);
  expect([game.failure, game.takeLog().join()]).toEqual([undefined, log]);
});

test('plain Lua is left as it is', () => {
  const code =
    'local a <const> = 0x1p-2 .. 1e-3\r\nif (a) then goto x elseif a ~= 1 then end ::x:: --[==[ a += ]] 1 ]==] while (a)() do end';
  expect(toPlainLua(code)).toBe(code);
});

test('the syntax check names the line, and survives any cut of a script', async () => {
  const check = await loadSyntaxCheck('lua');
  const code = 'if (a != 1) t[1].x += f{"s", [[t]]}.y\nwhile (b) b -= function() end\nx = = 1';
  expect(check({ name: 'level', code })).toEqual({ message: "unexpected symbol near '='", script: 'level', line: 3 });
  for (let cut = 0; cut < code.length - 8; cut++) {
    for (const part of [code.slice(0, cut), code.slice(cut)])
      expect(toPlainLua(part).split('\n')).toHaveLength(part.split('\n').length);
  }
});

test('pairs gives one order in every VM, on every machine', async () => {
  const code = `t, order = {}, ""
    for letter in ("abcdefgh"):gmatch(".") do t[letter] = letter t[{}] = letter:upper() end
    for _, letter in pairs(t) do order ..= letter end printh(order)`;
  const [order] = (await open(code)).takeLog();
  expect(order).toHaveLength(16);
  expect((await Game.create(projectIn('lua', code))).takeLog()).toEqual([order]);
});

describe('a script that would never stop', () => {
  test.each([
    ['while true do end', 'endless loop'],
    ['while true do pcall(function() while true do end end) end', 'endless loop'],
    ['while true do pcall(error) end', 'endless loop'],
    ['while true do coroutine.resume(coroutine.create(function() while true do end end)) end', 'endless loop'],
    ['xpcall(error, function() while true do end end)', 'endless loop'],
    ['local function spin() return spin() end spin()', 'endless loop'],
    ['local function dive() return 1 + dive() end dive()', 'endless recursion'],
    ['local t = setmetatable({}, {__index = function(t, key) return t[key] + 1 end}) t.a += 1', 'endless recursion'],
    ['local all = {} while true do add(all, ("x"):rep(1000) .. #all) end', 'out of memory'],
    ['local all while true do all = {all} end', 'out of memory'],
    ['local text = "x" while true do pcall(function() text ..= text end) end', 'out of memory'],
    ['while true do pcall(printh, "again") end', 'logged more than 10,000 lines'],
    ['while true do pset(0, 0) end', 'drew more than 100,000'],
  ])('%s is stopped at its line, and a rewind runs it again', async (code, cause) => {
    const game = await open(`function _update60()\nif btn("up") then\n${code}\nelse printh("alive") end end`, '-');
    const before = game.snapshot();
    play(game, 'up');
    expect(game.failure).toMatchObject({ message: expect.stringContaining(cause) as string, line: 3 });
    game.takeLog();
    game.restore(before);
    play(game, '-');
    expect([game.failure, game.takeLog()]).toEqual([undefined, ['alive']]);
  });

  test('much garbage, and a long but finite tick, are let be', async () => {
    const game = await open(
      'keep = ("x"):rep(5e6) function _update60() for i = 1, 1e5 do local t = {i, i} end end',
      '-*4',
    );
    expect(game.failure).toBeUndefined();
  });
});

describe("PICO-8's habits", () => {
  test.each([
    ['t = {1, 2, 3} t[2] = nil for v in all(t) do printh(v) end', '1,3'],
    ['t = {1, 2, 3} for v in all(t) do printh(v) if (v == 1) t[1] = nil\nend', '1,2,3'],
    ['t = {1} add(t, 2, 5) printh(#t, t[2])', '2 2'],
    ['z = 0 printh(5 \\ z, -5 \\ 0, 5 % z, 5 % #{})', '32767 -32768 0 0'],
    ['a, b = 17, 2 printh(a \\ b ^ 2 * 3, a % -b + 1, a \\ (a % b + 1)) a %= b - 2 printh(a)', '12 0 8,0'],
    ['printh(tostr(255, true), tostr(-0.5, 1), tostr(1, 2), tostr(255))', '0x00ff.0000 0xffff.8000 65536 255'],
    ['printh(tonum("ff", 1), tonum("12", 4), tonum("x", 4), tonum("x"), tonum(nil))', '255 12 0 nil nil'],
    ['printh(sub("abcd", 2, true), sub("abcd", 2))', 'b bcd'],
    ['pal({1, 1, 5, 5, 5, 6, 7, 13, 6, 7, 7, 6, 13, 6, 7, 1}) pset(0, 0, 0) printh(pget(0, 0))', '1'],
  ])('%s', async (code, log) => {
    const game = await open(code);
    expect([game.failure, game.takeLog().join()]).toEqual([undefined, log]);
  });

  test('spr takes a size of 1, 1 before its flips, and says why it takes no other', async () => {
    const drawn = async (more: string) => pixelsOf(await open(`function _draw() spr("walker", 9, 9${more}) end`, '-'));
    expect(await drawn(', 1, 1')).toEqual(await drawn(''));
    expect(await drawn(', 1, 1, true')).toEqual(await drawn(', true'));
    expect(await drawn(', true')).not.toEqual(await drawn(''));
    expect((await open('spr("walker", 0, 0, 2, 2)')).failure?.message).toContain('as in PICO-8');
  });
});
