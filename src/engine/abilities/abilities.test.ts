import { describe, expect, test } from 'vitest';
import { ABILITY_NAMES, abilityNames, type AbilityName } from '../../model/abilities';
import { CELL } from '../../model/geometry';
import type { Level } from '../../model/project';
import { Game } from '../../runtime/game';
import { awake, begin, feet, play, playUntil, told, watch } from '../../runtime/testing/play';
import { sketchLevel, sketchProject, type Legend } from '../testing/sketch';
import { abilitiesOf, activeAbility } from '.';

const LEGEND: Legend = { '*': ['crystal'], D: ['ability', { gives: 'dash' }], S: ['spring'] };

function beginWith(abilities: AbilityName[], picture: string, settings: Partial<Level> = {}) {
  return begin(picture, LEGEND, { abilities, ...settings });
}

const OPEN = `${'.'.repeat(20)}@\n${'#'.repeat(60)}`;
const gap = (cells: number) => `.@${'.'.repeat(cells + 25)}G\n${'#'.repeat(20)}${'.'.repeat(cells)}${'#'.repeat(8)}`;
const count = (words: string[], word: string) => words.filter((each) => each === word).length;

/** The outcome of the same inputs with an ability, and without. */
async function outcomes(ability: AbilityName, picture: string, inputs: string) {
  const games = [await beginWith([ability], picture), await beginWith([], picture)];
  return games.map((game) => {
    play(game, inputs);
    return game.outcome;
  });
}

describe('the air jump', () => {
  test('clears a wall of 8 cells, even from standing', async () => {
    const picture = `...G\n${'..##\n'.repeat(7)}.@##\n####`;
    expect(await outcomes('airJump', picture, 'jump*27 - right+jump*80')).toEqual(['won', 'running']);
  });

  test.each([1, 3])('works %i times until he lands', async (airJumps) => {
    const game = await beginWith(['airJump'], OPEN, { physics: { airJumps } });
    for (let landing = 0; landing < 2; landing++) {
      const events = told(play(game, `${'jump*4 - '.repeat(5)} -*90`));
      expect([count(events, 'jump'), count(events, 'airJump')]).toEqual([1, airJumps]);
    }
  });

  test('is not spent by a jump in coyote time', async () => {
    const game = await beginWith(['airJump'], '@......\n#......\n.\n.\n.');
    playUntil(game, 'right', () => !game.world.hero.grounded);
    expect(told(play(game, 'jump*3 - jump'))).toEqual(['jump', 'airJump']);
  });

  test('comes back with a spring', async () => {
    const game = await beginWith(['airJump'], '@\n.\n.\nS\n#');
    expect(told(play(game, 'jump -'))).toEqual(['airJump']);
    playUntil(game, '-', 'spring');
    expect(told(play(game, 'jump'))).toEqual(['airJump']);
  });
});

describe('the wall jump', () => {
  const SHAFT = `#GGG#\n${'#...#\n'.repeat(14)}#..@#\n#####`;

  test('climbs a shaft 3 cells wide', async () => {
    const inputs = `right+jump*22 ${'- left+jump*20 - right+jump*20 '.repeat(2)}`;
    expect(await outcomes('wallJump', SHAFT, inputs)).toEqual(['won', 'running']);
  });

  test('slides only while he pushes against the wall', async () => {
    const game = await beginWith(['wallJump'], `@#\n${'.#\n'.repeat(30)}##`);
    play(game, 'right*40');
    expect([game.world.hero.vy, activeAbility(game.world.hero)]).toEqual([60, 'wallJump']);
    play(game, '-*10');
    expect([game.world.hero.vy, activeAbility(game.world.hero)]).toEqual([310, undefined]);
  });

  test('holds him away from the wall for a moment, and comes before an air jump', async () => {
    const game = await beginWith(['wallJump', 'airJump'], `.....@#\n${'......#\n'.repeat(9)}#######`);
    expect(told(play(game, 'right*10 right+jump'))).toEqual(['wallJump']);
    expect(watch(game, 'right+jump*11', () => game.world.hero.facing)).toEqual([...Array<number>(10).fill(-1), 1]);
  });

  test("does not work on the level's sides", async () => {
    const game = await beginWith(['wallJump'], `@.\n${'.\n'.repeat(9)}##`);
    expect(told(play(game, 'left*10 left+jump*5'))).toEqual([]);
  });
});

