import { describe, expect, test } from 'vitest';
import { updateEntities } from '../../model/edits/entities';
import type { Placement, Project } from '../../model/project';
import { Game } from '../../runtime/game';
import { awake, begin, play, playUntil, told } from '../../runtime/testing/play';
import { isChannelOn, setChannel } from '../channels';
import { overlapsSolid } from '../colliders';
import { sketchLevel, sketchProject, type Legend } from '../testing/sketch';
import { SOLID, behavioursAt } from '../tiles';

const LEGEND: Legend = {
  a: ['key'],
  b: ['key', { channel: 'blue' }],
  A: ['lock'],
  s: ['switch'],
  S: ['gate'],
  Z: ['gate', { inverted: true }],
  p: ['plate'],
  P: ['plate', { lasts: 1 }],
  C: ['checkpoint'],
  R: ['region', { turnsOn: 'red', width: 1, height: 1 }],
};

const floor = (row: string) => `${'.'.repeat(row.length)}\n`.repeat(4) + `${row}\n${'#'.repeat(row.length)}`;
const isSolid = (game: Game, x: number, y = 4) => (behavioursAt(game.scene, x, y) & SOLID) !== 0;
const isRed = (game: Game) => isChannelOn(game.world, 'red');

describe('a lock', () => {
  test('uses up one key of its own channel', async () => {
    const game = await begin(floor('@ab.A.A..'), LEGEND);
    expect(told(play(game, 'right*150'))).toEqual(['collect:key', 'collect:key', 'unlock']);
    expect(game.world.mechanisms.keys).toEqual(['blue']);
    expect(game.world.hero.x + game.world.hero.width).toBe(6 * 16);
  });

  test('turns a walker round, and stops a shot that flies through walls', async () => {
    const game = await begin(floor('@..A.w...c'), { ...LEGEND, c: ['cannon', { interval: 0.5, speed: 2000 }] });
    expect(told(play(game, '-*120'))).toContain('shoot');
    expect(game.outcome).toBe('running');
    expect(awake(game, 'walker')[0]).toMatchObject({ facing: 1 });
  });
});

describe('a switch', () => {
  test('opens gates and shuts inverted ones, however far away, and a second bump undoes that', async () => {
    const game = await begin(floor(`@..Z${'.'.repeat(80)}S`).replace(/^(.*\n)\./, '$1s'), LEGEND);
    playUntil(game, 'jump', 'switch');
    expect([isSolid(game, 3), isSolid(game, 84)]).toEqual([true, false]);
    play(game, '-*40');
    playUntil(game, 'jump', 'switch');
    expect([isSolid(game, 3), isSolid(game, 84)]).toEqual([false, true]);
  });

  test('is set off once by a fireball, a shell or a pound', async () => {
    const shot = await begin(floor('@.....s'), LEGEND);
    shot.world.hero.form = 'fire';
    const kicked = await begin(floor('.@k.......s'), { ...LEGEND, k: ['shellback', { speed: 0 }] });
    const pounded = await begin('...\n...\n...\n.@.\n#s#', LEGEND, { abilities: ['pound'] });
    playUntil(kicked, 'jump+right', () => kicked.world.hero.x > 24);
    Object.assign(kicked.world.hero, { x: 28, vx: 0 });
    playUntil(kicked, '-', 'kick');
    const flips = [play(shot, 'run*1 -*90'), play(kicked, '-*50'), play(pounded, 'jump*10 down*60')];
    expect(flips.map((events) => told(events).filter((word) => word === 'switch').length)).toEqual([1, 1, 1]);
  });
});

test('a plate holds its channel without a flicker while he or an enemy stands on it, and then for its time', async () => {
  const game = await begin(floor('.@P......'), LEGEND);
  playUntil(game, 'right', () => isRed(game));
  expect(told(play(game, 'left*2 -*100'))).toEqual([]);
  playUntil(game, 'right', () => awake(game, 'plate')[0]!.state === 'active');
  expect(playUntil(game, '-', () => !isRed(game))).toBe(60);

  const trodden = await begin(floor('@....p.w'), LEGEND);
  playUntil(trodden, '-', () => isRed(trodden));
  playUntil(trodden, '-', () => !isRed(trodden));
});

test.each([
  ['the hero', '..@Z....', 'right'],
  ['an enemy', '@..Z.w..', '-'],
])('a gate waits to shut until %s has left it', async (_who, row, buttons) => {
  const game = await begin(floor(row), LEGEND);
  const body = () => awake(game, 'walker')[0] ?? game.world.hero;
  playUntil(game, buttons, () => Math.abs(body().x - 48) < 4);
  setChannel(game.scene, 'red', true);
  expect(isSolid(game, 3)).toBe(false);
  playUntil(game, buttons, () => isSolid(game, 3));
  expect(overlapsSolid(game.scene, body())).toBe(false);
});

test('lifts, cannons, doors and goals wait for their channel', async () => {
  const waitsFor = 'red';
  const game = await begin(floor('@D.W..L..c'), {
    D: ['door', { waitsFor, target: { level: 'sketch' } }],
    W: ['goal', { waitsFor }],
    L: ['lift', { waitsFor }],
    c: ['cannon', { waitsFor, interval: 0.5, speed: 0 }],
  });
  expect(told(play(game, 'right+up*45 left*30 -*40'))).toEqual([]);
  expect(awake(game, 'lift')[0]!.x).toBe(96);
  setChannel(game.scene, 'red', true);
  Object.assign(game.world.hero, { x: 16, vx: 0 });
  expect(told(play(game, 'up*1 -*60 right*60'))).toEqual(expect.arrayContaining(['shoot', 'door', 'win']));
  expect(awake(game, 'lift')[0]!.x).toBeGreaterThan(96);
});

