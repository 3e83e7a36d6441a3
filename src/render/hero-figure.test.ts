import { expect, test } from 'vitest';
import { posesOf } from '../model/poses';
import type { Game } from '../runtime/game';
import { begin, play, watch } from '../runtime/testing/play';
import { heroFigure } from './hero-figure';

const ROOM = `.H\n.H\n^@${'.'.repeat(30)}\n${'#'.repeat(32)}`;
const figure = (game: Game) => heroFigure(posesOf(game.project), game.world)!;

test.each([
  ['-', 'idle'],
  ['right*10', 'run'],
  ['right*40 left', 'skid'],
  ['jump*3', 'jump'],
  ['down', 'crouch'],
  ['jump -*2 up*3', 'climb'],
])('%s shows %s, in each form', async (inputs, pose) => {
  for (const [form, prefix] of [
    ['small', 'hero'],
    ['big', 'big'],
    ['fire', 'fire'],
  ] as const) {
    const game = await begin(ROOM);
    game.world.hero.form = form;
    play(game, inputs);
    expect(figure(game).sprite.name).toBe(`${prefix}-${pose}`);
  }
});

test('he faces the way that he last went', async () => {
  const game = await begin(ROOM);
  expect(watch(game, 'left - right -', () => figure(game).flips !== 0)).toEqual([true, true, false, false]);
});

test('the run is paced by distance, not time', async () => {
  for (const buttons of ['right', 'right+run']) {
    const game = await begin(ROOM);
    play(game, `${buttons}*5`);
    const frames = watch(game, `${buttons}*90`, () => figure(game).frame);
    const changes = frames.filter((frame, tick) => tick > 0 && frame !== frames[tick - 1]);
    expect(changes).toHaveLength(Math.floor((game.world.hero.x - 17) / 8));
  }
});

test('dead, he hops and falls off the screen', async () => {
  const game = await begin(ROOM);
  const heights = watch(game, 'left*110', () => figure(game).y);
  expect(figure(game).sprite.name).toBe('hero-dead');
  expect(Math.min(...heights)).toBeLessThan(heights[0]! - 30);
  expect(heights.at(-1)).toBeGreaterThan(64);
});

test('a project may give a pose another sprite', async () => {
  const game = await begin(ROOM);
  await game.edit({ ...game.project, poses: { 'hero-small.idle': 1 } });
  expect(figure(game).sprite.id).toBe(1);
});
