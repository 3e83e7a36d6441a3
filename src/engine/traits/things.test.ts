import { describe, expect, test } from 'vitest';
import type { Fields } from '../../model/project';
import { awake, begin, feet, play, playUntil, told, watch } from '../../runtime/testing/play';
import type { Legend } from '../testing/sketch';

const BUMP = 'jump*10 -*30 ';

describe('prize blocks', () => {
  const under = (fields: Fields, above = '...') =>
    begin(`${above}\n?..\n...\n...\n@..\n###`, { '?': ['prize', fields] });

  test('one gives its count of coins, and is then spent', async () => {
    const game = await under({ count: 3 });
    play(game, BUMP.repeat(5));
    expect(game.world.coins).toBe(3);
    expect(awake(game, 'prize')[0]!.state).toBe('spent');
  });

  test.each(['grow', 'fire', 'star', 'life'])('%s rises out of one', async (contents) => {
    const game = await under({ contents });
    playUntil(game, 'jump', 'bump');
    expect(awake(game, contents)).toMatchObject([{ state: 'emerging', y: 2 }]);
    play(game, '-*24');
    expect(awake(game, contents)[0]!.state).toBe('active');
  });

  test.each([
    ['small', 'grow'],
    ['big', 'fire'],
  ] as const)('power for a %s hero is %s', async (form, type) => {
    const game = await under({ contents: 'power' });
    game.world.hero.form = form;
    playUntil(game, 'jump', 'bump');
    expect(awake(game, type)).toHaveLength(1);
  });

  test('with a wall on top, the contents drop onto the hero', async () => {
    expect(told(play(await under({ contents: 'fire' }, '#..'), BUMP))).toEqual(['jump', 'bump', 'collect:fire']);
  });

  test('a big hero does not break one that looks like a brick', async () => {
    const game = await under({ disguised: true });
    game.world.hero.form = 'big';
    expect(told(play(game, BUMP + BUMP))).toEqual(['jump', 'bump', 'collect:coin', 'jump', 'bump']);
  });

  test('he falls through a hidden one, until he has bumped it', async () => {
    const game = await begin('@\n?\n.\n.\n#', { '?': ['prize', { hidden: true }] });
    expect(told(play(game, `-*30 ${BUMP}`))).toEqual(['jump', 'bump', 'collect:coin']);
    game.world.hero.y = -10;
    play(game, '-*30');
    expect(feet(game)).toBe(16);
  });
});

test('a spring throws him higher than any jump, but not when he walks past', async () => {
  const game = await begin('@s.\n###', { s: ['spring'] });
  expect(told(play(game, 'right*60'))).toEqual([]);
  Object.assign(game.world.hero, { x: 17, y: -30 });
  playUntil(game, '-', 'spring');
  expect(2 - Math.min(...watch(game, '-*40', () => feet(game)))).toBeCloseTo(133.3, 0);
});

describe('lifts', () => {
  const lift = (path: number[][], more = {}): Legend => ({ L: ['lift', { path, speed: 60, ...more }] });

  test.each([[[60, 0]], [[0, -60]], [[0, 60]], [[36, -48]]])('one carries him to %j and back', async (point) => {
    const game = await begin(`@.......\nL${'\n.'.repeat(6)}`, lift([point]));
    play(game, '-*5');
    const { hero } = game.world;
    const platform = awake(game, 'lift')[0]!;
    const offset = hero.x - platform.x;
    for (const [ticks, x, y] of [
      [55, ...point],
      [60, 0, 0],
    ]) {
      play(game, `-*${ticks}`);
      expect(hero.x - offset).toBeCloseTo(x!);
      expect(feet(game) - 16).toBeCloseTo(y!);
    }
  });

  test('one that loops goes straight from the last point to the first', async () => {
    const game = await begin(
      'L....@\n.....#',
      lift(
        [
          [30, 0],
          [30, 40],
        ],
        { loops: true },
      ),
    );
    play(game, '-*95');
    const { x, y } = awake(game, 'lift')[0]!;
    expect([x, y].map(Math.round)).toEqual([15, 20]);
  });

  test('it carries a walker too', async () => {
    const game = await begin('x.......\nL......@\n.......#', { ...lift([[40, 0]]), x: ['walker', { speed: 0 }] });
    play(game, '-*40');
    expect(awake(game, 'walker')[0]!.x).toBeCloseTo(40);
  });

  test.each(['#', '='])('one that passes level with a floor of %s leaves those who stand on it', async (floor) => {
    const legend: Legend = { ...lift([[-160, 0]]), x: ['walker', { speed: 0 }] };
    const game = await begin(`.@.x.........\n${floor.repeat(5)}.....L..`, legend);
    const places = watch(game, '-*400', () => [game.world.hero.x, awake(game, 'walker')[0]!.x].join());
    expect(new Set(places)).toEqual(new Set(['17,49']));
  });

  test('nor does it take a hero who waits with his toes over the edge', async () => {
    const game = await begin('.@......\n##...L..', lift([[-48, 0]]));
    game.world.hero.x = 21;
    expect(new Set(watch(game, '-*200', () => game.world.hero.x))).toEqual(new Set([21]));
  });

  test.each(['S.....L..', 'L.....S..'])('nor one who stands on another platform, in %s', async (row) => {
    const start = `${'.'.repeat(row.indexOf('S') + 1)}@`;
    const way = row.startsWith('S') ? -96 : 96;
    const game = await begin(`${start}\n${row}`, { ...lift([[way, 0]]), S: ['lift', { path: [] }] });
    const { x } = game.world.hero;
    expect(new Set(watch(game, '-*400', () => game.world.hero.x))).toEqual(new Set([x]));
  });

  test('one that rises through the ground picks him up', async () => {
    const game = await begin('...\n...\n.@.\n###\nL..', lift([[0, -48]]));
    play(game, '-*48');
    expect(feet(game)).toBeCloseTo(16);
  });

  test('he jumps up through it and off it', async () => {
    const game = await begin('L..\n...\n@..\n###', lift([]));
    play(game, 'jump*60');
    expect(feet(game)).toBe(0);
    expect(told(play(game, '- jump'))).toEqual(['jump']);
  });

  test('it leaves him behind at a ceiling, unharmed', async () => {
    const game = await begin('###\n...\n@..\nL..\n###', lift([[0, -100]]));
    expect(Math.min(...watch(game, '-*90', () => game.world.hero.y))).toBeCloseTo(16);
    expect(game.world).toMatchObject({ outcome: 'running', hero: { y: 48 } });
  });
});

