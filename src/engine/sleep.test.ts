import { expect, test } from 'vitest';
import { awake, begin, play, playUntil } from '../runtime/testing/play';
import { listSleepers } from './sleepers';

const far = (thing: string) => `${'.'.repeat(40)}${thing}`.padEnd(100, '.');
const ROAD = `@${'.'.repeat(99)}\n${'#'.repeat(100)}`;
const upstairs = (...rows: string[]) => `${rows.map(far).join('\n')}\n.\n${ROAD}`;

test('a walker waits until the camera nears, and wakes out of sight', async () => {
  const game = await begin(upstairs('#..w#', '#####'));
  play(game, '-*200');
  expect(listSleepers(game.world.asleep)).toMatchObject([{ x: 43 * 16 + 1, age: 0 }]);
  playUntil(game, 'right+run', () => awake(game, 'walker').length > 0);
  const pastTheEdge = awake(game, 'walker')[0]!.x - (game.world.camera.x + 256);
  expect(pastTheEdge).toBeGreaterThan(0);
  expect(pastTheEdge).toBeLessThan(32);
});

test('left far behind it sleeps where it is, and goes on when he comes back', async () => {
  const game = await begin(upstairs('#..w#', '#####'));
  play(game, 'right+run*500');
  const sleeper = { ...listSleepers(game.world.asleep)[0]! };
  expect(sleeper.age).toBeGreaterThan(100);
  playUntil(game, 'left+run', () => game.world.asleep.count === 0);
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
  expect(game.world.awake).toMatchObject([{ y: 2 }]);
  expect(listSleepers(game.world.asleep)).toMatchObject([{ type: 'prize' }]);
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

test('when one wakes among many, the snapshots before and after share nearly all the others', async () => {
  const game = await begin(`@${'.'.repeat(30)}${'w...'.repeat(200)}\n${'#'.repeat(831)}`);
  const before = game.snapshot().world.asleep;
  playUntil(game, 'right', () => awake(game, 'walker').length > 0);
  const after = game.world.asleep;
  expect(listSleepers(before)).toHaveLength(200);
  expect(listSleepers(after)).toEqual(listSleepers(before, ({ id }) => id !== game.world.awake[0]!.id));
  expect(after.groups.filter((group) => !before.groups.includes(group))).toHaveLength(1);
});
