import { describe, expect, test } from 'vitest';
import { abilityNames } from '../model/abilities';
import { abilitiesOnArrival } from '../model/ability-sources';
import { mapPlacesOf } from '../model/map-layout';
import type { Level, Project } from '../model/project';
import { SCREEN_PRESETS } from '../model/screen';
import { screenSurface } from '../render/surface';
import { Game } from './game';
import { formatSave, parseSave } from './save-text';
import { awake, play, playUntil } from './testing/play';
import { levelOf, projectOf, reach, rowLevel } from './testing/world';

async function started(levels: Level[], settings: Partial<Project> = {}) {
  const game = await Game.create(projectOf(levels, settings), 'whole');
  enter(game);
  return game;
}

function enter(game: Game) {
  playUntil(game, 'jump -', () => game.phase === 'card');
  reach(game, 'playing');
}

function goThroughDoor(game: Game) {
  const from = levelOf(game);
  playUntil(game, 'right+up', 'door');
  playUntil(game, '-', () => levelOf(game) !== from);
}

/** Closes the game, and opens it or a new build with what was saved. */
async function reopened(game: Game, project = game.project) {
  const next = await Game.create(project, 'whole');
  next.restart('whole', parseSave(formatSave(game.save)));
  return next;
}

const secret = rowLevel('secret', '@*G', { bonus: true });
const cellar = rowLevel('cellar', '@U', { bonus: true });

describe('where a goal leads', () => {
  test('a secret exit leads to its level, and from there the game goes on where it would have', async () => {
    const game = await started([rowLevel('one', 'G@S'), rowLevel('two', '@E'), rowLevel('three', '@G'), secret]);
    reach(game, 'card', 'right');
    expect(levelOf(game)).toBe('secret');
    reach(game, 'playing');
    reach(game, 'card', 'right');
    expect(levelOf(game)).toBe('two');
    reach(game, 'ending', 'right');
    expect(game.progress.won).toEqual(['one', 'secret', 'two']);
  });

  test('one whose level was deleted leads to the next', async () => {
    const game = await started([rowLevel('one', '@S'), rowLevel('two', '@G')]);
    reach(game, 'card', 'right');
    expect(levelOf(game)).toBe('two');
  });
});

describe('the map', () => {
  const levels = [rowLevel('one', 'G@S'), rowLevel('two', '@G'), secret];

  test('paths open as levels are won, and a level can be left and played again', async () => {
    const game = await Game.create(projectOf(levels, { mapScreen: true }), 'whole');
    play(game, 'jump right -*70 run -*70');
    expect([game.phase, game.levelToFinish]).toEqual(['map', 'one']);
    enter(game);
    reach(game, 'map', 'left');
    play(game, '- right -*70');
    enter(game);
    expect(levelOf(game)).toBe('two');
    play(game, 'map - left -*70');
    enter(game);
    reach(game, 'map', 'right');
    play(game, '- up -*70');
    expect(game.levelToFinish).toBe('secret');
    expect(game.save.bestTimes.map(({ level }) => level)).toEqual(['one']);
  });

  test('no two levels are given the same place, and every screen size draws it and the ending', async () => {
    const many = Array.from({ length: 14 }, (_, index) => rowLevel(`l${index}`, index < 13 ? '@E' : '@S'));
    for (const [, screen] of SCREEN_PRESETS) {
      const project = projectOf([...many, secret], { mapScreen: true, screen });
      expect(new Set([...mapPlacesOf(project).values()].map(({ x, y }) => `${x},${y}`)).size).toBe(15);
      const game = await Game.create(project, 'whole');
      const colours = () => {
        const surface = screenSurface(project);
        game.draw(surface);
        return new Set(surface.pixels).size;
      };
      play(game, 'jump');
      expect(colours()).toBeGreaterThan(15);
      enter(game);
      reach(game, 'ending', 'right');
      expect(colours()).toBeGreaterThan(5);
    }
  });
});

