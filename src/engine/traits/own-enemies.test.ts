import { describe, expect, test } from 'vitest';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { inksOf } from '../../render/colours';
import { Game } from '../../runtime/game';
import { awake, play, playUntil, watch } from '../../runtime/testing/play';
import { pixelsOf } from '../../script/testing/run';
import { withOwnEnemy, type OwnEnemy } from '../testing/own-enemy';
import { guardLeft, hitPointsLeft, strike } from './health';

const begin = (picture: string, enemy: OwnEnemy) => Game.create(withOwnEnemy(picture, enemy));
const foe = (game: Game) => awake(game, 'foe')[0]!;
const blows = (game: Game, inputs: string) => play(game, inputs).flatMap(({ blow }) => blow ?? []);
const SHAFT = '#@#\n#.#\n#.#\n#x#\n###';
const ROW = '@....x....\n##########';

describe('hit points', () => {
  test('each stomp takes one, and it is harmless while it flashes', async () => {
    const game = await begin(SHAFT, { traits: ['health', 'stompable'], fields: { recovery: 0.1 } });
    playUntil(game, '-', 'hit');
    expect([hitPointsLeft(foe(game)), foe(game).state]).toEqual([2, 'hurt']);
    expect(blows(game, '-*200')).toEqual(['stomp', 'stomp']);
    expect([foe(game), game.outcome]).toEqual([undefined, 'running']);

    const slow = await begin(SHAFT, { traits: ['health', 'stompable'], fields: { recovery: 2 } });
    playUntil(slow, '-', 'hit');
    expect(playUntil(slow, '-', 'die')).toBe(120);
  });

  test('a stomped boss guards itself for as long as the hero bounces on it, and then for its time', async () => {
    const fields = { recovery: 0.1, healthBar: 'boss', guard: 2 };
    const game = await begin(SHAFT, { traits: ['health', 'stompable'], fields });
    const bounces = play(game, '-*600').filter(({ kind }) => kind === 'stomp').length;
    expect([bounces > 10, hitPointsLeft(foe(game)), game.outcome]).toEqual([true, 2, 'running']);

    const left = await begin(ROW, { traits: ['health', 'stompable'], fields });
    const gold = () => pixelsOf(left).filter((pixel) => pixel === inksOf(left.project.palette).gold).length;
    const stompAfter = (ticks: number) => {
      play(left, `-*${ticks}`);
      strike(left.scene, foe(left), 'stomp', 1);
      return hitPointsLeft(foe(left));
    };
    const unguarded = gold();
    expect([stompAfter(1), stompAfter(125), guardLeft(foe(left))]).toEqual([2, 2, 120]);
    expect(gold()).toBeGreaterThan(unguarded + 30);
    expect(stompAfter(120)).toBe(1);
  });

  test("a boss's guard stops no shot", async () => {
    const game = await begin(ROW, { traits: ['health', 'stompable'], fields: { recovery: 0.1, healthBar: 'boss' } });
    strike(game.scene, foe(game), 'stomp', 1);
    play(game, '-*10');
    expect(guardLeft(foe(game))).toBeGreaterThan(0);
    strike(game.scene, foe(game), 'shot', 1);
    expect(hitPointsLeft(foe(game))).toBe(1);
  });

  test.each([true, false])('with hurtByShot %s, a fireball takes one or none, and is used up', async (hurtByShot) => {
    const game = await begin(ROW, { traits: ['health'], fields: { hurtByShot } });
    game.world.hero.form = 'fire';
    play(game, '-*2 run -*40');
    expect([hitPointsLeft(foe(game)), awake(game, 'fireball')]).toEqual([hurtByShot ? 2 : 3, []]);
  });

  test.each([
    ['dash', 'hurtByDash', '@..x......\n##########', '-*2 right+action right*20'],
    ['pound', 'hurtByPound', SHAFT, '-*2 down -*30'],
  ] as const)('a %s hurts a spiky one only with %s', async (ability, field, picture, inputs) => {
    for (const isHurt of [true, false]) {
      const game = await begin(picture, {
        traits: ['health'],
        fields: { [field]: isHurt },
        settings: { abilities: [ability] },
      });
      expect([blows(game, inputs), game.outcome]).toEqual(isHurt ? [[ability], 'running'] : [[], 'died']);
    }
  });

  test('a star takes one at a time', async () => {
    const game = await begin('@.x#\n####', { traits: ['health'] });
    game.world.hero.star = 600;
    expect([blows(game, 'right*60'), hitPointsLeft(foe(game))]).toEqual([['star'], 2]);
  });

  test("a boss's bar shrinks, and it flashes white", async () => {
    const game = await begin(ROW, { traits: ['health'], fields: { healthBar: 'boss' } });
    const { red, light } = inksOf(game.project.palette);
    const count = (ink: number, from = 0) =>
      pixelsOf(game)
        .subarray(from)
        .filter((pixel) => pixel === ink).length;
    const bar = () =>
      pixelsOf(game)
        .subarray(256 * 228, 256 * 229)
        .filter((pixel) => pixel === red).length;
    const before = { bar: bar(), white: count(light) };
    strike(game.scene, foe(game), 'script', 1);
    expect(count(light)).toBeGreaterThan(before.white + 50);
    expect([before.bar, bar()]).toEqual([93, 62]);
  });

  test('phases change its fields as they run down, and rewind with it', async () => {
    const phases = [
      { at: 1, fields: { speed: 90 } },
      { at: 2, fields: { speed: 60 } },
    ];
    const game = await begin(ROW, { traits: ['health', 'walks'], fields: { recovery: 0.1, facing: 'right' }, phases });
    const start = game.snapshot();
    const speedAfterHit = () => {
      strike(game.scene, foe(game), 'script', 1);
      play(game, '-*8');
      return foe(game).vx;
    };
    expect([speedAfterHit(), speedAfterHit()]).toEqual([60, 90]);
    game.restore(start);
    expect([hitPointsLeft(foe(game)), foe(game).fields.speed]).toEqual([3, 30]);
  });

  test('a file keeps phases, and is refused with the reason if one cannot work', () => {
    const project = withOwnEnemy(ROW, { traits: ['health', 'walks'], phases: [{ at: 2, fields: { speed: 61 } }] });
    const text = writeProject(project);
    expect(readProject(text).entityTypes).toEqual(project.entityTypes);
    expect(() => readProject(text.replace(/"speed": ?61/, '"sped": 61'))).toThrow('A phase cannot set "sped"');
    expect(() => readProject(text.replace(/"speed": ?61/, '"speed": -1'))).toThrow('Expected a number from 0');
    expect(() => readProject(text.replace('"health", ', ''))).toThrow('need the trait health');
  });
});

