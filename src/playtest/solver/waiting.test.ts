import { expect, test } from 'vitest';
import { sketchProject, type Legend } from '../../engine/testing/sketch';
import { solveWithin } from './testing/trials';

const open = (cells: number) => '.'.repeat(cells);
const lift = (speed: number, x: number, y: number): Legend[string] => ['lift', { width: 2, speed, path: [[x, y]] }];

test('he waits for each of three lifts that take him up in turn', async () => {
  const rows = Array<string>(64).fill(open(20));
  rows[3] = `${open(17)}G`;
  rows[4] = `${open(17)}###`;
  rows[22] = `${open(13)}3`;
  rows[42] = `${open(8)}2`;
  rows[62] = '.@.1';
  rows[63] = '#'.repeat(20);
  const legend = { 1: lift(30, 0, -288), 2: lift(35, 0, -288), 3: lift(40, 0, -288) };
  expect((await solveWithin(sketchProject(rows.join('\n'), legend), 6000)).verdict).toBe('solved');
});

test('and of three that take him across', async () => {
  const picture = `${'.\n'.repeat(5)}@${open(51)}G\n###1${open(24)}2${open(5)}3${open(16)}###`;
  const legend = { 1: lift(40, 160, 0), 2: lift(55, -160, 0), 3: lift(70, 160, 0) };
  expect((await solveWithin(sketchProject(picture, legend), 6000)).verdict).toBe('solved');
});
