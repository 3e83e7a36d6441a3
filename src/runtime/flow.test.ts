import { describe, expect, test } from 'vitest';
import { sketchLevel, sketchProject, type Legend } from '../engine/testing/sketch';
import type { Level } from '../model/project';
import { Game, type GameStart } from './game';
import { begin, play, playUntil, told } from './testing/play';

const LEGEND: Legend = {
  g: ['grow', { speed: 0 }],
  C: ['checkpoint'],
  D: ['door', { target: { level: 'cellar' } }],
  U: ['door', { target: { level: 'one', entity: 'S:5,1' } }],
  W: ['door', { target: { level: 'three' } }],
  S: ['sign'],
};

/** One row on a floor, with a pit for each `_`. */
function level(id: string, row: string, settings: Partial<Level> = {}) {
  const floor = row.replace(/[^_]/g, '#');
  return sketchLevel(`.\n${row}\n${floor}`.replaceAll('_', '.'), LEGEND, { id, name: id, ...settings });
}

const gameOf = (levels: Level[], start: GameStart = 'whole') => Game.create({ ...sketchProject('.'), levels }, start);
const levelOf = (game: Game) => game.scene.compiled.level.id;
const reach = (game: Game, phase: string, buttons = '-') => playUntil(game, buttons, () => game.phase === phase);

async function started(...levels: Level[]) {
  const game = await gameOf(levels);
  reach(game, 'playing', 'jump');
  return game;
}

function goThroughDoor(game: Game) {
  const from = levelOf(game);
  playUntil(game, 'right+up', 'door');
  playUntil(game, '-', () => levelOf(game) !== from);
}

describe('a whole game', () => {
  test('the title waits for jump, and a card comes before play', async () => {
    const game = await gameOf([level('one', '@.G')]);
    play(game, 'right*300');
    expect([game.phase, game.world.tick]).toEqual(['title', 0]);
    expect(reach(game, 'card', 'jump')).toBe(1);
    expect(reach(game, 'playing')).toBe(90);
  });

  test('levels follow in order, without bonus levels, and he keeps what he has', async () => {
    const game = await started(
      level('cellar', '@G', { bonus: true }),
      level('one', '@og.G'),
      level('attic', '@G', { bonus: true }),
      level('two', '@.G'),
    );
    expect(levelOf(game)).toBe('one');
    reach(game, 'card', 'right');
    expect(levelOf(game)).toBe('two');
    expect(game.world).toMatchObject({ coins: 1, score: 1450, lives: 3, hero: { form: 'big' } });
  });

  test('the last win brings the ending, and then a fresh title', async () => {
    const game = await started(level('one', '@G'), level('two', '@oG'));
    reach(game, 'ending', 'right');
    play(game, 'jump -*50');
    expect(game.phase).toBe('ending');
    play(game, 'jump');
    expect([game.phase, levelOf(game), game.world.score]).toEqual(['title', 'one', 0]);
  });

  test('a death costs a life and the form, and puts the level back', async () => {
    const game = await started(level('one', '@og___'));
    reach(game, 'card', 'right');
    expect(game.world).toMatchObject({ lives: 2, coins: 1, hero: { form: 'small', x: 1 } });
    reach(game, 'playing');
    expect(told(play(game, 'right*20'))).toEqual(['collect:coin']);
  });

  test('the last life ends the game, and the next game starts from the first level', async () => {
    const game = await started(level('one', '@G'), level('two', '@___'), level('three', '@G'));
    reach(game, 'card', 'right');
    for (const lives of [3, 2, 1]) {
      playUntil(game, 'right', 'die');
      expect(game.world.lives).toBe(lives);
    }
    reach(game, 'gameOver');
    play(game, '-*50 jump');
    expect([game.phase, levelOf(game), game.world.lives]).toEqual(['title', 'one', 3]);
    play(game, '- jump');
    reach(game, 'playing');
    reach(game, 'card', 'right');
    expect(levelOf(game)).toBe('two');
  });

  test('a lost life starts at the checkpoint, each time', async () => {
    const game = await started(level('one', '@..C.___'));
    for (let life = 0; life < 2; life++) {
      reach(game, 'card', 'right');
      expect(game.world.hero.x).toBe(49);
      reach(game, 'playing');
    }
  });

  test('so it does at one that a script made', async () => {
    const game = await started(level('one', '@....___', { script: 'spawn("checkpoint", 48, 32 - 112)' }));
    reach(game, 'card', 'right');
    expect(game.world.hero.x).toBe(49);
  });

  test('a checkpoint does not reach into the next level', async () => {
    const game = await started(level('one', '@..C.G'), level('two', '@..._C'));
    playUntil(game, 'right', 'die');
    reach(game, 'card');
    expect([levelOf(game), game.world.hero.x]).toEqual(['two', 1]);
  });
});

describe('doors between levels', () => {
  const one = level('one', '@D..#S.G');
  const cellar = (row: string) => level('cellar', row, { bonus: true });

  test('he brings his coins and form back from a bonus level, to the far side of a wall', async () => {
    const game = await gameOf([one, cellar('@ogU')], { level: 'one' });
    goThroughDoor(game);
    goThroughDoor(game);
    expect(game.world).toMatchObject({ coins: 1, hero: { form: 'big', x: 81 } });
    playUntil(game, 'right', 'win');
  });

  test('a death in a bonus level starts again in the level that led there', async () => {
    const game = await started(one, cellar('@___'));
    goThroughDoor(game);
    reach(game, 'card', 'right');
    expect(levelOf(game)).toBe('one');
  });

  test('a win in a bonus level finishes the level that led there, even after its checkpoint and a death', async () => {
    const game = await started(one, level('two', '@G'), cellar('@.C.__G'));
    goThroughDoor(game);
    reach(game, 'card', 'right');
    expect([levelOf(game), game.world.lives]).toEqual(['cellar', 2]);
    reach(game, 'playing');
    play(game, 'right*20');
    playUntil(game, 'right+jump', 'win');
    playUntil(game, '-', () => game.phase !== 'playing');
    expect([game.phase, levelOf(game)]).toEqual(['card', 'two']);
  });

  test('a door to a later level skips those between', async () => {
    const game = await started(level('one', '@W'), level('two', '@G'), level('three', '@.G'));
    goThroughDoor(game);
    playUntil(game, 'right', () => game.phase !== 'playing');
    expect(game.phase).toBe('ending');
  });
});

describe('the timer', () => {
  test('kills when it runs out', async () => {
    const game = await begin('@\n#', {}, { timeLimit: 2 });
    expect(playUntil(game, '-', 'die')).toBe(120);
    expect(told(game.events)).toEqual(['die:time']);
  });

  test('turns what is left into score', async () => {
    const game = await begin('@G\n##', {}, { timeLimit: 100 });
    play(game, '-*60 right*300');
    expect(game.world.score).toBe(250 + 99 * 10);
  });
});

test('a play-test has no title, stays lost, and restarts at its own start point', async () => {
  const game = await gameOf([level('one', '@...___')], { level: 'one', at: { x: 40, y: 32 } });
  const fresh = game.hash();
  play(game, 'right*600');
  expect([game.phase, game.outcome]).toEqual(['playing', 'died']);
  game.restart();
  expect([game.world.hero.x, game.hash()]).toEqual([33, fresh]);
});
