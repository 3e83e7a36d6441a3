import fc from 'fast-check';
import { sketchProject, type Legend } from '../../../engine/testing/sketch';
import { CELL, type Box } from '../../../model/geometry';
import type { Level, Project } from '../../../model/project';
import type { Trap } from '../report';

export interface Planted {
  readonly project: Project;
  /** The trap's `at` must be in here. */
  readonly area: Box;
  readonly expected: Partial<Trap>;
}

const LEGEND: Legend = {
  K: ['key', { channel: 'red' }],
  L: ['lock', { channel: 'red', width: 1, height: 2 }],
  S: ['switch', { channel: 'red' }],
  I: ['gate', { channel: 'red', inverted: true, width: 1, height: 2 }],
  C: ['checkpoint'],
};

const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

/** Solid rock, out of which a level is carved. */
class Rock {
  private readonly rows: string[][];

  constructor(width: number, height: number) {
    this.rows = Array.from({ length: height }, () => Array<string>(width).fill('#'));
  }

  fill(character: string, x: number, y: number, width = 1, height = 1) {
    for (let row = y; row < y + height; row++) this.rows[row]!.fill(character, x, x + width);
    return this;
  }

  carve(x: number, y: number, width: number, height: number) {
    return this.fill('.', x, y, width, height);
  }

  /** A passage two cells high to the goal at the right, whose floor is under that row, shut by a lock or a gate. */
  exit(barrier: string, x: number, row: number) {
    return this.carve(x, row - 1, 4, 2)
      .fill(barrier, x, row)
      .fill('G', x + 3, row);
  }

  toProject(settings: Partial<Level> = {}) {
    return sketchProject(this.rows.map((row) => row.join('')).join('\n'), LEGEND, settings);
  }
}

const cells = (x: number, y: number, width: number, height: number): Box => ({
  x: x * CELL,
  y: y * CELL,
  width: width * CELL + 1,
  height: height * CELL + 1,
});

const well = fc.record({ x: whole(4, 12), width: whole(1, 4), depth: whole(10, 13) }).map(({ x, width, depth }) => {
  const rock = new Rock(24, depth + 6).carve(1, 1, 22, 4).carve(x, 5, width, depth).fill('@', 1, 4).fill('G', 22, 4);
  const expected = { cause: 'place', kind: 'stuck', proven: true } as const;
  return { project: rock.toProject(), area: cells(x, depth + 4, width, 1), expected };
});

const wrongLock = fc.record({ hall: whole(5, 9), closet: whole(1, 3) }).map(({ hall, closet }) => {
  const left = closet + 2;
  const rock = new Rock(left + hall + 5, 5)
    .carve(left, 1, hall, 3)
    .carve(1, 2, closet + 1, 2)
    .fill('L', left - 1, 3);
  rock
    .exit('L', left + hall, 3)
    .fill('@', left + 1, 3)
    .fill('K', left + 3, 3);
  const expected = { cause: 'mechanism', culprit: 'the red lock', kind: 'stuck', proven: true } as const;
  return { project: rock.toProject(), area: cells(0, 0, left + 2, 4), expected };
});

/** A ledge with something at its far end, over a hall with the way out. */
function drop(furnish: (rock: Rock, floor: number, ledge: number) => void, barrier: string, expected: Partial<Trap>) {
  return fc.record({ ledge: whole(5, 8), depth: whole(10, 12), hall: whole(2, 4) }).map(({ ledge, depth, hall }) => {
    const floor = 4 + depth;
    const rock = new Rock(ledge + hall + 6, floor + 2).carve(1, 1, ledge, 4).carve(ledge + 1, 1, hall, floor);
    furnish(rock.exit(barrier, ledge + hall + 1, floor).fill('@', ledge - 1, 4), floor, ledge);
    return {
      project: rock.toProject(),
      area: cells(ledge + 1, floor, hall, 1),
      expected: { ...expected, proven: true },
    };
  });
}

const camera = fc.record({ key: whole(3, 4), length: whole(18, 20) }).map(({ key, length }) => {
  const rock = new Rock(length + 6, 6)
    .carve(1, 1, 9, 4)
    .carve(1, 4, length, 1)
    .exit('L', length + 1, 4)
    .fill('@', 1, 4)
    .fill('K', key, 2);
  const expected = { cause: 'camera', kind: 'stuck', proven: true } as const;
  return { project: rock.toProject({ camera: 'forward' }), area: cells(key, 4, length, 1), expected };
});

/** Small levels that can be won, each with one trap of a kind. */
export const PLANTED_TRAPS: Readonly<Record<string, fc.Arbitrary<Planted>>> = {
  'a well': well,
  'a key spent on the wrong lock': wrongLock,
  'a one-way drop past a key': drop((rock) => rock.fill('K', 1, 4), 'L', { cause: 'leftBehind' }),
  'a switch left wrong': drop((rock) => rock.fill('S', 2, 1), 'I', { cause: 'leftBehind' }),
  'a camera that will not go back': camera,
  'a checkpoint past the point of no return': drop(
    (rock, floor, ledge) => rock.fill('K', 1, 4).fill('C', ledge + 2, floor),
    'L',
    { cause: 'leftBehind', checkpoint: { x: NaN, y: NaN } },
  ),
};

/** Floors at any heights with pits between, under the open sky, so that wells and drops come about by chance. */
export const randomTerrain = fc
  .array(fc.record({ width: whole(1, 4), height: fc.oneof(whole(0, 13), whole(9, 13)) }), {
    minLength: 3,
    maxLength: 5,
  })
  .map((floors) => {
    const heights = [12, 12, ...floors.flatMap(({ width, height }) => Array<number>(width).fill(height)), 12, 12];
    const rock = new Rock(heights.length, 14);
    heights.forEach((height, x) => rock.carve(x, 0, 1, 14 - height));
    return rock
      .fill('@', 0, 1)
      .fill('G', heights.length - 1, 1)
      .toProject();
  });
