import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryProject } from '../testing/arbitrary-project';
import { readEmbedded, writeEmbedded } from './embedded';

test('an exported page gets the whole project, but for what only the editor uses', () => {
  const property = fc.property(arbitraryProject, (project) => {
    const levels = project.levels.map((level) => ({ ...level, replays: [] }));
    expect(readEmbedded(writeEmbedded(project))).toEqual({ ...project, terrains: [], stamps: [], levels });
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