describe('the dash', () => {
  test.each([12, 14])('clears a gap of %i cells', async (cells) => {
    const inputs = 'right+run*120 right+run+jump*40 right+run+up+action right+run*90';
    expect(await outcomes('dash', gap(cells), inputs)).toEqual(['won', 'died']);
  });

  test.each([
    ['action', 72, 0],
    ['left+action', -72, 0],
    ['up+action', 0, -72],
    ['down+action', 0, 72],
    ['right+up+action', 51, -51],
    ['left+up+action', -51, -51],
    ['right+down+action', 51, 51],
    ['left+down+action', -51, 51],
  ])('with %s goes %i, %i px, and cannot be steered', async (buttons, dx, dy) => {
    const game = await beginWith(['dash', 'pound'], `..........@..........${'\n.'.repeat(12)}`);
    const { x, y } = game.world.hero;
    play(game, `${buttons} left+down+jump*8`);
    expect([Math.round(game.world.hero.x - x), Math.round(game.world.hero.y - y)]).toEqual([dx, dy]);
  });

  test('works once until he lands', async () => {
    const game = await beginWith(['dash'], OPEN);
    expect(told(play(game, 'up+action -*20 action -*60 action'))).toEqual(['dash', 'dash']);
  });

  test('stays on the ground, and a jump ends it at no more than its end speed', async () => {
    const game = await beginWith(['dash'], OPEN);
    expect(watch(game, 'action*20', () => game.world.hero.grounded)).not.toContain(false);
    expect(told(play(game, '- action*3 jump*2'))).toEqual(['dash', 'jump']);
    expect(activeAbility(game.world.hero)).toBeUndefined();
    expect(game.world.hero.vx).toBeLessThanOrEqual(280);
  });

  test('slides past a ledge that his feet clip', async () => {
    const game = await beginWith(['dash'], '@.......\n..######\n.\n.');
    play(game, '-*3');
    expect(feet(game)).toBeGreaterThan(CELL + 2);
    play(game, 'action*12');
    expect(game.world.hero).toMatchObject({ grounded: true, y: 0 });
  });

  test('is refilled by a crystal, which is kept until then and comes back', async () => {
    const game = await beginWith(['dash'], '.\n*\n.\n.\n.\n@\n#');
    const crystal = () => awake(game, 'crystal')[0]!.state;
    expect([told(play(game, 'jump*70 -')), crystal()]).toEqual([['jump'], 'active']);
    const events = told(play(game, 'up+action -*14 up+action -*14 up+action'));
    expect([events, crystal()]).toEqual([['dash', 'collect:crystal', 'dash'], 'spent']);
    play(game, '-*150');
    expect(crystal()).toBe('active');
  });

  test('ends when an edit switches it off', async () => {
    const game = await beginWith(['dash'], OPEN);
    play(game, 'up+action*3');
    await game.edit({ ...game.project, levels: [{ ...game.project.levels[0]!, abilities: [] }] });
    play(game, '-*60');
    expect([activeAbility(game.world.hero), game.world.hero.grounded]).toEqual([undefined, true]);
  });
});

describe('the glide', () => {
  test('clears a gap of 15 cells', async () => {
    expect(await outcomes('glide', gap(15), 'right+run*110 right+run+jump*200')).toEqual(['won', 'died']);
  });

  test('lasts while jump is held', async () => {
    const game = await beginWith(['glide'], `@${'\n.'.repeat(30)}`);
    expect([told(play(game, 'jump*30')), game.world.hero.vy]).toEqual([['glide'], 80]);
    play(game, '-*4');
    expect(game.world.hero.vy).toBe(180);
  });
});

