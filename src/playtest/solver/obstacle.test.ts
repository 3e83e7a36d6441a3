import { expect, test } from 'vitest';
import { sketchProject, type Legend } from '../../engine/testing/sketch';
import type { Level } from '../../model/project';
import { gap, solveWithin } from './testing/trials';

const LEGEND: Legend = {
  A: ['lock', { channel: 'red', height: 2 }],
  W: ['goal', { height: 1, waitsFor: 'green' }],
  y: ['spiker', { speed: 0 }],
};
/** With a script, nothing is proved. */
const SCRIPTED = { script: ';' };

test.each<[string, string, Partial<Level>?]>([
  ['a wall, at column 4, row 1', '#######\n@...#.G\n#######', SCRIPTED],
  ['bricks that a small hero cannot break, at column 1, row 2', '###\n#G#\n#B#\n...\n.@.\n###', SCRIPTED],
  ['a jump that is too wide or too high, at column 19, row 0', gap(14), SCRIPTED],
  ['a "red" lock that stays shut, at column 3, row 2', '######\n......\n@..A.G\n######', SCRIPTED],
  ['the goal, which waits for "green"', '@...W\n#####'],
  ['an enemy (spiker)', '########\n@...y..G\n########'],
  ['hazards', '########\n@...^..G\n########', SCRIPTED],
  ['the time limit of 1 s', `@${'.'.repeat(12)}G\n${'#'.repeat(14)}`, { ...SCRIPTED, timeLimit: 1 }],
])('what seems to be in the way: %s', async (obstacle, picture, settings) => {
  expect(await solveWithin(sketchProject(picture, LEGEND, settings), 400)).toMatchObject({
    verdict: 'unknown',
    reason: expect.stringContaining(` What seems to be in the way: ${obstacle}.`) as string,
  });
});
