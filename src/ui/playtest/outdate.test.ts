import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sketchLevel, sketchProject, type Legend } from '../../engine/testing/sketch';
import { updateLevel } from '../../model/edits/levels';
import { keepReplay } from '../../model/edits/replays';
import { findSprite } from '../../model/lookup';
import type { Level, Project, Sprite } from '../../model/project';
import { painted } from '../../model/testing/small-project';
import { NEARLY_POSSIBLE, solveWithin } from '../../playtest/solver/testing/trials';
import { createFindings, findingsOf, noteSolution } from './findings';
import { outdate } from './outdate';
import { CheckedProject } from './testing/checked-project';

const WALK = { name: 'Walk', outcome: 'won', coins: 0, ticks: 0, inputs: 'right+up*90', trace: '' } as const;
const IDS = ['a', 'b', 'c'];
const HALL = '......\n@....G\n######';
const LEGEND: Legend = { D: ['door', { target: { level: 'c' } }], A: ['ability', { gives: 'airJump' }] };
const BLOCK = findSprite(sketchProject(HALL), 'block')!;

function game(script: string, first = HALL): Project {
  const levels = IDS.map((id) => sketchLevel(id === 'a' ? first : HALL, LEGEND, { id, name: id, replays: [WALK] }));
  return { ...sketchProject(HALL), script, levels, replays: [{ ...WALK, inputs: 'jump -*90 right*70' }] };
}

const withLevel = (project: Project, id: string, changes: Partial<Level>) =>
  updateLevel(project, id, (level) => ({ ...level, ...changes }));
const withBlock = (project: Project, change: (sprite: Sprite) => Partial<Sprite>): Project => ({
  ...project,
  sprites: project.sprites.map((sprite) => (sprite.id === BLOCK.id ? { ...sprite, ...change(sprite) } : sprite)),
});
const withPixel = (project: Project) =>
  withBlock(project, ({ frames }) => ({ frames: frames.with(0, frames[0]!.with(0, frames[0]![0] === 1 ? 2 : 1)) }));

async function rerunBy(project: Project, edit: (project: Project) => Project) {
  const checked = new CheckedProject(project);
  await checked.check();
  return checked.edit(edit(project)).check();
}

test('in a scripted game a painted cell reruns its own level, and a pixel, a sound or the title nothing', async () => {
  const checked = new CheckedProject(game('let ticks = 0; function _update() { ticks++; sfx(0); spr("block", 0, 0) }'));
  await checked.check('shown', 'c');
  expect(await checked.check('shown', 'c')).toEqual([]);
  expect(await checked.edit(painted(checked.project, 'c', 0, 0, BLOCK.id)).check('shown', 'c')).toEqual([
    'checkScripts c',
    'checkReplay c',
    'checkLevel c',
    'checkReport c',
  ]);
  expect(await checked.edit({ ...withPixel(checked.project), sounds: [], title: 'New' }).check('shown', 'c')).toEqual(
    [],
  );
});

test('while the pane is closed, only the level on show gets a report', async () => {
  const ran = await new CheckedProject(game('')).check('shown', 'b');
  expect(ran.filter((job) => job.startsWith('checkReport'))).toEqual(['checkReport b']);
  expect(ran.at(-1)).toBe('checkReport b');
});

test.each(['sget("block", 0, 0)', 'pget(0, 0)', 'peek(0)'])(
  'a level that calls %s depends on pixels',
  async (script) => {
    const ran = await rerunBy(withLevel(game(''), 'b', { script }), withPixel);
    expect(ran.filter((job) => job.endsWith(' a') || job.endsWith(' c'))).toEqual([]);
    expect(ran).toEqual(expect.arrayContaining(['checkScripts b', 'checkReplay b', 'checkLevel b']));
  },
);

test('a run depends on a level that a script took it to, and not on one that it might have', async () => {
  const project = withLevel(game(''), 'a', { script: 'function _update() { if (hero.x > 40) warp(3) }' });
  const ran = await rerunBy(project, (before) => painted(before, 'c', 0, 0, BLOCK.id));
  expect(ran).toEqual(expect.arrayContaining(['checkReplay a', 'checkLevel a']));
  expect(ran).not.toContain('checkScripts a');
});

