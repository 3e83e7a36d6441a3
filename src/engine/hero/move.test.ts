import { describe, expect, test } from 'vitest';
import { Game } from '../../runtime/game';
import { begin, feet, play, playUntil, told, watch } from '../../runtime/testing/play';
import { sketchProject } from '../testing/sketch';

const FLAT = `.@${'.'.repeat(98)}\n${'#'.repeat(100)}`;

function highest(game: Game, inputs: string) {
  const floor = feet(game);
  return floor - Math.min(...watch(game, inputs, () => feet(game)));
}

/** Whether a full running jump, begun at any tick, passes the test. */
function someJump(game: Game, isDone: () => boolean) {
  for (let tick = 0; tick < 260; tick++) {
    const before = game.snapshot();
    if (watch(game, 'right+run+jump*90', isDone).includes(true)) return true;
    game.restore(before);
    play(game, 'right+run');
  }
  return false;
}

describe('running', () => {
  test.each([
    ['right', 78.4],
    ['right+run', 179.3],
  ])('%s tops out at %d px/s', async (buttons, speed) => {
    const game = await begin(FLAT);
    play(game, `${buttons}*300`);
    expect(game.world.hero.vx).toBeCloseTo(speed, 1);
  });

  test('with only run still held, he coasts 35.7 px in 27 ticks', async () => {
    const game = await begin(FLAT);
    play(game, 'right+run*300');
    const { x } = game.world.hero;
    expect(playUntil(game, 'run', () => game.world.hero.vx === 0)).toBe(27);
    expect(game.world.hero.x - x).toBeCloseTo(35.7, 1);
  });

  test('the sides of the level are walls, even above its top', async () => {
    const game = await begin('.@..\n####');
    play(game, 'left*60');
    expect(game.world.hero.x).toBe(0);
    expect(Math.max(...watch(game, 'right*40 right+jump*60', () => game.world.hero.x))).toBe(64 - 14);
  });

  test('left and right together cancel out', async () => {
    const game = await begin(FLAT);
    play(game, 'left+right*30');
    expect(game.world.hero.x).toBe(17);
  });

  test('a level overrides the project, which overrides the defaults', async () => {
    const project = sketchProject(FLAT, {}, { physics: { gravity: 500 } });
    const game = await Game.create({ ...project, physics: { gravity: 3000, jumpSpeed: 100 } });
    expect(game.scene.compiled.tuning).toMatchObject({ gravity: 500, jumpSpeed: 100, acceleration: 400 });
    expect(highest(game, 'jump*60')).toBeCloseTo(40.8, 1);
  });
});

describe('jumping', () => {
  test.each([
    ['a tap', '-', 'jump -*40', 15],
    ['a standing jump', '-', 'jump*60', 75],
    ['a running jump', 'right+run*300', 'right+run+jump*60', 99.7],
  ])('%s rises as measured', async (_, runUp, jump, height) => {
    const game = await begin(FLAT);
    play(game, runUp);
    expect(highest(game, jump)).toBeCloseTo(height, 1);
  });

  test.each([
    [10, 0, true],
    [11, 0, false],
    [11, 5, true],
    [12, 5, false],
  ])('a gap of %d cells can be crossed with a coyote time of %d: %s', async (gap, coyoteTime, isCrossed) => {
    const game = await begin(
      `@${'.'.repeat(60)}\n${'#'.repeat(30)}${'.'.repeat(gap)}${'#'.repeat(20)}`,
      {},
      { physics: { coyoteTime } },
    );
    expect(someJump(game, () => game.world.hero.grounded && game.world.hero.x > 31 * 16)).toBe(isCrossed);
  });

  test.each([
    [6, true],
    [7, false],
  ])('a wall of %d cells can be climbed: %s', async (wall, isClimbed) => {
    const rows = `${'.'.repeat(30)}####\n`.repeat(wall - 1);
    const game = await begin(`${rows}@${'.'.repeat(29)}####\n${'#'.repeat(34)}`);
    expect(someJump(game, () => game.world.hero.x > 30 * 16)).toBe(isClimbed);
  });

  test.each([
    [5, true],
    [6, false],
  ])('a jump in tick %d after the ledge works: %s', async (tick, works) => {
    const game = await begin(`@....\n#....${'\n.....'.repeat(5)}`);
    playUntil(game, 'right', () => !game.world.hero.grounded);
    // He is already one tick into his fall.
    expect(told(play(game, `right*${tick - 2} right+jump`)).includes('jump')).toBe(works);
  });

  test.each([
    [6, true],
    [7, false],
  ])('a press held for the last %d ticks of a fall is a jump: %s', async (ticks, works) => {
    const game = await begin('@\n.\n.\n.\n#');
    const fall = playUntil(game, '-', () => game.world.hero.grounded);
    game.restart();
    expect(told(play(game, `-*${fall - ticks} jump*30`)).includes('jump')).toBe(works);
  });

  test('holding jump gives one jump, and none in the air', async () => {
    const game = await begin(FLAT);
    expect(told(play(game, 'jump*200'))).toEqual(['jump']);
    expect(told(play(game, '- jump*10 - jump*5 -*80'))).toEqual(['jump']);
  });

  test.each([
    [4, 'slides past'],
    [4.5, 'bumps'],
  ])('a head that clips a corner by %d px %s', async (overlap, result) => {
    const game = await begin('..#\n...\n.@.\n###');
    game.world.hero.x = 32 - 14 + overlap;
    expect(told(play(game, 'jump*20'))).toEqual(result === 'bumps' ? ['jump', 'bump'] : ['jump']);
    expect(game.world.hero.x).toBe(result === 'bumps' ? 18 + overlap : 18);
  });

  test('a ceiling ends the thrust', async () => {
    const game = await begin('#\n.\n@\n#');
    expect(highest(game, 'jump*18')).toBe(16);
    expect(game.world.hero.grounded).toBe(true);
  });

  test('a fall is capped at 600 px/s, and a pit kills', async () => {
    const game = await begin(`@${'\n.'.repeat(30)}`);
    expect(Math.max(...watch(game, '-*50', () => game.world.hero.vy))).toBe(600);
    expect(told(play(game, '-*30'))).toEqual(['die:pit']);
  });

  test.each(['#', '=', 'H'])('placed on %s, he stands from the start', async (ground) => {
    const game = await begin(`@\n${ground}`);
    expect(game.world.hero.grounded).toBe(true);
    expect(told(play(game, 'jump'))).toEqual(['jump']);
  });

  test('started inside a wall, he stands on top of it', async () => {
    const game = await Game.create(sketchProject('.\n#\n#\n#'), { level: 'sketch', at: { x: 8, y: 50 } });
    expect(feet(game)).toBe(16);
  });
});
