import { expect, test } from 'vitest';
import { starterTile } from '../../starter/starter-art';
import { logOf, run } from '../testing/run';

test('fset with a byte replaces, and with a bit changes one', async () => {
  const script = `
    fset(2, 1 + 2 + 8); fset(2, 4, true); printh(fget(2), fget(2, 4), fget(2, 2));
    fset(2, 4, true); fset(2, 1 + 2 + 8); printh(fget(2));
    fset(2, 0, false); printh(fget(2));`;
  expect(await logOf(script)).toEqual(['27 true false', '11', '10']);
});

test('an id without a sprite has a flag byte, and one out of range has none', async () => {
  const script =
    'fset(4000, 257); fset(-1, 1); fset(9000, 1); fset(4000, 9, true); printh(fget(4000), fget(-1), fget(9000))';
  expect(await logOf(script)).toEqual(['1 0 0']);
});

test('sprites and flags have names, and the game obeys at once', async () => {
  expect((await run('fset("block", "solid", false)', '-*30')).outcome).toBe('died');
});

test('mget reads the ground layer, or the one named or numbered, and 0 outside', async () => {
  const block = starterTile('block');
  const script = 'printh(mget(5.9, 1), mget(5, 1, "ground"), mget(5, 1, 0), mget(-1, 2), mget(10, 2), mget(5, 1, 99))';
  expect(await logOf(script)).toEqual([`${block} ${block} 0 0 0 0`]);
});

test('mset builds and clears walls, on the layer that it is given', async () => {
  const stop = async (script: string) => (await run(script, 'right*90')).world.hero.x + 14;
  expect(await stop('mset(2, 1, "brick")')).toBe(32);
  expect(await stop('mset(2, 1, "brick", "Foreground"); mset(4098, 1, "brick"); mset(2, 1, 1e6)')).toBe(80);
  expect(await stop('mset(5, 1, 0)')).toBeGreaterThan(90);
});

test('level describes the level in play', async () => {
  expect(await logOf('printh(level)')).toEqual([
    '{"name":"Sketch","width":10,"height":3,"layers":["Background","Ground","Foreground"],"hero":true,"hud":true}',
  ]);
});