describe('what lasts', () => {
  test.each([
    [true, 3],
    [undefined, 6],
  ])('with keepsCoins %s, three coins and a round trip give %i', async (keepsCoins, coins) => {
    const game = await started([rowLevel('one', '@oco*.D'), cellar], { keepsCoins });
    goThroughDoor(game);
    goThroughDoor(game);
    goThroughDoor(game);
    expect([game.world.coins, game.world.gems]).toEqual([coins, 1]);
  });

  test('a block that has given its coin stays spent', async () => {
    const one = rowLevel('one', '@..___');
    const block = { id: 'b', type: 'prize', x: 0, y: -32, name: '', fields: {} };
    const game = await started([{ ...one, entities: [...one.entities, block] }], { keepsCoins: true });
    expect(awake(game, 'prize')).toHaveLength(1);
    game.restore({
      ...game.snapshot(),
      flow: { ...game.snapshot().flow, progress: { ...game.progress, taken: ['one/b'] } },
    });
    reach(game, 'card', 'right');
    expect(awake(game, 'prize')[0]!.state).toBe('spent');
  });

  test('gems and abilities outlast a death, and a rewind gives them back', async () => {
    const game = await started([rowLevel('one', '@*A___')]);
    const before = game.snapshot();
    const hash = game.hash();
    reach(game, 'card', 'right');
    expect([awake(game, 'gem'), awake(game, 'ability'), game.world.gems]).toEqual([[], [], 1]);
    game.restore(before);
    expect([game.progress.gems, game.hash()]).toEqual([[], hash]);
  });

  test.each([
    [true, 0, 0],
    [undefined, 1, 1],
  ])(
    'with keepsLocks %s, a death leaves %i locks, and %i keys from the checkpoint',
    async (keepsLocks, locks, keys) => {
      const game = await started([rowLevel('one', '@KC.L.___')], { keepsLocks });
      reach(game, 'card', 'right');
      expect([awake(game, 'lock').length, game.world.mechanisms.keys.length]).toEqual([locks, keys]);
    },
  );

  test('a lock that stays open keeps its key spent, when he comes back from the map', async () => {
    const game = await started([rowLevel('one', '@KKL.G'), rowLevel('two', '@G')], {
      keepsLocks: true,
      mapScreen: true,
    });
    reach(game, 'map', 'right');
    enter(game);
    expect([awake(game, 'lock').length, awake(game, 'key').length]).toEqual([0, 1]);
  });
});

describe('a save', () => {
  const levels = [rowLevel('one', '@*AG'), rowLevel('two', '@.C.___G'), rowLevel('three', '@G')];

  async function wonFirst(settings: Partial<Project> = {}) {
    const game = await started(levels, settings);
    playUntil(game, 'right', 'win');
    return game;
  }

  test('made as the goal is touched continues in the next level, and later at its checkpoint', async () => {
    const game = await reopened(await wonFirst());
    enter(game);
    expect([levelOf(game), game.world.gems, abilityNames(game.world.hero.gained)]).toEqual(['two', 1, ['airJump']]);
    playUntil(game, 'right', 'checkpoint');
    const later = await reopened(game);
    enter(later);
    expect(later.world.hero.x).toBe(33);
  });

  test('is lost only by choosing New game and then Yes', async () => {
    const game = await reopened(await wonFirst());
    const saved = game.save;
    play(game, 'down - jump - jump - down - jump - down+jump - up -');
    expect([game.phase, game.save]).toEqual(['title', saved]);
    play(game, 'down - jump');
    expect([levelOf(game), game.save]).toEqual(['one', { ...saved, game: undefined }]);
  });

  test('of an earlier build continues at a level that this one has', async () => {
    const before = await wonFirst();
    const game = await reopened(before, { ...before.project, levels: levels.toSpliced(1, 1) });
    enter(game);
    expect([levelOf(game), game.world.gems]).toEqual(['three', 1]);
  });

  test('outlasts a game over where the designer allows that', async () => {
    const game = await wonFirst({ continues: true, lives: 1 });
    reach(game, 'gameOver', 'right');
    play(game, '-*50 jump -');
    enter(game);
    expect([levelOf(game), game.world.lives, game.progress.deaths]).toEqual(['two', 1, 1]);
  });

  test('does not outlast a restart', async () => {
    const game = await wonFirst();
    game.restart();
    expect(game.hash()).toBe((await Game.create(game.project, 'whole')).hash());
  });

  test.each(['', '{"version":1', 'null', '{"version":2,"bestTimes":[],"numbers":[]}'])('%j is unreadable', (text) => {
    expect(parseSave(text)).toBeUndefined();
  });
});

describe('a test of one level', () => {
  const levels = [rowLevel('one', 'G@S'), rowLevel('two', '@AG'), rowLevel('three', '@G'), secret];
  const arrivals = (project: Project) =>
    project.levels.map((level) => abilityNames(abilitiesOnArrival(project, level)).join());

  test('begins with the abilities of the levels that lead there, or on a map of all that can come first', async () => {
    expect(arrivals(projectOf(levels))).toEqual(['', '', 'airJump', '']);
    expect(arrivals(projectOf(levels, { mapScreen: true }))).toEqual(['', '', 'airJump', 'airJump']);
    const game = await Game.create(projectOf(levels), { level: 'three' });
    expect(abilityNames(game.world.hero.gained)).toEqual(['airJump']);
  });

  test('begins with what the designer says', () => {
    const said = levels.map((level): Level => ({ ...level, arrivesWith: ['dash'] }));
    expect(arrivals(projectOf(said))).toEqual(['dash', 'dash', 'dash', 'dash']);
  });
});
