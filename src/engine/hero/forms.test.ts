import { expect, test } from 'vitest';
import { awake, begin, feet, play, playUntil, told } from '../../runtime/testing/play';
import type { Legend } from '../testing/sketch';

const GIFTS: Legend = {
  g: ['grow', { speed: 0 }],
  f: ['fire'],
  s: ['star', { speed: 0 }],
  l: ['life', { speed: 0 }],
  c: ['coin'],
  x: ['walker', { speed: 0 }],
};

test('a grow pickup makes him big, with his feet where they were', async () => {
  const game = await begin('.....\n@g...\n#####', GIFTS);
  expect(told(play(game, 'right*30'))).toEqual(['collect:grow']);
  expect(game.world).toMatchObject({ score: 1000, hero: { form: 'big', height: 26 } });
  expect(feet(game)).toBe(32);
});

test('grown under a ceiling, he crouches until there is room', async () => {
  const game = await begin('####...\n@g.....\n#######', GIFTS);
  play(game, 'right*30');
  expect(game.world.hero).toMatchObject({ form: 'big', crouching: true, y: 16 });
  play(game, 'right*60');
  expect(game.world.hero).toMatchObject({ crouching: false, y: 6 });
});

test('big, he fits a low gap only by sliding into it', async () => {
  const game = await begin('........##\n@g........\n##########', GIFTS);
  playUntil(game, 'right+run', () => game.world.hero.x > 105);
  const runUp = game.snapshot();
  play(game, 'right+run*30');
  expect(game.world.hero.x).toBe(128 - 14);
  game.restore(runUp);
  play(game, 'down*30');
  expect(game.world.hero.x).toBeGreaterThan(120);
});

test('each hit costs a form, with two seconds of safety between', async () => {
  const game = await begin('....\n@fx#\n####', GIFTS);
  playUntil(game, 'right', 'hurt');
  expect(game.world.hero.form).toBe('big');
  expect(playUntil(game, 'right', 'hurt')).toBe(120);
  expect(game.world.hero.form).toBe('small');
  expect(playUntil(game, 'right', 'die')).toBe(120);
});

test('a grow pickup does not take fire away', async () => {
  const game = await begin('....\n@fg.\n####', GIFTS);
  expect(told(play(game, 'right*60'))).toEqual(['collect:fire', 'collect:grow']);
  expect(game.world.hero.form).toBe('fire');
});

test('a fireball bounces along and knocks out one spiker', async () => {
  const game = await begin('..............\n@f........y.y.\n##############', GIFTS);
  expect(told(play(game, 'run right*15 run*60'))).toEqual(['collect:fire', 'throw', 'knockOut']);
  expect(awake(game, 'spiker')).toHaveLength(1);
  expect(awake(game, 'fireball')).toEqual([]);
});

test('he has two fireballs at most, and a wall ends them', async () => {
  const game = await begin('........#\n@f......#\n#########', GIFTS);
  expect(told(play(game, 'right*15 run - run - run'))).toEqual(['collect:fire', 'throw', 'throw']);
  play(game, '-*40');
  expect(awake(game, 'fireball')).toEqual([]);
});

test('a star knocks out what he touches and ignores spikes, for ten seconds', async () => {
  const game = await begin('@s..yk..^#\n##########', GIFTS);
  playUntil(game, 'right', 'collect');
  expect(told(play(game, 'right*599'))).toEqual(['knockOut', 'knockOut']);
  expect(told(play(game, 'right'))).toEqual(['die:hazard']);
});

test('a life pickup gives a life, and so does the hundredth coin', async () => {
  const game = await begin('@lcc.\n#####', GIFTS);
  game.world.coins = 99;
  expect(told(play(game, 'right*80'))).toEqual(['collect:life', 'collect:coin', 'life', 'collect:coin']);
  expect(game.world).toMatchObject({ lives: 5, coins: 101 });
});
