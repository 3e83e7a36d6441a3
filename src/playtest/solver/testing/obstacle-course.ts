import fc from 'fast-check';
import { groundLegend, withGroundTiles, type GroundTiles } from '../../../engine/testing/ground';
import { sketchProject, type Legend } from '../../../engine/testing/sketch';
import { ABILITY_NAMES } from '../../../model/abilities';
import { CAMERA_MODES, type Project } from '../../../model/project';
import { TUNING_PRESETS } from '../../../model/tuning';

// Random courses seldom hang on a hazard, a key, the camera or the clock. These do, and lie close to what is possible.

const ROWS = 12;
const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const anyOf = <Item>(items: readonly Item[]) => fc.noBias(fc.constantFrom(...items));

/** Beside the spikes: a hazard that fills its cell, one that is solid, and one that can be collected. */
export const HAZARD_TILES: GroundTiles = {
  x: { behaviours: ['hazard'] },
  X: { behaviours: ['solid', 'hazard'] },
  c: { behaviours: ['hazard', 'coin'] },
};

export const OBSTACLE_LEGEND: Legend = {
  ...groundLegend(HAZARD_TILES),
  a: ['key', { channel: 'red' }],
  b: ['key', { channel: 'blue' }],
  A: ['lock', { channel: 'red', height: ROWS - 2 }],
  C: ['lock', { channel: 'blue', height: ROWS - 2 }],
  s: ['switch', { channel: 'green' }],
  S: ['gate', { channel: 'green', height: ROWS - 2 }],
  '*': ['star'],
  f: ['checkpoint'],
  p: ['spring'],
};

/** From the top down, under a ceiling. `things` stand on the floor, the last one lowest. */
function column(things = '', floor = '#'): string {
  return `#${things.padStart(ROWS - 2, '.')}${floor}`;
}

const columns = (count: number, each = column()): string[] => Array<string>(count).fill(each);

const bed = fc
  .tuple(whole(5, 16), anyOf([column('^'), column('x'), column('', 'X'), column('^', '='), column('c')]), whole(0, 3))
  .map(([width, each, pit]) => [...columns(pit === 0 ? 1 : 0, column('', '.')), ...columns(width, each)]);
const curtain = fc
  .tuple(anyOf([...'xxc^']), whole(0, 2 * ROWS), whole(1, 2))
  .map(([tile, hole, width]) =>
    columns(width, column(Array.from({ length: ROWS - 2 }, (_, row) => (row === hole ? '.' : tile)).join(''))),
  );
const wall = fc.tuple(whole(4, 8), anyOf([...'##X'])).map(([height, tile]) => [column(tile.repeat(height))]);
const thing = anyOf([...'aaabAAACSS*fwp', 's..', 's..']).map((each) => [column(each)]);
const keysAndLocks = fc
  .array(anyOf([...'aAA']), { minLength: 2, maxLength: 3 })
  .map((row) => [column('a'), ...row.flatMap((each) => [column(), column(each)])]);
const section = fc.tuple(fc.oneof(bed, curtain, wall, keysAndLocks, thing, thing, thing), whole(1, 9));

/** A corridor, in which the start and the goal may be anywhere. */
export const obstacleCourse: fc.Arbitrary<Project> = fc
  .record({
    sections: fc.array(section, { minLength: 1, maxLength: 5 }),
    start: fc.oneof(fc.constant(0), whole(0, 5)),
    goal: fc.oneof(fc.constant(5), whole(0, 5)),
    isMirrored: anyOf([false, false, true]),
    camera: anyOf(CAMERA_MODES),
    scrollSpeed: whole(30, 200),
    timeLimit: anyOf([0, 0, 0, 1, 2, 3, 4]),
    physics: fc.oneof(fc.constant({}), anyOf(Object.values(TUNING_PRESETS))),
    abilities: fc.oneof(
      { arbitrary: fc.constant([]), weight: 3 },
      { arbitrary: anyOf(ABILITY_NAMES).map((name) => [name]), weight: 1 },
    ),
  })
  .map(({ sections, start, goal, isMirrored, ...settings }) => {
    const parts = [...sections.map(([obstacle, runUp]) => [...columns(runUp), ...obstacle]), columns(1)];
    parts[Math.min(goal, sections.length)]!.unshift(column(), column('G'));
    parts[Math.min(start, sections.length)]!.unshift(column('@'));
    const all = isMirrored ? parts.flat().reverse() : parts.flat();
    const picture = Array.from({ length: ROWS }, (_, row) => all.map((each) => each[row]).join('')).join('\n');
    return withGroundTiles(sketchProject(picture, OBSTACLE_LEGEND, settings), HAZARD_TILES);
  });