describe('falling platforms', () => {
  test('one holds for half a second, falls with its rider, and returns', async () => {
    const game = await begin('@...\nF..#\n....\n....\n....', { F: ['faller'] });
    const platform = awake(game, 'faller')[0]!;
    play(game, '-*30');
    expect(platform).toMatchObject({ state: 'shaking', y: 16 });
    play(game, '-*20');
    expect(feet(game)).toBeGreaterThan(30);
    expect(feet(game)).toBeCloseTo(platform.y);
    Object.assign(game.world.hero, { x: 49, y: 0, riding: 0 });
    playUntil(game, '-', () => platform.state === 'active');
    expect([game.world.tick, platform.y]).toEqual([32 + 240, 16]);
  });

  test('one that never returns is gone', async () => {
    const game = await begin('@.\nF.\n##', { F: ['faller', { returnsAfter: 0 }] });
    play(game, '-*120');
    expect(game.world).toMatchObject({ awake: [], outcome: 'running' });
  });
});

describe('goals', () => {
  test('the higher he touches the pole, the more it scores; then he slides down', async () => {
    const game = await begin(`${'.\n'.repeat(9)}@.G.\n####`, { G: ['goal'] });
    const start = game.snapshot();
    playUntil(game, 'right', 'win');
    expect(game.world.score).toBe(250);
    game.restore(start);
    playUntil(game, 'right+jump', 'win');
    expect(game.world.score).toBe(1500);
    play(game, 'left*60');
    expect([feet(game), game.outcome]).toEqual([160, 'won']);
  });

  test('no speed skips it', async () => {
    const game = await begin('@...G.........\n##############');
    game.world.hero.vx = 9000;
    expect(told(play(game, '-'))).toEqual(['win']);
  });

  test('a short one can be jumped, but not one that reaches the top', async () => {
    expect(told(play(await begin('.\n.\n@.G...\n######'), 'right+jump*60'))).toEqual(['jump']);
    expect(told(play(await begin('@.G...\n######'), 'right+jump*60'))).toEqual(['jump', 'win']);
  });
});

describe('doors and pipes', () => {
  const to = (entity: string) => ({ target: { level: 'sketch', entity } });

  test('up takes him through a door, and holding it does not bring him back', async () => {
    const game = await begin('........\n@A.#..Z.\n########', { A: ['door', to('Z:6,1')], Z: ['door', to('A:1,1')] });
    expect(told(play(game, 'right*20 up*120'))).toEqual(['door']);
    expect(game.world.hero.x).toBe(97);
    play(game, '- up*30');
    expect(game.world.hero.x).toBe(17);
  });

  test.each([
    ['down', '@.....\nP..#Z.\n######', '-*20 down*40'],
    ['up', '##....\nP..#..\n@..#Z.\n######', 'up+jump*40'],
    ['right', '......\n@P.#Z.\n######', 'right*80'],
    ['left', '......\nP.@#Z.\n######', 'left*62'],
  ])('a pipe is entered with %s', async (button, picture, inputs) => {
    const exit = `Z:4,${button === 'up' ? 2 : 1}`;
    const game = await begin(picture, { P: ['pipe', { button, ...to(exit) }], Z: ['sign'] });
    expect(told(play(game, `${inputs} -*24`))).toContain('door');
    expect(game.world.hero.x).toBeGreaterThanOrEqual(64);
  });

  test('nothing hurts him on the way in', async () => {
    const game = await begin('........\n@A.w#.Z.\n########', { A: ['door', to('Z:6,1')], Z: ['sign'] });
    game.world.hero.x = 17;
    expect(told(play(game, '-*30 up*40'))).toEqual(['door']);
  });

  test.each([{}, to('missing'), { target: { level: 'missing' } }])('a door with %j stays shut', async (fields) => {
    const game = await begin('..\n@A\n##', { A: ['door', fields] });
    expect(told(play(game, 'right*30 up*40'))).toEqual([]);
  });
});

test('a sign shows its text while he stands by it', async () => {
  const game = await begin('@.S...\n######', { S: ['sign', { text: 'Mind the gap' }] });
  const messages = watch(game, 'right*90', () => game.world.message);
  expect(messages.filter((message, tick) => message !== messages[tick - 1])).toEqual(['', 'Mind the gap', '']);
});

test('a region of any size tells when he enters and leaves', async () => {
  const game = await begin('@.R........\n###########', { R: ['region', { width: 5, height: 1 }, 'porch'] });
  playUntil(game, 'right', 'enter');
  expect(game.events[0]!.entity!.name).toBe('porch');
  playUntil(game, 'right', 'leave');
  expect(Math.floor(game.world.hero.x / 16)).toBe(7);
});
