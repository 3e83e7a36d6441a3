import { expect, test } from 'vitest';
import { begin } from '../../runtime/testing/play';
import { touchTiles } from './touch-tiles';

test.each([
  [0, 0],
  [1e-11, 1],
])('a coin tile that he overlaps by %d px gives %d', async (overlap, coins) => {
  const { scene, world } = await begin('@.o\n###');
  world.hero.x = 32 - world.hero.width + overlap;
  touchTiles(scene);
  expect(world.coins).toBe(coins);
});
