import type { ApiEntry } from './api';

function entry(signature: string, doc: string, example: string): ApiEntry {
  return {
    name: signature.slice(0, signature.indexOf('(')),
    forms: [`function ${signature}`],
    doc,
    example,
    only: 'lua',
  };
}

/** PICO-8's names for what TypeScript has of its own. */
export const LUA_API: readonly ApiEntry[] = [
  entry(
    'add(list, value, index?)',
    'Puts a value at the end of a list, or at an index, and gives it back.',
    'local stars = {}\nadd(stars, {x = 8, y = 8})',
  ),
  entry('del(list, value)', 'Takes the first such value out of a list, and gives it back.', 'del({"a", "b"}, "a")'),
  entry(
    'deli(list, index?)',
    'Takes out the last value, or the one at an index, and gives it back.',
    'deli({"a", "b"}, 1)',
  ),
  entry(
    'count(list, value?)',
    'The length of a list, or how often a value is in it.',
    'printh(count(entities("walker")))',
  ),
  entry(
    'all(list)',
    'Loops over a list. The value in hand may be deleted on the way.',
    'for walker in all(entities("walker")) do\n  walker.speed = 60\nend',
  ),
  entry('foreach(list, action)', 'Calls a function with each value of a list.', 'foreach(level.layers, printh)'),
  entry('abs(value)', 'Its size, without the sign.', 'printh(abs(hero.vx))'),
  entry('ceil(value)', 'Rounds up.', 'printh(ceil(10 - time()))'),
  entry('min(a, b)', 'The smaller one.', 'hero.vy = min(hero.vy, 60)'),
  entry('max(a, b)', 'The larger one.', 'hero.lives = max(hero.lives, 3)'),
  entry('sgn(value)', '-1 for a negative number, or else 1.', 'hero.vx = 100 * sgn(hero.vx)'),
  entry('sqrt(value)', 'The square root, or 0 for a negative number.', 'printh(sqrt(hero.vx ^ 2 + hero.vy ^ 2))'),
  entry(
    'sub(text, first, last?)',
    'Part of a text, counted from 1. With `true` for `last`, one character.',
    'print(sub("Hello!", 1, time() * 8))',
  ),
  entry(
    'tostr(value, flags?)',
    "A value as text. With `true` or 1, a number is in PICO-8's hexadecimal.",
    'print("Standing: " .. tostr(hero.grounded))',
  ),
  entry(
    'tonum(text, flags?)',
    'A text as a number, or nil. With 1 it is read as hexadecimal, and 4 gives 0 in place of nil.',
    'hero.coins = tonum("12")',
  ),
  entry(
    'cocreate(action)',
    'Makes a coroutine: a function that can pause. It rewinds with the game.',
    'local scene = cocreate(function() yield() end)',
  ),
  entry(
    'coresume(coroutine, ...values)',
    'Runs a coroutine up to its next `yield`. Gives true, or false and its error.',
    'assert(coresume(cocreate(win)))',
  ),
  entry('costatus(coroutine)', '"suspended", "running" or "dead".', 'printh(costatus(cocreate(win)))'),
  entry(
    'yield(...values)',
    'Pauses the coroutine that calls it.',
    'function wait(updates)\n  for _ = 1, updates do yield() end\nend',
  ),
];
