import { describe, expect, test } from 'vitest';
import { begin, feet, play, playUntil, told, watch } from '../runtime/testing/play';

const long = (row = '@') => `${'.\n'.repeat(13)}${row.padEnd(64, '.')}\n${'#'.repeat(64)}`;
const MIDDLE = long(`${'.'.repeat(30)}@`);

describe('follow', () => {
  test('it starts on the hero, and ignores a small step', async () => {
    const game = await begin(MIDDLE);
    expect(new Set(watch(game, 'right*8 -*20', () => game.world.camera.x))).toEqual(new Set([488 - 128]));
  });

  test('it looks ahead of a run, either way', async () => {
    const game = await begin(MIDDLE);
    const onScreen = () => Math.round(game.world.hero.x + 7 - game.world.camera.x);
    play(game, 'right+run*100');
    expect(onScreen()).toBe(128 - 24);
    play(game, 'left+run*160');
    expect(onScreen()).toBe(128 + 24);
  });

  test('it stays inside the level', async () => {
    const game = await begin(long());
    const xs = watch(game, 'right+run*400 left+run*450', () => game.world.camera.x);
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([0, 1024 - 256]);
  });

  test('a level smaller than the screen sits in its bottom-left corner', async () => {
    const game = await begin('@..\n###');
    play(game, 'right+jump*30');
    expect(game.world.camera).toMatchObject({ x: 0, y: 32 - 240 });
  });

  test('a jump does not move it, but landing higher does', async () => {
    const game = await begin(`${'..\n'.repeat(20)}.=\n..\n..\n@.\n##${'\n##'.repeat(10)}`);
    const { y } = game.world.camera;
    expect(new Set(watch(game, 'jump*60', () => game.world.camera.y))).toEqual(new Set([y]));
    play(game, '- right+jump*40 -*60');
    expect(game.world.camera.y).toBe(y - 64);
  });

  test('it keeps a long fall in view', async () => {
    const game = await begin(`@${'\n.'.repeat(60)}\n#`);
    expect(Math.max(...watch(game, '-*90', () => Math.round(feet(game) - game.world.camera.y)))).toBe(208);
  });
});

test('forward: it never goes back, and its left edge is a wall', async () => {
  const game = await begin(long(), {}, { camera: 'forward' });
  const xs = watch(game, 'right+run*150 left+run*200', () => game.world.camera.x);
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  expect(game.world.hero.x).toBeCloseTo(xs.at(-1)!);
  expect(xs.at(-1)).toBeGreaterThan(200);
});

describe('screens', () => {
  test('it holds still, then slides a whole screen', async () => {
    const game = await begin(long(), {}, { camera: 'screens' });
    playUntil(game, 'right', () => game.world.camera.x > 0);
    expect(Math.floor((game.world.hero.x + 7) / 16)).toBe(16);
    play(game, 'right*60');
    expect(game.world.camera.x).toBe(256);
  });

  test('it slides down too', async () => {
    const game = await begin(`@${'\n.'.repeat(19)}${'\n#'.repeat(25)}`, {}, { camera: 'screens' });
    play(game, '-*90');
    expect(game.world.camera.y).toBe(240);
  });
});

describe('auto', () => {
  const auto = { camera: 'auto', scrollSpeed: 60 } as const;

  test('it scrolls at its speed, pushes the hero along, and stops at the end', async () => {
    const game = await begin(long(), {}, auto);
    play(game, '-*100');
    expect([game.world.camera.x, game.world.hero.x]).toEqual([100, 100]);
    play(game, '-*800');
    expect(game.world).toMatchObject({ camera: { x: 768 }, outcome: 'running' });
  });

  test('he cannot run ahead of it', async () => {
    const game = await begin(long(), {}, auto);
    play(game, 'right+run*300');
    expect(game.world.hero.x + 14).toBeCloseTo(300 + 256);
  });

  test('it crushes him against a wall, and not into it', async () => {
    const game = await begin(long('@...#'), {}, auto);
    expect(told(play(game, '-*100'))).toEqual(['die:crushed']);
    expect(game.world.hero.x).toBe(50);
  });
});
