import { expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { TUNING_PRESETS, resolveTuning } from '../model/tuning';
import { jumpShapeOf, tuningForShape } from './jump-shape';

const project = sketchProject('.');

test.each(Object.entries(TUNING_PRESETS))(
  'from the %s tuning, a jump gets the shape that is asked for',
  (_, preset) => {
    const tuning = resolveTuning(preset);
    for (const [height, seconds] of [
      [4, 0.4],
      [2, 0.25],
      [9.5, 0.8],
      [3, 1],
    ] as const) {
      const got = jumpShapeOf(project, { ...tuning, ...tuningForShape(project, tuning, { height, seconds }) });
      expect(Math.abs(got.height - height), `${height} cells`).toBeLessThan(0.05);
      expect(got.seconds).toBeCloseTo(seconds, 5);
    }
  },
);

test('a hero who cannot jump can be given a jump, and an impossible one stays within the ranges', () => {
  const grounded = resolveTuning({ jumpSpeed: 0 });
  const values = tuningForShape(project, grounded, { height: 4, seconds: 0.4 });
  expect(jumpShapeOf(project, { ...grounded, ...values }).height).toBeCloseTo(4, 1);
  expect(tuningForShape(project, resolveTuning(), { height: 20, seconds: 0.1 })).toMatchObject({ gravity: 10_000 });
});
