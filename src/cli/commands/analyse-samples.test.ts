import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../model/file/read';
import type { LevelReport } from '../../playtest/analysis';
import { testFolder } from '../testing/test-folder';

// This goes through the command line, whose built workers step the game faster than modules under Vitest do.

/** In ticks. A level may be this much looser than the one before, since each jump is only measured to within 2. */
const ALLOWANCE = 3;
/** The last level has at most this part of the first one's slack. */
const LAST_TO_FIRST = 0.75;
const SECONDS = 600;

const playedLevels = (file: string) => readProject(readFileSync(file, 'utf8')).levels.filter(({ hero }) => hero);

test.each(['levels/meadow.json', 'levels/summit.json', 'levels/isles.json'])(
  '%s has no trap that is not marked and nothing out of reach, and its slack tightens from its first level to its last',
  async (file) => {
    const { coyote } = testFolder();
    const slacks: number[] = [];
    for (const { name, bonus } of playedLevels(file)) {
      const { out } = await coyote('analyse', file, '--level', name, '--json', '--seconds', String(SECONDS));
      const { verdict, traps, unfinished, slack, missed } = JSON.parse(out) as LevelReport;
      expect({ verdict, traps, unfinished }, name).toEqual({ verdict: 'solved', traps: [], unfinished: [] });
      expect(missed, name).toEqual([]);
      if (!bonus) slacks.push(slack!.typical);
    }

    const loosenings = slacks.slice(1).map((slack, index) => slack - slacks[index]!);
    const told = `The typical slacks are ${slacks.join(', ')}`;
    expect(Math.max(...loosenings), told).toBeLessThanOrEqual(ALLOWANCE);
    expect(slacks.at(-1)! / slacks[0]!, told).toBeLessThanOrEqual(LAST_TO_FIRST);
  },
  SECONDS * 1000,
);
