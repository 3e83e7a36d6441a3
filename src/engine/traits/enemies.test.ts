import { describe, expect, test } from 'vitest';
import { awake, begin, play, playUntil, told, watch } from '../../runtime/testing/play';
import type { Legend } from '../testing/sketch';
import { kick } from './shell';

const STILL: Legend = { w: ['walker', { speed: 0 }], k: ['shellback', { speed: 0 }], y: ['spiker', { speed: 0 }] };

describe('walking', () => {
  test('a walker goes 30 px a second and turns at a wall', async () => {
    const game = await begin('@#...w\n######');
    play(game, '-*60');
    expect(awake(game, 'walker')[0]!.x).toBeCloseTo(81 - 30);
    play(game, '-*60');
    expect(awake(game, 'walker')[0]!.facing).toBe(1);
  });

  test('two that meet both turn', async () => {
    const game = await begin('@#r...y.\n########', { r: ['walker', { facing: 'right' }] });
    play(game, '-*70');
    expect([awake(game, 'walker')[0]!.facing, awake(game, 'spiker')[0]!.facing]).toEqual([-1, 1]);
  });

  test('one walks off a ledge and is lost, unless it turns at ledges', async () => {
    const game = await begin('@..w...t.\n#..##.###', { t: ['shellback', { turnsAtLedges: true }] });
    play(game, '-*600');
    expect(game.world.awake.map(({ type }) => type)).toEqual(['shellback']);
  });

  test('one that overhangs a ledge walks back from it', async () => {
    const game = await begin('@..t...\n#..####', { t: ['walker', { turnsAtLedges: true }] });
    awake(game, 'walker')[0]!.x -= 13;
    play(game, '-*60');
    expect(awake(game, 'walker')[0]!.x).toBeGreaterThan(48);
  });
});

describe('stomping', () => {
  test('a walker kills from the side', async () => {
    expect(told(play(await begin('@.w\n###'), '-*60'))).toEqual(['die:enemy']);
  });

  test('a stomp flattens it and bounces the hero', async () => {
    const game = await begin('@\n.\nw\n#', STILL);
    playUntil(game, '-', 'stomp');
    expect(game.world).toMatchObject({ awake: [], score: 100, outcome: 'running', hero: { vy: -400 } });
  });

  test('falling past its side is no stomp', async () => {
    const game = await begin('@w\n.#\n..', STILL);
    Object.assign(game.world.hero, { x: 2, y: -1, vx: 120, vy: 30 });
    expect(told(play(game, 'right*3'))).toEqual(['die:enemy']);
  });

  test('one that drops on his head is no stomp', async () => {
    expect(told(play(await begin('w\n.\n.\n@\n#', STILL), 'jump*30'))).toEqual(['jump', 'die:enemy']);
  });

  test('one that rises into his feet is a stomp, though he is rising too', async () => {
    const game = await begin('@\nw\n#', STILL);
    game.world.hero.vy = -20;
    awake(game, 'walker')[0]!.vy = -300;
    expect(told(play(game, '-*2'))).toEqual(['stomp']);
  });

  test('landing between two is safe', async () => {
    const game = await begin('@.\n..\nww\n##', STILL);
    game.world.hero.x = 9;
    expect(told(play(game, '-*120'))).toEqual(['stomp', 'stomp']);
  });

  test('a spiker cannot be stomped', async () => {
    expect(told(play(await begin('@\n.\ny\n#', STILL), '-*30'))).toEqual(['die:enemy']);
  });
});

describe('wings', () => {
  test.each(['walker', 'shellback', 'spiker'])('a winged %s hops', async (type) => {
    const game = await begin('@#.v.\n#####', { v: [type, { winged: true }] });
    expect(Math.min(...watch(game, '-*60', () => awake(game, type)[0]!.y))).toBeLessThan(-24);
  });

  test.each(['walker', 'shellback'])('a stomp costs a %s only its wings', async (type) => {
    const game = await begin('@\n.\n.\n.\nv\n#', { v: [type, { winged: true, speed: 0 }] });
    playUntil(game, '-', 'stomp');
    expect(awake(game, type)).toMatchObject([{ state: 'active', fields: { winged: false } }]);
  });
});