describe('a channel is turned on by', () => {
  test.each([
    ['a region', '@..R', {}, 'enter'],
    ['a count of coins', '@oo.o.c', { c: ['counter', { needs: 3 }] }, 'collect:coin collect:coin collect:coin'],
    [
      'a count of gems',
      '@o.g.g.c',
      { g: ['gem'], c: ['counter', { needs: 2, counts: 'gems' }] },
      'collect:coin collect:gem collect:gem',
    ],
  ] satisfies [string, string, Legend, string][])('%s', async (_name, row, legend, before) => {
    const game = await begin(floor(row), { ...LEGEND, ...legend });
    expect(told(play(game, 'right*120')).join(' ')).toMatch(new RegExp(`^${before} channel:red`));
  });

  test('the defeat of an enemy, though it be in a pit', async () => {
    const game = await begin('@....e\n###.##', { e: ['walker', { turnsOn: 'red' }] });
    playUntil(game, '-', () => isRed(game));
    expect(awake(game, 'walker')).toEqual([]);
  });

  test('the last of the enemies in a room, whatever lives outside it', async () => {
    const room: Legend = { r: ['room', { turnsOn: 'red', width: 9, height: 1 }] };
    const game = await begin('r@...w..w#.w#\n###.#########', room);
    playUntil(game, '-', () => isRed(game));
    expect(awake(game, 'walker')).toHaveLength(1);
  });
});

describe('in a whole game', () => {
  async function playing(project: Project) {
    const game = await Game.create(project, 'whole');
    playUntil(game, 'jump', () => game.phase === 'playing');
    return game;
  }

  function dieAndReturn(game: Game) {
    playUntil(game, 'right', 'die');
    playUntil(game, '-', () => game.outcome === 'running' && game.phase === 'playing');
  }

  test('a lost life keeps what was done before the checkpoint, and undoes the rest', async () => {
    const game = await playing(sketchProject(floor('@aaAC..A.R.^'), LEGEND));
    dieAndReturn(game);
    expect(game.world.mechanisms).toMatchObject({ keys: ['red'], on: [] });
    expect([isSolid(game, 3), isSolid(game, 7), awake(game, 'key').length]).toEqual([false, true, 0]);
  });

  test('coming back to the checkpoint saves what was done since', async () => {
    const game = await playing(sketchProject(floor('a..C@...^'), LEGEND));
    playUntil(game, 'left', 'collect');
    dieAndReturn(game);
    expect(game.world.mechanisms.keys).toEqual(['red']);
  });

  test('a room starts again as it was when he came in', async () => {
    const room: Legend = { r: ['room', { width: 6, height: 5 }] };
    const game = await playing(sketchProject(floor('r@a...r..A.^'), { ...LEGEND, ...room }));
    dieAndReturn(game);
    expect([game.world.mechanisms.keys, isSolid(game, 9)]).toEqual([['red'], true]);
    expect(game.world.hero.x).toBeGreaterThan(5 * 16);
  });

  test('keys, locks and channels go through doors and back, and a goal clears them', async () => {
    const door = (level: string, entity?: string): Legend => ({ D: ['door', { target: { level, entity } }] });
    const home = sketchLevel(floor('@aA.D.A.G'), { ...LEGEND, ...door('cellar') });
    const cellar = sketchLevel(
      floor('@aR.D'),
      { ...LEGEND, ...door('sketch', 'D:4,4') },
      { id: 'cellar', bonus: true },
    );
    const next = sketchLevel(floor('@.S'), LEGEND, { id: 'next' });
    const game = await playing({ ...sketchProject('.'), levels: [home, cellar, next] });
    const levelId = () => game.scene.compiled.level.id;
    playUntil(game, 'right+up', () => levelId() === 'cellar');
    play(game, '-*1');
    playUntil(game, 'right+up', () => levelId() === 'sketch');
    expect([isSolid(game, 2), isRed(game), game.world.mechanisms.keys]).toEqual([false, true, ['red']]);
    playUntil(game, 'right', () => levelId() === 'next');
    expect([isSolid(game, 2), isRed(game)]).toEqual([true, false]);
  });
});

test('in play, an edit moves a gate, rewires it, and never shuts it on the hero; a snapshot undoes play', async () => {
  const game = await begin(floor('@R...S....'), LEGEND);
  const start = game.snapshot();
  play(game, 'right*20 left*10 -*30');
  game.restore(start);
  expect([isRed(game), isSolid(game, 5)]).toEqual([false, true]);
  play(game, 'right*20 -*40');
  const edit = (changes: Partial<Placement>) => {
    const level = updateEntities(game.project.levels[0]!, new Set(['S:5,4']), (gate) => ({ ...gate, ...changes }));
    return game.edit({ ...game.project, levels: [level] });
  };
  expect(isSolid(game, 5)).toBe(false);
  await edit({ fields: { channel: 'blue' } });
  expect(isSolid(game, 5)).toBe(true);
  await edit({ x: 8 * 16 });
  expect([isSolid(game, 5), isSolid(game, 8)]).toEqual([false, true]);
  await edit({ x: game.world.hero.x });
  play(game, '-*1');
  expect(overlapsSolid(game.scene, game.world.hero)).toBe(false);
});
