import { expect, test } from 'vitest';
import { sketchLevel, sketchProject, type Legend } from '../../engine/testing/sketch';
import { ABILITY_NAMES, type AbilityName } from '../../model/abilities';
import type { Project } from '../../model/project';
import { affectedLevels } from '../affected';
import { abilityTrial } from './testing/ability-trials';
import { gap, prove, solveWithin, wall } from './testing/trials';

const LEGEND: Legend = { '*': ['crystal'], A: ['ability', { gives: 'airJump' }] };
const withAbilities = (picture: string, ...abilities: AbilityName[]) => sketchProject(picture, LEGEND, { abilities });
const verdictOf = async (project: Project, states: number) => (await solveWithin(project, states)).verdict;

test.each(ABILITY_NAMES)('a level that needs %s is won with it, and proved impossible without', async (name) => {
  expect(await verdictOf(abilityTrial(name, [name]), 2000)).toBe('solved');
  expect(await verdictOf(abilityTrial(name, ABILITY_NAMES), 2000)).toBe('solved');
  expect(await verdictOf(abilityTrial(name, []), 2000)).toBe('unreachable');
});

test.each([
  ['airJump', wall(16)],
  ['dash', wall(18)],
  ['glide', wall(9)],
  ['pound', wall(9)],
  ['airJump', gap(26)],
  ['dash', gap(40)],
  ['glide', gap(32)],
  ['wallJump', gap(18)],
] as const)('the proof knows where %s ends (%#)', (name, picture) => {
  expect(prove(withAbilities(picture, name))?.verdict).toBe('unreachable');
});

test('it dashes from crystal to crystal, where the proof claims nothing', async () => {
  const row = `${'.'.repeat(28)}*......*......*......*`;
  expect(await verdictOf(withAbilities(`${row}\n.\n.\n${gap(34)}`, 'dash'), 5000)).toBe('solved');
});

test('it goes back for an ability that it needs', async () => {
  const picture = wall(9).replace('.@.......', 'A.......@');
  expect(await verdictOf(withAbilities(picture), 3000)).toBe('solved');
});

test('it presses action for a script that reads it', async () => {
  const script = 'function _update60() { if (btn("action") && hero.x > 100) win(); }';
  expect(await verdictOf(sketchProject(`@${'.'.repeat(9)}\n${'#'.repeat(10)}`, {}, { script }), 2000)).toBe('solved');
});

test('a level is not called unreachable if an ability from another level might win it', () => {
  const alone = sketchProject(wall(9));
  for (const other of [sketchLevel('@A', LEGEND), sketchLevel('@', {}, { script: 'grant("airJump")' })]) {
    const before = { ...alone, levels: [...alone.levels, sketchLevel('@', {}, { id: 'other' })] };
    const after = { ...before, levels: [...alone.levels, { ...other, id: 'other' }] };
    expect([prove(before)?.verdict, prove(after)]).toEqual(['unreachable', undefined]);
    expect(affectedLevels(before, after)).toContain('sketch');
  }
});