describe('the pound', () => {
  test('takes a small hero down through bricks', async () => {
    const picture = '#@#\n#B#\n#B#\n#G#\n###';
    expect(await outcomes('pound', picture, 'jump*5 down*40')).toEqual(['won', 'running']);
  });

  test('sets off a block once, and stops on it', async () => {
    const game = await begin('@\n?\n.\n#', { '?': ['prize', { count: 5 }] }, { abilities: ['pound'] });
    expect(told(play(game, 'jump*5 down*40'))).toEqual(['jump', 'bump', 'collect:coin', 'pound']);
    expect(feet(game)).toBe(CELL);
  });

  test('hangs, and then comes straight down whatever is held', async () => {
    const game = await beginWith(['pound', 'glide'], OPEN);
    play(game, 'right*30 right+jump*25');
    const { x, y } = game.world.hero;
    play(game, 'right+down+jump*8');
    expect(game.world.hero).toMatchObject({ x, y });
    expect(playUntil(game, 'right+jump', 'pound')).toBeLessThanOrEqual(9);
    expect(game.world.hero.x).toBe(x);
  });

  test('is not started by dropping through a one-way tile, or by taking a ladder', async () => {
    expect(told(play(await beginWith(['pound'], '@\n=\n.\n.\n#'), 'down+jump down*60'))).toEqual([]);
    expect(told(play(await beginWith(['pound'], '@\n.\nH\nH\nH\n#'), '-*20 down*60'))).toEqual([]);
  });

  test('gives way to a dash, which is aimed with down too', async () => {
    const game = await beginWith(['pound', 'dash'], OPEN);
    play(game, 'jump*25 right+down*3 right+down+action');
    expect(activeAbility(game.world.hero)).toBe('dash');
  });
});

describe('who has which', () => {
  const namesIn = (game: Game) => abilityNames(abilitiesOf(game.scene));

  test("a level's list replaces the project's, even an empty one", async () => {
    const withLevel = (settings: Partial<Level>) =>
      Game.create({ ...sketchProject(OPEN, {}, settings), abilities: ['dash', 'glide'] });
    expect(namesIn(await withLevel({}))).toEqual(['dash', 'glide']);
    expect(namesIn(await withLevel({ abilities: ['pound'] }))).toEqual(['pound']);
    expect(namesIn(await withLevel({ abilities: [] }))).toEqual([]);
  });

  test('a pickup lasts through a death and into the next level, but not into a new game', async () => {
    const levels = [sketchLevel('G@D..\n###..', LEGEND), sketchLevel('@G\n##', {}, { id: 'next', abilities: [] })];
    const game = await Game.create({ ...sketchProject('.'), levels }, 'whole');
    playUntil(game, 'jump', () => game.phase === 'playing');
    expect(told(play(game, 'action - right*20'))).toEqual(['collect:ability']);
    playUntil(game, 'right', 'die');
    playUntil(game, 'left', () => game.scene.compiled.level.id === 'next');
    expect(namesIn(game)).toEqual(['dash']);
    playUntil(game, 'right', () => game.phase === 'ending');
    play(game, '-*60 jump');
    expect([game.phase, namesIn(game)]).toEqual(['title', []]);
  });

  test.each([
    [
      'typescript',
      'on("dash", () => printh(hasAbility("dash"), hasAbility("glide"))); function _update60() { grant("dash"); if (btnp(6)) printh("pressed"); }',
    ],
    [
      'lua',
      'on("dash", function() printh(hasAbility("dash"), hasAbility("glide")) end) function _update60() grant("dash") if btnp(6) then printh("pressed") end end',
    ],
  ] as const)('a script in %s grants one, and hears of its use', async (language, script) => {
    const game = await Game.create({ ...sketchProject(OPEN, {}, { script }), language });
    play(game, '-*2 action*4');
    expect([game.failure, game.takeLog()]).toEqual([undefined, ['true false', 'pressed']]);
  });

  test('a script that names no ability is told which there are', async () => {
    const game = await begin(OPEN, {}, { script: 'grant("fly")' });
    expect(game.failure?.message).toContain(ABILITY_NAMES.join(', '));
  });

  test('a script may have names of its own that are now built in', async () => {
    const game = await begin(
      OPEN,
      {},
      { script: 'const grant = 1; function hasAbility() { return 2; } printh(grant + hasAbility())' },
    );
    expect([game.failure, game.takeLog()]).toEqual([undefined, ['3']]);
  });
});
