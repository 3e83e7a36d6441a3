import { expect, test } from 'vitest';
import { FLIP_X, FLIP_Y } from '../../model/cell';
import { findSprite } from '../../model/lookup';
import { createSurface, drawSprite } from '../../render/surface';
import { drawText } from '../../render/text';
import type { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';
import { logOf, run } from '../testing/run';

function screenOf(game: Game) {
  const surface = createSurface();
  game.draw(surface, { hidden: ['hud'] });
  return surface;
}

const drawing = (code: string, inputs = '-') => run(`function _draw() { cls(); ${code} }`, inputs);

/** The screen's top-left corner, a digit a pixel. */
async function corner(code: string) {
  const { pixels } = screenOf(await drawing(code));
  return [0, 1, 2, 3].map((y) => pixels.subarray(y * 256, y * 256 + 5).join('')).join(' ');
}

test.each([
  ['cls(3)', '33333 33333 33333 33333'],
  ['pset(1.9, 2, 7); pset(-1, 1, 7); pset(256, 0, 7)', '00000 00000 07000 00000'],
  ['rect(3, 2, 0, 0, 5)', '55550 50050 55550 00000'],
  ['rectfill(-1e6, 1, 1, 1e6, 4)', '00000 44000 44000 44000'],
  ['camera(10, 20); pset(10, 20, 1); rect(12, 21, 13, 21, 2); camera(); pset(4, 3, 3)', '10000 00220 00000 00003'],
])('%s', async (code, expected) => {
  expect(await corner(code)).toBe(expected);
});

test('spr draws by name or number, flipped, at a frame or animated; a missing number draws nothing', async () => {
  const game = await drawing(
    'spr("walker", -3, 5, true, true, 1); spr(mget(5, 1), 40, 0); spr("coin", 80, 0); spr(4000, 0, 0)',
    '-*20',
  );
  const [walker, block, coin] = ['walker', 'block', 'coin'].map((name) => findSprite(game.project, name)!);
  const expected = createSurface();
  drawSprite(expected, walker!, 1, -3, 5, FLIP_X | FLIP_Y);
  drawSprite(expected, block!, 0, 40, 0);
  drawSprite(expected, coin!, Math.floor(coin!.fps / 3) % coin!.frames.length, 80, 0);
  expect(screenOf(game).pixels).toEqual(expected.pixels);
});

test('print writes at a point, or under the last text, and gives its end', async () => {
  const game = await drawing('printh(print("Hi", 20, 50, 3)); print(42); print("x", 5)');
  const expected = createSurface();
  drawText(expected, 'Hi', 20, 50, 3);
  drawText(expected, '42', 20, 60, 3);
  drawText(expected, 'x', 20, 70, 5);
  expect(screenOf(game).pixels).toEqual(expected.pixels);
  expect(game.takeLog()).toEqual(['32']);
});

test('at 30 a second the picture holds between frames, and is then drawn afresh', async () => {
  const game = await run('let x = 0; function _update() { x++ } function _draw() { pset(x, 0, 200) }');
  const marks = [1, 2, 3].map(() => {
    play(game, '-');
    return screenOf(game).pixels.indexOf(200);
  });
  expect(marks).toEqual([1, 1, 2]);
});

test('view is the top-left of the screen, and its size', async () => {
  expect(await logOf('printh(view)')).toEqual(['{"x":0,"y":-192,"width":256,"height":240}']);
});