describe('a defeat', () => {
  test('scores, leaves loot, turns on a channel and wins', async () => {
    const fields = { points: 700, loot: 'fire', turnsOn: 'red' };
    const game = await begin(SHAFT, { traits: ['stompable', 'rewards', 'winsLevel'], fields });
    playUntil(game, '-', 'win');
    expect([game.world.score, awake(game, 'fire').length, game.world.mechanisms.on]).toEqual([800, 1, ['red']]);
  });

  test('in a pit counts, and its loot is left where it was placed', async () => {
    const game = await begin('@..x.\n#..##', { traits: ['walks', 'falls', 'rewards'], fields: { loot: 'key' } });
    playUntil(game, '-', () => !foe(game));
    expect(awake(game, 'key').map(({ x, width }) => x + width / 2)).toEqual([56]);
  });
});

describe('an enemy that', () => {
  test.each([
    [8, -1],
    [2, 1],
  ])('chases with a sight of %i goes %i', async (sight, way) => {
    const game = await begin(ROW, { traits: ['walks', 'falls', 'chases'], fields: { sight, facing: 'right' } });
    play(game, '-*40');
    expect(Math.sign(foe(game).vx)).toBe(way);
  });

  test('pursues flies to the hero, unless a wall is between', async () => {
    const open = await begin('.....x\n......\n@.....\n######', { traits: ['pursues'] });
    const walled = await begin('..#..x\n..#...\n@.#...\n######', { traits: ['pursues'] });
    for (const game of [open, walled]) play(game, '-*200');
    expect([open.outcome, walled.outcome, foe(walled).x]).toEqual(['died', 'running', 48]);
  });

  test('patrols keeps within its reach', async () => {
    const game = await begin(ROW, { traits: ['walks', 'falls', 'patrols'], fields: { reach: 1 } });
    const offsets = watch(game, '-*200', () => Math.round(foe(game).x - foe(game).homeX));
    expect([Math.min(...offsets), Math.max(...offsets)].map((offset) => Math.trunc(offset / 4))).toEqual([-4, 4]);
  });

  test('follows a path can face the way that it goes', async () => {
    const game = await begin(ROW, { traits: ['followsPath'], fields: { path: [[20, 0]], facesAhead: true } });
    const facings = watch(game, '-*50', () => foe(game).facing);
    expect([facings[10], facings[45]]).toEqual([1, -1]);
  });

  test('leaps crouches first, and lands nearer the hero', async () => {
    const game = await begin(ROW, { traits: ['leaps'], fields: { leapEvery: 1, facing: 'right' } });
    const states = watch(game, '-*135', () => foe(game).state);
    expect(states.filter((state, index) => state !== states[index - 1])).toEqual([
      'active',
      'crouching',
      'leaping',
      'active',
    ]);
    expect([foe(game).homeX - foe(game).x > 30, foe(game).vx]).toEqual([true, 0]);
  });

  test('slams waits for the hero, drops, and rises to its place; or breaks', async () => {
    const picture = '.....x\n......\n......\n@.....\n######';
    const game = await begin(picture, { traits: ['slams'], fields: { slamRange: 3 } });
    expect(new Set(watch(game, '-*60', () => foe(game).state))).toEqual(new Set(['active']));
    playUntil(game, 'right', () => foe(game).state === 'shaking');
    playUntil(game, 'left', 'slam');
    expect(foe(game).y).toBe(50);
    play(game, 'left*150');
    expect([foe(game).y, foe(game).state]).toEqual([2, 'active']);

    const icicle = await begin(picture, { traits: ['slams'], fields: { slamRange: 9, riseSpeed: 0 } });
    playUntil(icicle, '-', 'slam');
    expect(foe(icicle)).toBeUndefined();
  });

  test('aims hits a hero below it, and a wall shelters him', async () => {
    const enemy: OwnEnemy = { traits: ['aims'], fields: { interval: 0.5, shots: 3 } };
    const open = await begin('.....x\n......\n......\n@.....\n######', enemy);
    playUntil(open, '-', 'shoot');
    const speeds = awake(open, 'pellet').map(({ vx, vy }) => Math.round(Math.hypot(vx, vy)));
    expect(speeds).toEqual([90, 90, 90]);
    playUntil(open, '-', 'die', 70);
    const walled = await begin('..#..x\n..#...\n..#...\n@.#...\n######', enemy);
    play(walled, '-*300');
    expect(walled.outcome).toBe('running');
  });

  test('fires its own type does not fill the level', async () => {
    const game = await begin(ROW, { traits: ['aims'], fields: { interval: 0.5, shots: 12, shot: 'foe' } });
    play(game, '-*300');
    expect(awake(game, 'foe').length).toBeLessThan(44);
  });
});
