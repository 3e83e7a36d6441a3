import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NEW_SCRIPT_NAMES } from '../../model/file/migrations';
import { ownNamesIn, withOwnNames } from '../../model/file/own-names';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { eachTick, parseInputs } from '../../model/inputs';
import { projectIn, reopen } from '../testing/run';
import { API } from '.';
import { ENTITY_PROPERTIES } from './bodies';

// Version 1 of Coyote gave `played.json`, by `coyote run --trace --json` on the two games beside it. It keeps the hero's
// place at every tenth tick. `names.json` lists the globals of that version's API, and their keys.

const frozen = (name: string) =>
  readFileSync(new URL(`../../model/file/frozen/version-1-scripts/${name}.json`, import.meta.url), 'utf8');
const PLAYED = JSON.parse(frozen('played')) as Record<string, { inputs: string }>;

describe.each(['typescript', 'lua'] as const)('in %s', (language) => {
  test('a version 1 game that had its own use for new names plays as it did, also once it is saved again', async () => {
    const { inputs, ...expected } = PLAYED[language]!;
    const opened = readProject(frozen(language));
    for (const project of [opened, readProject(writeProject(opened))]) {
      const game = await reopen(project);
      const trace: number[][] = [];
      for (const buttons of eachTick(parseInputs(inputs))) {
        if (game.outcome !== 'running') break;
        game.step(buttons);
        if (game.ticks % 10 === 0) trace.push([game.world.hero.x, game.world.hero.y]);
      }
      expect(game.failure).toBeUndefined();
      expect({ outcome: game.outcome, ticks: game.ticks, log: game.takeLog(), trace }).toEqual(expected);
    }
  });

  test("a name that is taken out of the line is Coyote's again, and one that version 1 had always is", async () => {
    const script = (names: string) =>
      `${language === 'lua' ? '--' : '//'} @own-names ${names}\nhero.visible = 5 ; printh(hero.visible, view.width, hero.facing)`;
    const logWith = async (names: string) => (await reopen(projectIn(language, script(names)))).takeLog();
    expect(await logWith('hero.visible, hero.facing, nothing.here')).toEqual(['5 256 right']);
    expect(await logWith('shake')).toEqual(['true 256 right']);
  });
});

test('every name that the API has gained since version 1 is listed as new', () => {
  const released = JSON.parse(frozen('names')) as string[];
  const present = [
    ...API.filter(({ forms }) => forms).flatMap(({ name, properties = {} }) => [
      name,
      ...Object.keys(properties).map((key) => `${name}.${key}`),
    ]),
    ...Object.keys(ENTITY_PROPERTIES).map((key) => `entity.${key}`),
  ];
  const listed = NEW_SCRIPT_NAMES.filter((name) => present.includes(name));
  expect(present.filter((name) => !released.includes(name)).sort()).toEqual(listed.sort());
});

test.each([
  ['// move the hero.sprite\nprint("say hello", 0, 0)', ''],
  ['define("bat", { size: 8, sprite: "bat", update(bat) { bat.x = view.x + hero.width; } })', ''],
  ['function solid(x, y) { return fget(mget(x, y), "solid"); }', ''],
  ['enemy.move(); let shake = 0', 'shake'],
  ['globalThis["say"] = printh', 'say'],
  ['define("bat", { init(bat) { bat.sprite = 1; } })', 'hero.sprite entity.sprite'],
  ['const { visible } = hero', 'hero.visible entity.visible'],
  ['for (const key of ["solid"]) hero[key] = 1', 'hero.solid entity.solid'],
  ['view.width = 1', 'view.width'],
  ['const screen = view', 'view.width view.height'],
])('of %j, these are kept as its own: %j', (script, names) => {
  const lines = withOwnNames(script.split('\n'), 'typescript', NEW_SCRIPT_NAMES);
  expect(ownNamesIn(lines.join('\n')).join(' ')).toBe(names);
  expect(lines.slice(names ? 2 : 0).join('\n')).toBe(script);
});
