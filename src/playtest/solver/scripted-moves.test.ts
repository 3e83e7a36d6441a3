import { expect, test } from 'vitest';
import { ACTION, DOWN, JUMP, RUN } from '../../model/inputs';
import { hintOf } from './moves';
import { ScriptedMoves } from './scripted-moves';
import { SCRIPTED_ROOMS, scriptedRoom } from './testing/scripted-rooms';
import { prove, solveWithin } from './testing/trials';

test.each(Object.entries(SCRIPTED_ROOMS))("a script's dash and wall jump get past %s", async (_, picture) => {
  expect(prove(scriptedRoom(picture, ''))).toMatchObject({ verdict: 'unreachable' });
  expect((await solveWithin(scriptedRoom(picture), 1000)).verdict).toBe('solved');
});

test('a move on down, in a script that runs 30 times a second', async () => {
  const script = 'function _update() { if (btnp(3) && !hero.grounded) hero.vy = -420; }';
  expect((await solveWithin(scriptedRoom(SCRIPTED_ROOMS['a high ledge'], script), 1000)).verdict).toBe('solved');
});

test.each([
  ['print("hello")', 0],
  ['if (btnp("run") || btn(4, 0)) go()', RUN | JUMP],
  ['if btn"down" then go() end', DOWN],
  ['const held = [5, 6].map((each) => btn(each))', RUN | ACTION | JUMP | DOWN],
])('only the buttons that %s reads are pressed for it', (script, buttons) => {
  const moves = new ScriptedMoves(script);
  const pressed = Array.from({ length: moves.count }, (_, index) => moves.nth(index, hintOf(1, 'jump')).presses);
  expect(pressed.reduce((all, each) => all | each, 0) & (RUN | ACTION | JUMP | DOWN)).toBe(buttons);
});
