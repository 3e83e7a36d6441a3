import { expect, test } from 'vitest';
import { changedScripts, hasCode, haveScriptsChanged, withScript } from './scripts';
import { smallProject } from './testing/small-project';

test.each([
  ['typescript', ' \n// TODO: let the player win\n/* a\nb */', false],
  ['typescript', '/* a */ win() /* b */', true],
  ['typescript', '// a\nwin()', true],
  ['typescript', '/* never closed', true],
  ['typescript', '-- a comment of the other language', true],
  ['lua', '-- win()\n--[==[ a ]]\nwin() ]==]', false],
  ['lua', '--[[ a ]] win()', true],
  ['lua', '--[[ never closed', true],
] as const)('in %s, %j has code: %s', (language, script, expected) => {
  expect(hasCode(script, language)).toBe(expected);
});

test('a script that moves to another level is a change, and a new order of levels is none', () => {
  const before = withScript(smallProject(), 'one', 'win()');
  expect(changedScripts(before, withScript(smallProject(), 'two', 'win()'))).toEqual(['one', 'two']);
  expect(haveScriptsChanged(before, { ...before, levels: before.levels.toReversed() })).toBe(false);
});

test("a level is affected by its own script, the project's and the language", () => {
  const before = smallProject();
  const versions = [
    withScript(before, 'one', 'win()'),
    withScript(before, 'project', 'win()'),
    { ...before, language: 'lua' as const },
    withScript(before, 'two', 'win()'),
  ];
  expect(versions.map((after) => haveScriptsChanged(before, after, 'one'))).toEqual([true, true, true, false]);
});