const SCRIPTS = [
  '',
  'function _update() { if (hero.x > 40) warp(3) }',
  'function _update() { if (hero.x > 40) warp("b") }',
  `function _update() { if (sget("block", 0, 0) === 1) throw new Error("Red") }`,
  'function _update() { hero.secret = 1 }',
  'printh(hero.secret)',
  'grant("airJump")',
];
const anyId = fc.constantFrom(...IDS);
type Edit = (project: Project) => Project;
const named = (name: string, edit: Edit) => Object.assign(edit, { toString: () => name });
const edits = fc.oneof(
  fc
    .tuple(anyId, fc.integer({ min: 1, max: 4 }), fc.integer({ min: 0, max: 2 }), fc.constantFrom(0, BLOCK.id))
    .map((args) => named(`paint ${args.join()}`, (project) => painted(project, ...args))),
  fc
    .tuple(anyId, fc.constantFrom(...SCRIPTS))
    .map(([id, script]) => named(`script ${id} ${script}`, (project) => withLevel(project, id, { script }))),
  fc.tuple(anyId, fc.constantFrom('@.D..G', '@.A..G', '@..w.G', '@.....')).map(([id, row]) => {
    const { entities } = sketchLevel(`......\n${row}\n######`, LEGEND);
    return named(`place ${id} ${row}`, (project) => withLevel(project, id, { entities }));
  }),
  anyId.map((id) => named(`rename ${id}`, (project) => withLevel(project, id, { name: `${id}2` }))),
  anyId.map((id) => named(`bonus ${id}`, (project) => withLevel(project, id, { bonus: true }))),
  fc.constantFrom(
    named('pixel', withPixel),
    named('flags', (project) => withBlock(project, ({ flags }) => ({ flags: flags ? 0 : BLOCK.flags }))),
    named('reverse', (project) => ({ ...project, levels: project.levels.toReversed() })),
    named('delete', (project) => ({ ...project, levels: project.levels.filter(({ id }) => id !== 'c') })),
    named('map', (project) => ({ ...project, mapScreen: !project.mapScreen })),
  ),
);

/** The results that are held to be up to date. A search may begin with the last route, so only its verdict must agree. */
function resultsOf({ findings, project }: CheckedProject, only?: ReadonlyMap<string, unknown>): Map<string, unknown> {
  const results = new Map<string, unknown>();
  for (const [id, { script, replays, solution, report }] of findings.getState().levels) {
    const { verdict, traps, jumps, missed } = report?.value ?? {};
    const [replay] = replays?.values() ?? [];
    for (const [name, found, value] of [
      ['script', script, script?.value],
      ['replay', replay, replay?.value],
      ['verdict', solution, solution?.value.verdict],
      ['report', report, [verdict, traps?.length, jumps?.length, missed]],
    ] as const) {
      const key = `${id} ${name}`;
      const isAsked = only?.has(key) ?? true;
      const isStop = name === 'script' || name === 'replay' || !project.levels.find((each) => each.id === id)?.bonus;
      if (found && !found.isStale && isAsked && isStop) results.set(key, value);
    }
  }
  return results;
}

test('the results that are kept through an edit are those that a fresh check gives', { timeout: 600_000 }, async () => {
  const numRuns = Number(process.env.COYOTE_RUNS ?? 4);
  const property = fc.asyncProperty(fc.array(edits, { minLength: 2, maxLength: 5 }), edits, async (earlier, edit) => {
    const kept = new CheckedProject(earlier.reduce((project, each) => each(project), game('')));
    // A report of a scripted level takes a second, so only the longer runs make one.
    const reports = numRuns > 4 ? 'shown' : 'none';
    await kept.check(reports, 'a');
    const claimed = resultsOf(kept.edit(edit(kept.project)));
    const fresh = new CheckedProject(kept.project);
    await fresh.check(reports, 'a');
    expect(claimed).toEqual(resultsOf(fresh, claimed));
  });
  await fc.assert(property, { numRuns, seed: Number(process.env.COYOTE_SEED ?? 1), endOnFailure: true });
});

test('a level with no route yet is searched again once a replay is kept for it', async () => {
  const before = sketchProject(NEARLY_POSSIBLE);
  const findings = createFindings();
  noteSolution(findings, 'sketch', { value: await solveWithin(before, 10) });
  outdate(findings, before, keepReplay(before, 'sketch', WALK));
  expect(findingsOf(findings.getState(), 'sketch').solution).toMatchObject({
    isStale: true,
    value: { verdict: 'unknown' },
  });
});
