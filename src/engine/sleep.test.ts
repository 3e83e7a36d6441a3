import { expect, test } from 'vitest';
import { awake, begin, play, playUntil } from '../runtime/testing/play';

const far = (thing: string) => `${'.'.repeat(40)}${thing}`.padEnd(100, '.');
const ROAD = `@${'.'.repeat(99)}\n${'#'.repeat(100)}`;
const upstairs = (...rows: string[]) => `${rows.map(far).join('\n')}\n.\n${ROAD}`;

test('a walker waits until the camera nears, and wakes out of sight', async () => {
  const game = await begin(upstairs('#..w#', '#####'));
  play(game, '-*200');
  expect(game.world.asleep).toMatchObject([{ x: 43 * 16 + 1, age: 0 }]);
  playUntil(game, 'right+run', () => awake(game, 'walker').length > 0);
  const pastTheEdge = awake(game, 'walker')[0]!.x - (game.world.camera.x + 256);
  expect(pastTheEdge).toBeGreaterThan(0);
  expect(pastTheEdge).toBeLessThan(32);
});

test('left far behind it sleeps where it is, and goes on when he comes back', async () => {
  const game = await begin(upstairs('#..w#', '#####'));
  play(game, 'right+run*500');
  const sleeper = { ...game.world.asleep[0]! };
  expect(sleeper.age).toBeGreaterThan(100);
  playUntil(game, 'left+run', () => game.world.asleep.length === 0);
  expect(game.world.awake).toEqual([sleeper]);
});

test('one that is always awake acts from the start', async () => {
  const game = await begin(upstairs('#..w#', '#####'), { w: ['walker', { alwaysAwake: true }] });
  play(game, '-*60');
  expect(awake(game, 'walker')[0]!.x).toBeCloseTo(43 * 16 + 1 - 30);
});

test('a sleeping block still holds an awake walker', async () => {
  const game = await begin(upstairs('w', '?'), { w: ['walker', { alwaysAwake: true, speed: 0 }] });
  play(game, '-*60');
  expect(game.world).toMatchObject({ awake: [{ y: 2 }], asleep: [{ type: 'prize' }] });
});

test('a lift is awake while any of its path is near, and so is its rider', async () => {
  const game = await begin(upstairs('x', 'L'), {
    x: ['walker', { speed: 0 }],
    L: [
      'lift',
      {
        path: [
          [-600, 0],
          [400, 0],
        ],
        speed: 100,
      },
    ],
  });
  for (let turn = 0; turn < 4; turn++) play(game, 'right+run*150 left+run*170');
  const rider = awake(game, 'walker')[0]!;
  const lift = awake(game, 'lift')[0]!;
  expect(rider.riding).toBe(lift.id);
});
