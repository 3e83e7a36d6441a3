import { describe, expect, test } from 'vitest';
import { Monkey } from '../../editor/testing/monkey';
import { drawLevel } from '../../render/level-picture';
import { openConflicts } from '../conflicts';
import { compareProjects } from '../diff';
import { readProject } from '../file/read';
import { writeProject } from '../file/write';
import type { Level, Project } from '../project';
import { mergeVersions } from '.';
import { describeConflict } from './describe-conflict';
import { resolveAll } from './resolve';

// Two designers edit one project at random, through the real editor. `COYOTE_RUNS` and `COYOTE_SEED` run it longer or differently.

const RUNS = Number(process.env.COYOTE_RUNS ?? 8);
const FIRST_SEED = Number(process.env.COYOTE_SEED ?? 1);
const SEEDS = Array.from({ length: RUNS }, (_, index) => FIRST_SEED + index);

const saved = (project: Project) => readProject(writeProject(project));
const BASE = saved(new Monkey('base').editor.state.project);

function session(seed: string, actions: number): Project {
  const monkey = new Monkey(seed);
  for (let count = 0; count < actions; count++) monkey.act();
  monkey.editor.commit();
  return saved(monkey.editor.state.project);
}

/** In colours, so that their numbers do not count. */
function picture(project: Project, level: Level): string {
  const { pixels, width } = drawLevel(project, level);
  const codes = project.palette.map((colour) => parseInt(colour.slice(1), 16));
  return `${width} ${Uint32Array.from(pixels, (index) => codes[index]!).reduce((hash, code) => Math.imul(hash, 31) + code, 0)}`;
}

const pictures = (project: Project) => project.levels.map((level) => picture(project, level));

test(
  'any two sessions merge into a file that opens, the same whichever side is mine',
  () => {
    const kinds = new Set<string>();
    let givenUp = 0;
    for (const seed of SEEDS) {
      const mine = session(`mine ${seed}`, 20 + (seed % 4) * 40);
      const theirs = session(`theirs ${seed}`, 140 - (seed % 3) * 50);
      const story = `seed ${seed}`;
      const merged = mergeVersions(BASE, mine, theirs);
      const swapped = mergeVersions(BASE, theirs, mine);
      const text = writeProject(merged);
      expect(writeProject(readProject(text)), story).toBe(text);

      const conflicts = openConflicts(merged);
      for (const open of conflicts) {
        kinds.add(open.conflict.kind);
        expect(describeConflict(merged, open).text, story).not.toMatch(/undefined|since been deleted/);
      }
      if (conflicts.some(({ conflict }) => conflict.kind === 'values' && 'levels' in conflict.mine)) givenUp++;
      expect(openConflicts(swapped), story).toHaveLength(conflicts.length);
      if (conflicts.length === 0) expect(writeProject(swapped), story).toBe(text);

      for (const [side, otherSide] of [
        ['mine', 'theirs'],
        ['theirs', 'mine'],
      ] as const) {
        const resolved = saved(resolveAll(saved(merged), side));
        expect(openConflicts(resolved), story).toEqual([]);
        expect(pictures(saved(resolveAll(swapped, otherSide))), `${story}, ${side}`).toEqual(pictures(resolved));
      }
    }
    expect(kinds.size).toBeGreaterThan(2);
    expect(givenUp).toBe(0);
  },
  RUNS * 2000,
);

test(
  'merging with an unchanged side, or with itself, changes nothing',
  () => {
    for (const seed of SEEDS) {
      const side = session(`alone ${seed}`, 100);
      const text = writeProject(side);
      expect(writeProject(mergeVersions(BASE, side, BASE))).toBe(text);
      expect(writeProject(mergeVersions(BASE, BASE, side))).toBe(text);
      expect(writeProject(mergeVersions(BASE, side, saved(side)))).toBe(text);
      // An unchanged side is recognised at once. With a new title it takes the whole way through the merge.
      const titled = (project: Project) => ({ ...project, title: 'Another title' });
      expect(writeProject(mergeVersions(BASE, side, titled(BASE))), `seed ${seed}`).toBe(writeProject(titled(side)));
      expect(writeProject(mergeVersions(BASE, side, titled(side))), `seed ${seed}`).toBe(writeProject(titled(side)));
    }
  },
  RUNS * 2000,
);

describe('a comparison', () => {
  test(
    'tells of a change whenever a level looks different, and of none between a project and itself',
    () => {
      for (const seed of SEEDS) {
        const side = session(`compared ${seed}`, 12);
        expect(compareProjects(side, saved(side)).changes).toEqual([]);
        const { changes } = compareProjects(BASE, side);
        if (pictures(side).join() !== pictures(BASE).join()) expect(changes, `seed ${seed}`).not.toEqual([]);
      }
    },
    RUNS * 1000,
  );
});
