import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { keepReplay } from '../../model/edits/replays';
import { NEARLY_POSSIBLE, solveWithin } from '../../playtest/solver/testing/trials';
import { createFindings, findingsOf, noteSolution, outdate } from './findings';

test('a level with no route yet is searched again once a replay is kept for it', async () => {
  const before = sketchProject(NEARLY_POSSIBLE);
  const findings = createFindings();
  noteSolution(findings, 'sketch', await solveWithin(before, 10));
  const replay = { name: 'Mine', outcome: 'won', coins: 0, ticks: 0, inputs: 'right*9', trace: '' } as const;
  outdate(findings, before, keepReplay(before, 'sketch', replay));
  expect(findingsOf(findings.getState(), 'sketch').solution).toMatchObject({
    isStale: true,
    value: { verdict: 'unknown' },
  });
});
