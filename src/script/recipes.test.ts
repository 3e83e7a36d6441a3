import { describe, expect, test } from 'vitest';
import type { Legend } from '../engine/testing/sketch';
import { LANGUAGES } from '../model/project';
import { play, playUntil, told } from '../runtime/testing/play';
import { withDefinitions } from './definitions';
import { RECIPES } from './recipes';
import { pixelsOf, projectIn, reopen } from './testing/run';
import { typeErrors } from './testing/type-check';

describe.each(LANGUAGES)('in %s, the recipe for', (language) => {
  const cook = (name: string, picture: string, legend: Legend = {}) =>
    reopen(projectIn(language, RECIPES.find((recipe) => recipe.name === name)!.code[language], picture, legend));

  test.each([
    [1, 'won'],
    [2, 'running'],
  ])('a switch on channel %i leaves the level %s', async (channel, outcome) => {
    const game = await cook('Switch and door', '@.s.g.G\n#######', { s: ['switch', { channel }], g: ['gate'] });
    play(game, 'right*120');
    expect([game.failure, game.outcome]).toEqual([undefined, outcome]);
  });

  test('a boss takes three stomps', async () => {
    const game = await cook('Boss', '#@#\n#.#\n#b#\n###', { b: ['boss'] });
    expect([told(play(game, '-*200')), game.failure]).toEqual([['stomp', 'stomp', 'stomp', 'win'], undefined]);
  });

  test('wind blows the hero out of its zone, and no further', async () => {
    const game = await cook('Wind zone', `W${'.'.repeat(19)}\n@\n${'#'.repeat(20)}`, { W: ['wind', { push: 900 }] });
    play(game, '-*200');
    expect(game.world.hero.x).toBeGreaterThan(64);
    expect([game.world.hero.vx, game.outcome]).toEqual([0, 'running']);
  });

  test('a scene change holds the hero until jump is pressed', async () => {
    const game = await cook('Scene change', '@...G\n#####');
    play(game, 'right*90');
    expect([game.world.hero.x, pixelsOf(game)[0]]).toEqual([1, 1]);
    play(game, 'jump -*60 right*90');
    expect([game.outcome, pixelsOf(game)[0], game.failure]).toEqual(['won', game.scene.compiled.level.sky, undefined]);
  });

  test('a glitch fills the sky with stray colours after a stomp, and passes', async () => {
    const game = await cook('Glitch', '#@#\n#.#\n#w#\n###');
    const coloursInSky = () => new Set(pixelsOf(game).subarray(0, 256 * 120)).size;
    playUntil(game, '-', 'stomp');
    expect(coloursInSky()).toBeGreaterThan(3);
    play(game, '-*90');
    expect(coloursInSky()).toBe(1);
  });
});

test.each(LANGUAGES)('in %s, all recipes work together, and beside a _draw of the script', async (language) => {
  const own = language === 'lua' ? 'function _draw() pset(255, 239, 9) end' : 'function _draw() { pset(255, 239, 9); }';
  const script = [own, ...RECIPES.map(({ code }) => code[language])].join('\n');
  const game = await reopen(projectIn(language, script, '#@#\n#.#\n#b#\n###', { b: ['boss'] }), '-*5');
  const coloursInSky = () => new Set(pixelsOf(game).subarray(0, 256 * 120)).size;
  const countOf = (colour: number) => pixelsOf(game).filter((pixel) => pixel === colour).length;
  const heartColour = 18;
  const titleColour = pixelsOf(game)[0];
  play(game, 'jump -*2');
  const withHearts = countOf(heartColour);
  expect([titleColour, pixelsOf(game).at(-1), coloursInSky()]).toEqual([1, 9, 1]);
  playUntil(game, '-', 'stomp');
  expect(coloursInSky()).toBeGreaterThan(3);
  const withoutBoss = script.replace(/print\(hearts.*/, '');
  const bare = await reopen(projectIn(language, withoutBoss, '#@#\n#.#\n#b#\n###', { b: ['boss'] }), '-*5 jump -*2');
  expect([bare.failure, countOf(heartColour) < withHearts]).toEqual([undefined, true]);
});

test.each(LANGUAGES)('in %s, update handlers run every tick and draw handlers every frame', async (language) => {
  const game = await reopen(
    projectIn(language, [
      'for (const e of ["update", "draw"] as const) on(e, () => printh(e));\nfunction _update() { printh("_update"); }\nfunction _draw() { printh("_draw"); }',
      'for e in all({"update", "draw"}) do on(e, function() printh(e) end) end\nfunction _update() printh("_update") end\nfunction _draw() printh("_draw") end',
    ]),
    '-*2',
  );
  expect(game.takeLog()).toEqual(['update', '_update', '_draw', 'draw', 'update']);
});

test('no recipe is underlined, before or after its types are known', async () => {
  const project = projectIn('typescript', RECIPES.map(({ code }) => code.typescript).join('\n'));
  expect(typeErrors(project)).toEqual([]);
  expect(typeErrors(withDefinitions(project, (await reopen(project)).definitions!))).toEqual([]);
});
