import { expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { heroFigure } from './hero-figure';
import { Game } from '../runtime/game';
import { play } from '../runtime/testing/play';
import { posesOf } from '../model/poses';
import type { FootPoint, Sprite } from '../model/project';

/** A block of pixels on a canvas of 32 by 32, with 10 empty rows under it. */
function padded(id: number, foot?: FootPoint): Sprite {
  const frame = new Uint8Array(32 * 32).fill(1, 8 * 32, 22 * 32);
  return { id, name: `padded-${id}`, group: '', flags: 0, width: 32, height: 32, fps: 8, frames: [frame], foot };
}

async function figureAfter(inputs: string, idle: Sprite, jump: Sprite) {
  const plain = sketchProject('....@....\n#########');
  const poses = { 'hero-small.idle': idle.id, 'hero-small.jump': jump.id };
  const game = await Game.create({ ...plain, sprites: [...plain.sprites, idle, jump], poses, abilities: ['dash'] });
  play(game, inputs);
  const { x, y, sprite } = heroFigure(posesOf(game.project), game.world)!;
  const { hero } = game.world;
  return { id: sprite.id, foot: [Math.round(hero.x + 7) - x, Math.round(hero.y + 16) - y] };
}

test('a hero with room under his feet stands on his lowest pixels, in every pose of that size', async () => {
  expect(await figureAfter('-', padded(2001), padded(2002))).toEqual({ id: 2001, foot: [16, 22] });
  expect(await figureAfter('jump*5', padded(2001), padded(2002))).toEqual({ id: 2002, foot: [16, 22] });
});

test("a foot point follows his facing, and a pose's own comes before the idle one's", async () => {
  const idle = padded(2001, [10, 30]);
  expect((await figureAfter('jump*5', idle, padded(2002))).foot).toEqual([10, 30]);
  expect((await figureAfter('left jump*5', idle, padded(2002, [12, 20]))).foot).toEqual([20, 20]);
});

test('a hero with sprites of his own does not turn into the starter one for a dash', async () => {
  expect((await figureAfter('action*3', padded(2001), padded(2002))).id).toBe(2002);
});
