import { expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { jumpArcs, jumpReach } from './jump-arcs';

const project = sketchProject(`
  ....?.......
  ............
  ............
  ............
  ############
`);
const level = project.levels[0]!;

test("the reach is that of the reference's jumps", () => {
  expect(jumpReach(project, {}, 'standing').height * 16).toBeCloseTo(75, 1);
  const running = jumpReach(project, {}, 'running');
  expect(running.height * 16).toBeCloseTo(99.7, 1);
  expect(running.length * 16).toBeCloseTo(152.4, 0);
});

test("it follows the project's physics and the level's", () => {
  const light = jumpReach({ ...project, physics: { gravity: 500 } }, {}, 'standing');
  expect(light.height).toBeGreaterThan(6);
  expect(jumpReach(project, { gravity: 500 }, 'standing')).toEqual(light);
});

test('an arc is stopped by a block overhead, and ends on the ground', () => {
  const standing = (x: number) => jumpArcs(project, level, level.entities, { x, y: 64 })[0]!.points.map(({ y }) => y);
  expect(Math.min(...standing(72))).toBe(32);
  expect(Math.min(...standing(120))).toBeCloseTo(64 - 75);
  expect(standing(120).at(-1)).toBe(64);
});
