import { expect, test } from 'vitest';
import { sketchLevel, sketchProject, type Legend } from '../../engine/testing/sketch';
import { solve } from '.';

const tall = (type: string, channel: string, more = {}): [string, Record<string, unknown>] => [
  type,
  { channel, height: 5, ...more },
];

const LEGEND: Legend = {
  a: ['key', { channel: 'red' }],
  b: ['key', { channel: 'blue' }],
  A: tall('lock', 'red'),
  C: tall('lock', 'blue'),
  s: ['switch', { channel: 'green' }],
  t: ['switch', { channel: 'teal' }],
  S: tall('gate', 'green'),
  Z: tall('gate', 'green', { inverted: true }),
  T: tall('gate', 'teal'),
  p: ['plate', { channel: 'green', lasts: 2 }],
  P: ['plate', { channel: 'green', lasts: 0 }],
  f: ['fire'],
  k: ['shellback', { speed: 0 }],
  c: ['counter', { channel: 'green', needs: 4 }],
  e: ['walker', { turnsOn: 'green' }],
  r: ['region', { turnsOn: 'green', when: 'cleared', width: 16, height: 4 }],
  R: ['region', { turnsOn: 'green', width: 1, height: 1 }],
  W: ['goal', { height: 1, waitsFor: 'green' }],
  n: ['character', { turnsOn: 'green', says: 'Go on, then.\n\n> Thank you.' }],
  N: ['character', { speaksFirst: true, says: 'A page.\n\n'.repeat(40) }],
  L: ['lift', { waitsFor: 'green', path: [[240, 0]], speed: 80 }],
};

/** Under a ceiling, with the things on the floor and the switches three cells above it. */
function corridor(floor: string, ground = '#'.repeat(floor.length)): string {
  const empty = '.'.repeat(floor.length);
  const switches = floor.replace(/[^st]/g, '.');
  return ['#'.repeat(floor.length), empty, switches, empty, empty, floor.replace(/[st]/g, '.'), ground].join('\n');
}

const far = '.'.repeat(25);

test.each([
  ['keys that lie the other way', corridor(`b..A${far}@${far}a${far}C..G`)],
  ['one key and two locks, of which the nearer is wrong', corridor(`G..A${far}@..a..A...`)],
  ['switches that must be worked in turn', corridor(`t..S${far}@..s${far}Z..s..S${far}T..G`)],
  ['a plate that holds a gate for a time', corridor(`p......S${far}G`.replace('p...', '@..p'))],
  ['a key behind a timed gate', corridor(`a.p.S.....p....@${far}A.G`)],
  ['a count of coins', corridor(`o..o${far}o.@.c${far}o..S.G`)],
  ['an enemy that must be beaten', corridor(`#....e...#${far}@${far}S.G`)],
  ['a room that must be cleared', corridor(`@.#r...w....w....w.#${far}S.G`)],
  ['a character who must be asked', corridor(`n${far}@${far}S.G`)],
  ['characters who talk at length', corridor(`@..N...N...N${far}G`)],
  ['a goal that waits for a region', corridor(`R${far}@${far}W`)],
])('the solver works out %s, with little searching', async (_name, picture) => {
  const solution = await solve(sketchProject(picture, LEGEND), 'sketch', { seconds: 60, states: 3000 });
  expect(solution).toMatchObject({ verdict: 'solved' });
});

const open = (cells: number) => '.'.repeat(cells);
const solid = (cells: number) => '#'.repeat(cells);

/** A switch at the end of a low tunnel, with spikes all along it. */
function tunnel(things: string): string {
  const floor = `#s^^^^^^${things}S.G`;
  const roof = solid(8).padEnd(floor.length, '.');
  return [solid(floor.length), '.', '.', roof, roof, floor, solid(floor.length)].join('\n');
}

test.each([
  ['a lift that waits for a switch', corridor(`s${far}@.${open(18)}..G`, `${solid(28)}L${open(17)}###`)],
  ['a switch that must be shot', tunnel(`${open(10)}@${open(10)}f${open(10)}`)],
  ['a switch that a shell must strike', tunnel(`....k${open(5)}@${open(21)}`)],
  [
    'a shell that must be kicked onto a plate',
    `${corridor(`${open(10)}k${open(7)}@${open(22)}S.G`, `####.${solid(39)}`)}\n####P${solid(39)}\n${solid(44)}`,
  ],
  ['an enemy that walks over a plate while he waits at the gate', corridor(`#w${open(16)}P.#..@${open(7)}S.G`)],
])('the solver works out %s', async (_name, picture) => {
  const solution = await solve(sketchProject(picture, LEGEND), 'sketch', { seconds: 60, states: 10_000 });
  expect(solution).toMatchObject({ verdict: 'solved' });
});

test('the solver fetches a key from behind a door', async () => {
  const legend: Legend = {
    ...LEGEND,
    d: ['door', { target: { level: 'den', entity: 'D:1,5' } }],
    D: ['door', { target: { level: 'sketch', entity: 'd:3,5' } }],
  };
  const home = sketchProject(corridor(`@..d${far}A.G`), legend);
  const den = sketchLevel(corridor(`.D${far}a`), legend, { id: 'den', bonus: true });
  const solution = await solve({ ...home, levels: [...home.levels, den] }, 'sketch', { seconds: 60, states: 5000 });
  expect(solution).toMatchObject({ verdict: 'solved' });
});

test('a gate is never taken for a wall, nor for thin air, and does not keep a real wall from being proved', async () => {
  const verdictOf = async (picture: string) =>
    (await solve(sketchProject(picture, LEGEND), 'sketch', { seconds: 60, states: 300 })).verdict;
  expect(await verdictOf(corridor(`@.p${far}${far}S..G`))).toBe('unknown');
  expect(await verdictOf('..........###\n@.s.a.A.S.#G#\n#############')).toBe('unreachable');
});