describe('shells', () => {
  async function stomped(row: string) {
    const game = await begin(`.@\n.\n${row}\n${'#'.repeat(row.length)}`, STILL);
    playUntil(game, '-', 'stomp');
    Object.assign(game.world.hero, { x: 0, vy: 0 });
    return { game, shell: awake(game, 'shellback')[0]! };
  }

  test('a stomp makes a shell, which wakes after five seconds', async () => {
    const { game, shell } = await stomped('.k..');
    expect(shell.state).toBe('shell');
    expect(playUntil(game, '-', () => shell.state === 'active')).toBe(300);
  });

  test('kicked, it slides at 200 px/s, knocks out a row, and comes back to hurt', async () => {
    const { game, shell } = await stomped('.k...w.y.#');
    play(game, '-*20');
    playUntil(game, 'right', 'kick');
    play(game, '-');
    expect(shell.vx).toBe(200);
    expect(told(play(game, '-*120'))).toEqual(['knockOut', 'knockOut', 'die:enemy']);
  });

  test('a stomp stops a sliding shell', async () => {
    const { game, shell } = await stomped('.k.........');
    play(game, '-*20');
    playUntil(game, 'right', 'kick');
    play(game, '-*15');
    Object.assign(game.world.hero, { x: shell.x + 6, y: shell.y - 18, vy: 200 });
    playUntil(game, '-', 'stomp', 3);
    expect(shell).toMatchObject({ state: 'shell', vx: 0 });
  });

  test('it slides on out of sight, and knocks out those that sleep there', async () => {
    const { game, shell } = await stomped(`.k${'.'.repeat(25)}w${'.'.repeat(40)}y...`);
    play(game, '-*20');
    playUntil(game, 'right', 'kick');
    expect(told(play(game, '-*330'))).toEqual(['knockOut', 'knockOut']);
    expect(game.world).toMatchObject({ awake: [{ id: shell.id }], asleep: { count: 0 } });
  });

  test('it does not freeze when the hero leaves it behind', async () => {
    const { game, shell } = await stomped(`.k${'.'.repeat(120)}`);
    play(game, '-*20');
    playUntil(game, 'right', 'kick');
    const { x } = shell;
    play(game, 'right*501');
    expect(awake(game, 'shellback')[0]!.x - x).toBeCloseTo((500 * 200) / 60);
  });

  test('two sliding shells knock each other out', async () => {
    const game = await begin('@#r....k\n########', { r: ['shellback', { facing: 'right' }] });
    for (const shell of game.world.awake) kick(shell, shell.facing);
    expect(told(play(game, '-*30'))).toEqual(['knockOut', 'knockOut']);
  });
});

describe('snappers', () => {
  const PIPE = '@.....s.\n######PP\n######PP';
  const legend: Legend = { s: ['snapper'], P: 'pipe-left' };

  test('one rises, waits and sinks again', async () => {
    const game = await begin(PIPE, legend);
    const states = watch(game, '-*250', () => awake(game, 'snapper')[0]!.state);
    expect(states.filter((state, tick) => state !== states[tick - 1])).toEqual([
      'hidden',
      'rising',
      'active',
      'sinking',
      'hidden',
    ]);
  });

  test('it stays in while the hero stands on its pipe', async () => {
    const game = await begin(PIPE, legend);
    game.world.hero.x = 105;
    expect(play(game, '-*600')).toEqual([]);
  });

  test('it cannot be stomped', async () => {
    const game = await begin(PIPE, legend);
    play(game, '-*125');
    Object.assign(game.world.hero, { x: 105, y: -40 });
    expect(told(play(game, '-*30'))).toEqual(['die:enemy']);
  });
});

describe('cannons', () => {
  const legend: Legend = { C: ['cannon'] };

  test('one fires at the hero every three seconds, through walls', async () => {
    const game = await begin('@..#...C\n########', legend);
    expect(playUntil(game, '-', 'shoot')).toBe(180);
    expect(told(play(game, '-*90'))).toEqual(['die:enemy']);
  });

  test('it is solid, and holds fire while he is next to it', async () => {
    const game = await begin('@.C\n###', legend);
    expect(play(game, 'right*400')).toEqual([]);
    expect(game.world.hero.x).toBe(18);
  });

  test('a shot can be stomped', async () => {
    const game = await begin('C......@\n########', legend);
    playUntil(game, '-', 'shoot');
    expect(told(play(game, '-*28 jump*12 -*40'))).toEqual(['jump', 'stomp']);
  });
});
