import { describe, expect, test } from 'vitest';
import type { TuningOverrides } from '../../model/tuning';
import { begin, feet, play, playUntil, watch } from '../../runtime/testing/play';

const OPEN = `${'.'.repeat(60)}@\n${'#'.repeat(200)}`;
const SKY = `..........@..........${'\n.'.repeat(60)}`;
const NO_DRAG = { walkDrag: 0, runDrag: 0 };

async function heroAfter(physics: TuningOverrides, inputs: string, picture = OPEN) {
  const game = await begin(picture, {}, { physics });
  play(game, inputs);
  return game.world.hero;
}

/** The greatest height in px, and the ticks in the air. */
async function flight(physics: TuningOverrides, inputs: string) {
  const game = await begin(OPEN, {}, { physics });
  const heights = watch(game, inputs, () => 16 - feet(game));
  return { height: Math.max(...heights), ticks: heights.filter((height) => height > 0).length };
}

test('top speeds hold, and speed above one is lost at its own rate', async () => {
  const physics = { ...NO_DRAG, walkSpeed: 90, runSpeed: 150, overspeedBraking: 120 };
  expect((await heroAfter(physics, 'right*60')).vx).toBe(90);
  expect((await heroAfter(physics, 'left+run*60')).vx).toBe(-150);
  expect((await heroAfter(physics, 'right+run*60 right*10')).vx).toBeCloseTo(130);
});

test('air control scales steering in the air alone', async () => {
  const physics = { ...NO_DRAG, airControl: 0.5 };
  expect((await heroAfter(physics, 'right*15', SKY)).vx).toBeCloseTo(50);
  expect((await heroAfter(physics, 'right*15')).vx).toBeCloseTo(100);
});

test('a quick turn brings him to rest sooner, and no further', async () => {
  expect((await heroAfter({ ...NO_DRAG, turnRound: 3 }, 'right*15 left*4')).vx).toBeCloseTo(20);
  expect((await heroAfter({ ...NO_DRAG, turnRound: 10 }, 'right left')).vx).toBeCloseTo(-400 / 60);
});

test('a jump cut lowers a short jump, and leaves a full one and a stomp alone', async () => {
  expect((await flight({ jumpCut: 0 }, 'jump*4 -*60')).height).toBeCloseTo(10);
  expect(await flight({ jumpCut: 0 }, 'jump*80')).toEqual(await flight({}, 'jump*80'));
  const game = await begin('.@.\n...\n#w#\n###', {}, { physics: { jumpCut: 0 } });
  playUntil(game, 'jump', 'stomp');
  play(game, '-');
  expect(game.world.hero.vy).toBe(-375);
});

test('a lighter apex lengthens only a held jump, and fall gravity shortens only the way down', async () => {
  const plain = await flight({}, 'jump*90');
  expect((await flight({ apexGravity: 0.5 }, 'jump*90')).ticks).toBeGreaterThan(plain.ticks + 3);
  expect(await flight({ apexGravity: 0.5 }, 'jump*19 -*70')).toEqual(await flight({}, 'jump*19 -*70'));
  const heavy = await flight({ fallGravity: 3 }, 'jump*90');
  expect([heavy.height, heavy.ticks < plain.ticks - 5]).toEqual([plain.height, true]);
});

test('down makes him fall faster', async () => {
  const physics = { maxFallSpeed: 200, fastFall: 1.5 };
  expect((await heroAfter(physics, 'down*30', SKY)).vy).toBe(300);
  expect((await heroAfter(physics, 'down*30 -', SKY)).vy).toBe(200);
});

test('a jump pushes him on, and jump after jump does not pile up', async () => {
  const game = await begin(
    OPEN,
    {},
    { physics: { ...NO_DRAG, walkSpeed: 90, runSpeed: 90, overspeedBraking: 0, jumpPush: 40 } },
  );
  play(game, `right*30 ${'right+jump right*25 '.repeat(5)}`);
  expect(game.world.hero.vx).toBe(130);
});

test.each([
  [0, [0, -200]],
  [1, [60, -298]],
])("with %i of a lift's speed kept, he leaves it at %j", async (liftSpeedKept, speeds) => {
  const lift = { L: ['lift', { speed: 100, path: [[300, -400]] }] satisfies [string, object] };
  const game = await begin(`@${'.'.repeat(30)}\nL`, lift, { physics: { liftSpeedKept } });
  play(game, '-*20 jump');
  expect([game.world.hero.vx, game.world.hero.vy].map(Math.round)).toEqual(speeds);
});

test('a buffer or a coyote time that is no whole number runs out', async () => {
  const game = await begin('@....\n#....\n.\n.\n.\n.\n.\n.', {}, { physics: { coyoteTime: 1.5, jumpBuffer: 1.5 } });
  playUntil(game, 'right', () => !game.world.hero.grounded);
  expect(play(game, '-*5 jump*5')).toEqual([]);
});

describe('the hitbox', () => {
  test.each([
    [14, 16, 'won'],
    [14, 20, 'running'],
    [20, 12, 'won'],
  ])('at %i by %i px leaves a way one cell high %s', async (heroWidth, smallHeight, outcome) => {
    const game = await begin('...#..\n.@...G\n######', {}, { physics: { heroWidth, smallHeight } });
    play(game, 'right*90');
    expect(game.outcome).toBe(outcome);
  });

  test('follows an edit as soon as there is room', async () => {
    const game = await begin('#@#\n###');
    await game.edit({ ...game.project, physics: { heroWidth: 24, smallHeight: 10 } });
    play(game, '-');
    expect([game.world.hero.width, game.world.hero.height, feet(game)]).toEqual([14, 10, 16]);
    play(game, 'jump*20');
    expect(game.world.hero.width).toBe(24);
  });
});
