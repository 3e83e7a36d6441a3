import { expect, test } from 'vitest';
import { withOwnEnemy, type OwnEnemy } from '../../engine/testing/own-enemy';
import { findProblems } from '../problems';
import { gap, prove, solveWithin } from './testing/trials';

const ARENA = `
  ########################
  ...................g....
  ........................
  ........................
  ........................
  ........................
  ........................
  ........................
  .@..........x.........G.
  ########################`;

function arena({ traits, fields, ...rest }: OwnEnemy) {
  const project = withOwnEnemy(ARENA, {
    traits: ['health', 'walks', 'falls', ...traits],
    fields: { turnsOn: 'red', ...fields },
    legend: { g: ['gate', { channel: 'red', height: 8 }] },
    ...rest,
  });
  const [level] = project.levels;
  const entities = level!.entities.map((entity) => (entity.type === 'gate' ? { ...entity, y: 16 } : entity));
  return { ...project, levels: [{ ...level!, entities }] };
}

test.each<[string, OwnEnemy]>([
  ['stomps', { traits: ['stompable'] }],
  [
    'stomps, while it chases, leaps and shoots',
    {
      traits: ['stompable', 'chases', 'leaps', 'aims'],
      fields: { interval: 2 },
      phases: [{ at: 1, fields: { speed: 70, shots: 3 } }],
    },
  ],
  ['stomps, between which it guards itself', { traits: ['stompable'], fields: { healthBar: 'boss' } }],
  ['dashes', { traits: [], fields: { hurtByDash: true }, settings: { abilities: ['dash'] } }],
  ['pounds', { traits: ['sturdy'], settings: { abilities: ['pound'] } }],
])('a three-hit boss whose defeat opens a gate is beaten by %s', async (_, enemy) => {
  expect((await solveWithin(arena(enemy), 20_000)).verdict).toBe('solved');
});

test('a boss that nothing here can hurt is not beaten', async () => {
  expect((await solveWithin(arena({ traits: ['sturdy'] }), 1500)).verdict).not.toBe('solved');
});

test('a level with no goal is won by its boss', async () => {
  const project = withOwnEnemy(ARENA.replace(/[gG]/g, '.'), { traits: ['health', 'stompable', 'winsLevel'] });
  expect(findProblems(project)).toEqual([]);
  expect((await solveWithin(project, 20_000)).verdict).toBe('solved');
});

test('the proof stands beside a plain enemy with hit points, but claims nothing once it has phases', () => {
  const picture = gap(40).replace('.@..', '.@.x');
  const traits = ['health', 'stompable', 'walks', 'falls', 'leaps'] as const;
  expect(prove(withOwnEnemy(picture, { traits }))?.verdict).toBe('unreachable');
  expect(prove(withOwnEnemy(picture, { traits, phases: [{ at: 2, fields: { leapPower: 2000 } }] }))).toBeUndefined();
});
