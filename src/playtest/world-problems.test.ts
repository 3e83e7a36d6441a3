import { expect, test } from 'vitest';
import type { Level, Project } from '../model/project';
import { projectOf, rowLevel } from '../runtime/testing/world';
import { worldProblems } from './world-problems';

function told(levels: Level[], settings: Partial<Project> = {}) {
  return worldProblems(projectOf(levels, settings)).map(({ level, message }) => `${level}: ${message}`);
}

test('a level that is skipped, a link to a deleted level and a circle without an ending are named', () => {
  expect(told([rowLevel('one', '@E'), rowLevel('two', '@G')])).toEqual([expect.stringMatching(/^two: Nothing/)]);
  expect(told([rowLevel('one', '@S')])).toEqual([expect.stringMatching(/^one: .* no longer exists/)]);
  expect(told([rowLevel('one', '@D'), rowLevel('cellar', '@U')])).toEqual(['one: The game has no way to its ending.']);
});

test('a backdrop, a level after an unfinished one, and one that a script may warp to are not', () => {
  const bonus = rowLevel('art', '.', { bonus: true });
  expect(told([rowLevel('one', '@G'), bonus], { mapBackdrop: 'art' })).toEqual([]);
  expect(told([rowLevel('one', '@.'), rowLevel('two', '@G')])).toEqual([]);
  expect(told([rowLevel('one', '@G'), bonus], { script: 'warp(2)' })).toEqual([]);
});
