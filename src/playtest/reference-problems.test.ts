import { expect, test } from 'vitest';
import { LANGUAGES } from '../model/project';
import { projectIn } from '../script/testing/run';
import { findProblems } from './problems';

const problemsOf = (...given: Parameters<typeof projectIn>) =>
  findProblems(projectIn(...given)).map(({ severity, message }) => `${severity}: ${message}`);

test.each([
  ['spr("nope", 0, 0)', 'sprite named "nope"'],
  ['mset(0, 0, 4000)', 'sprite 4000'],
  ['fget(1, "nope")', 'flag named "nope"'],
  ['mget(0, 0, "nope")', 'layer named "nope"'],
  ['warp("nope", "well")', 'level named "nope"'],
  ['warp(1, "nope")', 'entity named "nope"'],
  ['find("nope")', 'entity named "nope"'],
  ['spawn("nope", 0, 0)', 'entity type named "nope"'],
  ['sfx(900)', 'sound 900'],
  ['music("nope")', 'song named "nope"'],
])('%s is reported before play reaches it', (script, missing) => {
  for (const language of LANGUAGES)
    expect(problemsOf(language, script, '@G\n##')).toEqual([`warning: There is no ${missing}.`]);
});

test('what a script makes as it runs, and what it only compares, is not missing', () => {
  const script = 'define("bat", {}); spawn("bat", 0, 0, { name: "Bruce" }); find("Bruce"); item.name === "key"';
  expect(problemsOf('typescript', script, '@G\n##')).toEqual([]);
});

test.each(LANGUAGES)('in %s, only a call of win or warp softens the lack of a goal', (language) => {
  const error = ['error: The level has no goal, so it cannot be won.'];
  const comment = ['// TODO: let the player win', '-- TODO: let the player win'] as const;
  expect(problemsOf(language, comment, '@\n#')).toEqual(error);
  expect(problemsOf(language, 'print("You win"); on("win", printh); stats.win = 1', '@\n#')).toEqual(error);
  expect(problemsOf(language, 'on("stomp", win)', '@\n#')).toEqual([expect.stringMatching(/^warning/)]);
});
