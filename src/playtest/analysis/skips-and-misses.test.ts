import { expect, test } from 'vitest';
import { withOwnEnemy } from '../../engine/testing/own-enemy';
import { sketchProject, type Legend } from '../../engine/testing/sketch';
import type { Project } from '../../model/project';
import { STAGES, analyse } from '.';
import { gameAfter, ticksOf } from './testing/exhaustive';

const report = (project: Project) => analyse(project, project.levels[0]!.id, { seconds: 1000 });

const LEGEND: Legend = {
  K: ['key', { channel: 'red' }],
  L: ['lock', { channel: 'red', height: 2 }],
  S: ['switch', { channel: 'blue' }],
  T: ['gate', { channel: 'blue', height: 2 }],
  A: ['ability', { gives: 'airJump' }],
  '*': ['gem'],
};

test('a key whose lock can be jumped over can be skipped, but not one whose lock fills the passage', async () => {
  const open = sketchProject('............\n............\n.@..K...L..G\n############', LEGEND);
  const { skippable } = await report(open);
  expect(skippable).toMatchObject([{ kind: 'key', name: 'the red key', id: 'K:4,2' }]);
  const { outcome, world } = await gameAfter(open, ticksOf(skippable[0]!.inputs));
  expect([outcome, world.mechanisms.used]).toEqual(['won', []]);

  const shut = sketchProject('############\n............\n.@..K...L..G\n############', LEGEND);
  expect((await report(shut)).skippable).toEqual([]);
});

test('tells a switch and an ability that are needed from those that are not', async () => {
  const picture = `
    ##################
    ...S....##########
    .....A............
    .@......T........G
    ##################`;
  expect((await report(sketchProject(picture, LEGEND))).skippable).toMatchObject([
    { kind: 'ability', name: 'the air jump' },
  ]);
  const needed = sketchProject(`.@.A${'.'.repeat(20)}G\n########${'.'.repeat(15)}##`, LEGEND);
  expect(await report(needed)).toMatchObject({ verdict: 'solved', skippable: [] });
});

test('a boss that guards nothing can be skipped, and so can a room off the way', async () => {
  const legend: Legend = { R: ['room', { width: 6, height: 3 }], Q: ['room', { width: 12, height: 3 }] };
  const project = withOwnEnemy('..................\n..................\nR.....Q.@...x....G\n##################', {
    traits: ['health', 'stompable'],
    legend,
  });
  expect((await report(project)).skippable).toMatchObject([
    { kind: 'room', id: 'R:0,2' },
    { kind: 'boss', name: 'the foe' },
  ]);
});

test('says which coins and gems cannot be got, and which cost the win', async () => {
  const picture = `
    .....o..........
    ................
    .@.............G
    ${'###...##########\n'.repeat(9)}###...####*#####
    ###.o.##########
    ################`;
  const project = sketchProject(picture, LEGEND);
  const { missed } = await report(project);
  expect(missed).toMatchObject([
    { kind: 'coin', at: { x: 72 }, why: 'costsTheWin', proven: true },
    { kind: 'gem', why: 'neverGot', proven: true },
  ]);
  expect((await gameAfter(project, ticksOf(missed[0]!.inputs!))).world.coins).toBeGreaterThan(0);
});

test('the same level always gives the same report, and one that is cut short says so', async () => {
  const project = sketchProject('......o.......\n.@...w...w...G\n####...#######');
  const { ms, ...first } = await report(project);
  expect(await report(project)).toMatchObject(first);
  expect(first.unfinished).toEqual([]);

  const cut = await analyse(project, 'sketch', { seconds: 1e-6 });
  expect(cut).toMatchObject({ verdict: 'unknown', unfinished: STAGES });
});
