import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../engine/testing/random-play';
import { sketchProject } from '../../engine/testing/sketch';
import { CELL } from '../../model/geometry';
import type { Project } from '../../model/project';
import { abilityTrial } from '../solver/testing/ability-trials';
import { gap } from '../solver/testing/trials';
import { MOST_SLACK, SlackPreview, analyse, summariseSlack } from '.';
import { countTakeOffs, gameAfter, ticksOf } from './testing/exhaustive';

const report = (project: Project) => analyse(project, project.levels[0]!.id, { seconds: 1000 });
const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

test.each([
  [7, 23],
  [9, 12],
  [10, 7],
])('at a full run, a gap of %i cells has %i ticks of slack', async (cells, slack) => {
  const { jumps } = await report(sketchProject(gap(cells)));
  expect(jumps).toMatchObject([{ kind: 'jump' }]);
  // Where a tick falls within a cell decides whether one more fits.
  expect(Math.abs(jumps[0]!.slack - slack)).toBeLessThanOrEqual(1);
  const { from, to } = jumps[0]!.window;
  expect((to.x - from.x) / (jumps[0]!.slack - 1)).toBeCloseTo(3, 0);
  expect(to.x).toBeGreaterThan(20 * CELL);
});

test('slack equals a count of the take-off ticks that work, within 2', async () => {
  const shape = fc.record({ runUp: whole(3, 12), pit: whole(3, 7), rise: whole(-3, 3), roof: whole(5, 9) });
  const property = fc.asyncProperty(shape, async ({ runUp, pit, rise, roof }) => {
    const rows = Array.from({ length: 14 }, (_, y) => {
      const near = y >= 10 ? '#'.repeat(runUp) : (y === 9 ? '@' : '').padEnd(runUp, '.');
      const far = y >= 10 - rise ? '#'.repeat(14) : (y === 9 - rise ? 'G' : '').padStart(14, '.');
      return y === 9 - roof ? '#'.repeat(runUp + pit) + far : near + '.'.repeat(pit) + far;
    });
    const project = sketchProject(rows.join('\n'));
    const { verdict, jumps, inputs } = await analyse(project, 'sketch', { seconds: 1000 });
    fc.pre(verdict === 'solved' && jumps.length === 1);
    const count = await countTakeOffs(
      project,
      ticksOf(inputs),
      jumps[0]!.tick,
      (10 - Math.min(rise, 0)) * CELL,
      ({ world }) => world.hero.x > runUp * CELL,
    );
    expect(Math.abs(jumps[0]!.slack - count)).toBeLessThanOrEqual(2);
  });
  await fc.assert(property, runs(1));
});

test('the kindest route takes the stepping stones, and the long way round', async () => {
  const stones = `.@${'.'.repeat(35)}G\n${'#'.repeat(20)}....##....${'#'.repeat(8)}`;
  const around = `
    ..............HHHHHHHHHHHHHHHHHHHH......
    ${'..............H.........................\n'.repeat(9)}.@............H.......................G.
    ####################..........##########`;
  for (const picture of [stones, around]) {
    const project = sketchProject(picture);
    const { slack, inputs } = await report(project);
    expect(slack!.least).toBeGreaterThanOrEqual(25);
    expect((await gameAfter(project, ticksOf(inputs))).outcome).toBe('won');
  }
});

test('a level that needs no jump has none, even if its stored route hops', async () => {
  const { jumps, slack } = await analyse(sketchProject(gap(0)), 'sketch', {
    seconds: 1000,
    lastRoute: 'right*30 right+jump*9 right*400',
  });
  expect({ jumps, slack }).toEqual({ jumps: [], slack: { least: MOST_SLACK, typical: MOST_SLACK } });
});

test.each(['dash', 'airJump', 'wallJump'] as const)('measures the presses of %s', async (name) => {
  const { jumps } = await report(abilityTrial(name, [name]));
  expect(jumps.map(({ kind }) => kind)).toContain(name);
  expect(Math.min(...jumps.map(({ slack }) => slack))).toBeGreaterThan(8);
});

test('a wider gap has less slack with a glide too, and a dash that is not needed is not counted', async () => {
  const leastOf = async (cells: number) =>
    (await report({ ...sketchProject(gap(cells)), abilities: ['glide'] })).slack!.least;
  expect(await leastOf(20)).toBeLessThan(await leastOf(18));
  const { jumps } = await report({ ...sketchProject(gap(3)), abilities: ['dash'] });
  expect(jumps).toHaveLength(1);
});

test('measures the jumps onto a lift and off it', async () => {
  const picture = `.@..........................G\n#####..L...............######`;
  const { jumps, traps } = await report(sketchProject(picture, { L: ['lift', { path: [[176, 0]] }] }));
  expect(traps).toEqual([]);
  expect(jumps.length).toBeGreaterThan(0);
  expect(Math.min(...jumps.map(({ slack }) => slack))).toBeGreaterThanOrEqual(20);
});

test("a level's figures are those of its tightest jumps", () => {
  expect(summariseSlack([40, 10, 50, 22].map((slack) => ({ slack })))).toEqual({ least: 10, typical: 24 });
});

test('the preview follows a gap as it is widened and filled, and leaves far jumps alone', async () => {
  const withGap = (cells: number) =>
    sketchProject(
      `.@${'.'.repeat(67)}G\n${'#'.repeat(20)}${'.'.repeat(cells)}${'#'.repeat(35 - cells)}....${'#'.repeat(11)}`,
    );
  const project = withGap(7);
  const known = await report(project);
  const preview = await SlackPreview.create(project, 'sketch', known);
  const slacksWith = async (cells: number) => {
    const edited = { ...project, levels: [{ ...project.levels[0]!, layers: withGap(cells).levels[0]!.layers }] };
    const jumps = await preview.after(edited, { x: 20 * CELL, y: CELL, width: 13 * CELL, height: CELL });
    expect(jumps.pop()).toBe(known.jumps.at(-1));
    return jumps.map(({ slack }) => slack);
  };
  expect([await slacksWith(10), await slacksWith(13), await slacksWith(0), await slacksWith(7)]).toEqual([
    [7],
    [0],
    [],
    [23],
  ]);
});

test('a pit that is dug beyond a landing leaves the jump to it as it was', async () => {
  const withPit = (cells: number) =>
    sketchProject(
      `.@${'.'.repeat(67)}G\n${'#'.repeat(20)}.......${'#'.repeat(10)}${'.'.repeat(cells)}${'#'.repeat(33 - cells)}`,
    );
  const project = withPit(0);
  const known = await report(project);
  const preview = await SlackPreview.create(project, 'sketch', known);
  const edited = { ...project, levels: [{ ...project.levels[0]!, layers: withPit(3).levels[0]!.layers }] };
  const jumps = await preview.after(edited, { x: 30 * CELL, y: CELL, width: 10 * CELL, height: CELL });
  expect(jumps.map(({ slack }) => slack)).toEqual([known.jumps[0]!.slack]);
});
