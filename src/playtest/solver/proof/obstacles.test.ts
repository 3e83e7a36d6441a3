import { expect, test } from 'vitest';
import { withGroundTiles } from '../../../engine/testing/ground';
import { sketchLevel, sketchProject } from '../../../engine/testing/sketch';
import type { Level } from '../../../model/project';
import { HAZARD_TILES, OBSTACLE_LEGEND } from '../testing/obstacle-course';
import { prove, solveWithin, wall } from '../testing/trials';

const open = (cells: number) => '.'.repeat(cells);

/** Ten cells high, with the switches three cells above the floor. */
function corridor(things: string, floor = '#'.repeat(things.length)): string {
  const air = things.replace(/[^|]/g, '.').replaceAll('|', 'x');
  const switches = [...things].map((each, x) => (each === 's' ? each : air[x])).join('');
  const standing = things.replaceAll('s', '.').replaceAll('|', 'x');
  return ['#'.repeat(things.length), ...Array<string>(6).fill(air), switches, air, air, standing, floor].join('\n');
}

const course = (picture: string, settings: Partial<Level> = {}) =>
  withGroundTiles(sketchProject(picture, OBSTACLE_LEGEND, settings), HAZARD_TILES);
const bed = (tile: string, cells: number, before = '.') => corridor(`@${before}${open(18)}${tile.repeat(cells)}..G`);
const lava = (cells: number) => corridor(`@${open(21 + cells)}G`, `${'#'.repeat(20)}${'X'.repeat(cells)}###`);
const FORWARD = { camera: 'forward' } as const;
const far = open(25);

test.each<[string, string, string, Partial<Level>?]>([
  ['a wall of 7 cells', wall(7), 'past any possible jump'],
  ['a wall of 8 cells', wall(8), 'past any possible jump'],
  ['a bed of spikes', bed('^', 20), 'past hazards'],
  ['a bed of hazards that fill their cells', bed('x', 13), 'past hazards'],
  ['a floor that hurts', lava(13), 'past hazards'],
  ['a curtain of hazards', corridor('@...|...G'), 'past hazards'],
  ['a lock without a key', corridor('@.b.A.G'), '"red" lock: the level has no key for it'],
  ['a key behind its own lock', corridor('@..A.a.G'), '"red" lock: no key for it can be reached'],
  ['keys behind each other’s locks', corridor('a.C.@.A.b.G'), '"red" lock: no key for it can be reached'],
  ['two locks and one key', corridor('@.a.A..A.G'), 'more such locks than the 1 key'],
  ['a switch behind its own gate', corridor('@..S.s.G'), '"green" gate: no switch for it can be reached'],
  ['a goal behind the camera', corridor(`G${far}@${far}`), 'the camera does not go back', FORWARD],
  ['a lock that the camera passes', corridor(`G.A.@${far}a${far}`), 'the camera does not go back', FORWARD],
  ['too little time', corridor(`@${open(60)}G`), 'The time limit of 4 s is too short', { timeLimit: 4 }],
  ['too slow a camera', corridor(`@${open(60)}G`), 'too short', { timeLimit: 20, camera: 'auto', scrollSpeed: 30 }],
])('%s is unreachable', (_, picture, reason, settings) => {
  expect(prove(course(picture, settings))).toMatchObject({ reason: expect.stringContaining(reason) as string });
});

test.each<[string, string, Partial<Level>?]>([
  ['a wall of 6 cells', wall(6)],
  ['a bed of spikes that a jump clears', bed('^', 8)],
  ['a bed of spikes, with a star', bed('^', 20, '*')],
  ['a curtain of hazards, with a star', corridor('@.*.|...G')],
  ['two locks and two keys', corridor('@.a.A.a.A.G')],
  ['two locks, of which one need not be opened', corridor('A.@.a.A.G')],
  ['a lock that is still in view', corridor(`GA@a${far}`), FORWARD],
  ['just enough time', corridor(`@${open(60)}G`), { timeLimit: 6 }],
])('%s is not, and is solved', async (_, picture, settings) => {
  const project = course(picture, settings);
  expect(prove(project)).toBeUndefined();
  expect((await solveWithin(project, 20_000)).verdict).toBe('solved');
});

test('nothing is claimed where another life, or another level, could bring what is missing', () => {
  expect(prove(course(corridor(`@${open(29)}f${open(30)}G`), { timeLimit: 4 }))).toBeUndefined();
  const passed = course(corridor(`G.A.@${far}a${far}`), FORWARD);
  expect(prove({ ...passed, keepsLocks: true })).toBeUndefined();
  const locked = course(corridor('@..A.G'));
  const hub = sketchLevel(
    '@ad\n###',
    { ...OBSTACLE_LEGEND, d: ['door', { target: { level: 'sketch' } }] },
    { id: 'hub' },
  );
  expect(prove({ ...locked, levels: [...locked.levels, hub] })).toBeUndefined();
});
