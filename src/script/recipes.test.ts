import { describe, expect, test } from 'vitest';
import type { Legend } from '../engine/testing/sketch';
import { hitPointsLeft } from '../engine/traits/health';
import { LANGUAGES } from '../model/project';
import { solveWithin } from '../playtest/solver/testing/trials';
import { Game } from '../runtime/game';
import { awake, play, playUntil, told } from '../runtime/testing/play';
import { withDefinitions } from './definitions';
import { RECIPES } from './recipes';
import { pixelsOf, projectIn, reopen } from './testing/run';
import { typeErrors } from './testing/type-check';

describe.each(LANGUAGES)('in %s, the recipe for', (language) => {
  const cook = (name: string, picture: string, legend: Legend = {}) =>
    reopen(projectIn(language, RECIPES.find((recipe) => recipe.name === name)!.code[language], picture, legend));

  test.each([
    ['red', 'won'],
    ['blue', 'running'],
  ])('a lever on channel %s and a red portal leave the level %s', async (channel, outcome) => {
    const target = { level: 'sketch', entity: 'c:7,0' };
    const legend: Legend = { l: ['lever', { channel }], p: ['portal', { target }], c: ['checkpoint'] };
    const game = await cook('Lever and portal', '@.l.p.#c.G\n##########', legend);
    play(game, 'right*150');
    expect([game.failure, game.outcome]).toEqual([undefined, outcome]);
  });

  test('a boss takes three stomps', async () => {
    const game = await cook('Boss', '#@#\n#.#\n#b#\n###', { b: ['boss'] });
    for (const left of [3, 2, 1]) {
      // He hangs above it until it has stopped flashing, and has let its guard down.
      for (let tick = 0; tick < 150; tick++) {
        Object.assign(game.world.hero, { y: 0, vy: 0 });
        play(game, '-');
      }
      expect(awake(game, 'boss').map(hitPointsLeft)).toEqual([left]);
      playUntil(game, '-', 'stomp');
    }
    expect([game.outcome, game.failure]).toEqual(['won', undefined]);
  });

  test('a boss loses one of its three hits to a fireball, and can still be beaten', async () => {
    const game = await cook('Boss', `.@f........b....\n${'#'.repeat(16)}`, { b: ['boss'], f: ['fire'] });
    play(game, 'right*25 -*40 run*2 -*60');
    expect(awake(game, 'boss').map(hitPointsLeft)).toEqual([2]);
    const { project } = game;
    expect((await solveWithin(project, 5000)).verdict).toBe('solved');
  });

  test('hearts let the hero live through two hits', async () => {
    const game = await cook('Hearts', '#@#\n#^#\n###');
    const events = told(play(game, '-*400'));
    expect([events, game.failure]).toEqual([['cancelled', 'cancelled', 'die:hazard'], undefined]);
  });

  test('wind blows the hero out of its zone, and no further', async () => {
    const game = await cook('Wind zone', `W${'.'.repeat(19)}\n@\n${'#'.repeat(20)}`, { W: ['wind', { push: 900 }] });
    play(game, '-*200');
    expect(game.world.hero.x).toBeGreaterThan(64);
    expect([game.world.hero.vx, game.outcome]).toEqual([0, 'running']);
  });

  test('a title screen replaces the built-in one, shows only once, and offers to continue a saved game', async () => {
    const script = RECIPES.find(({ name }) => name === 'Title screen')!.code[language];
    const project = { ...projectIn(language, '', '@...G\n#####'), script };
    const levels = [...project.levels, { ...project.levels[0]!, id: 'second', name: 'Second' }];
    const game = await Game.create({ ...project, levels }, 'whole');
    const seen = () => [game.phase, game.scene.compiled.level.id, pixelsOf(game)[0] === 1 ? 'title' : 'level'];
    play(game, 'right*90');
    expect([seen(), game.world.hero.x]).toEqual([['playing', 'sketch', 'title'], 1]);
    play(game, 'jump -*60 right*90 -*300');
    expect(seen()).toEqual(['playing', 'second', 'level']);
    game.restart('whole', game.save);
    play(game, '-');
    expect(seen()).toEqual(['playing', 'second', 'title']);
    play(game, 'down -*120');
    expect([seen(), game.failure]).toEqual([['playing', 'sketch', 'level'], undefined]);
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
  const game = await reopen(projectIn(language, script, '#@#\n#.#\n#b#\n###', { b: ['boss'] }));
  game.restart('whole');
  play(game, '-*5');
  const coloursInSky = () => new Set(pixelsOf(game).subarray(0, 256 * 120)).size;
  const titleColour = pixelsOf(game)[0];
  play(game, 'jump -*2');
  expect([titleColour, pixelsOf(game).at(-1), coloursInSky()]).toEqual([1, 9, 2]);
  playUntil(game, '-', 'stomp');
  expect([coloursInSky() > 3, game.failure]).toEqual([true, undefined]);
  // The other tests share this game.
  game.restart({ level: 'sketch' });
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
