import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../engine/testing/random-play';
import { sketchLevel, sketchProject } from '../../engine/testing/sketch';
import { feetOf } from '../../engine/world';
import { contains } from '../../model/geometry';
import type { Project } from '../../model/project';
import { gap } from '../solver/testing/trials';
import { analyse, type Trap } from '.';
import { canWin, gameAfter, ticksOf } from './testing/exhaustive';
import { PLANTED_TRAPS, randomTerrain } from './testing/planted-traps';

const report = (project: Project) => analyse(project, project.levels[0]!.id, { seconds: 1000 });

/** Its inputs bring him there alive, and the exhaustive search does not win from there. */
async function expectRealTrap(project: Project, { inputs, at }: Trap) {
  const game = await gameAfter(project, ticksOf(inputs));
  const feet = feetOf(game.world.hero);
  expect([game.outcome, Math.round(feet.x), Math.round(feet.y)]).toEqual(['running', at.x, at.y]);
  expect(canWin(game)).toBe(false);
}

const well = (bottom = '###...######', side = '###...######') =>
  `.@.........G\n${`${side}\n`.repeat(10)}${bottom}\n############`;

test.each(Object.keys(PLANTED_TRAPS))('finds %s, as one trap', async (name) => {
  const property = fc.asyncProperty(PLANTED_TRAPS[name]!, async ({ project, area, expected }) => {
    const { verdict, traps } = await report(project);
    const { checkpoint, ...rest } = expected;
    expect({ verdict, traps }).toMatchObject({ verdict: 'solved', traps: [rest] });
    expect(contains(area, traps[0]!.at)).toBe(true);
    expect(traps[0]!.checkpoint !== undefined && contains(area, traps[0]!.checkpoint)).toBe(checkpoint !== undefined);
    await expectRealTrap(project, traps[0]!);
  });
  await fc.assert(property, runs(1));
});

test('on random terrain, the exhaustive search wins from no trap', async () => {
  let proven = 0;
  const property = fc.asyncProperty(randomTerrain, async (project) => {
    for (const trap of (await report(project)).traps) {
      proven += Number(trap.proven);
      await expectRealTrap(project, trap);
    }
  });
  await fc.assert(property, runs(3));
  expect(proven).toBeGreaterThan(0);
});

test('the exhaustive search does get out of a well that he can jump out of', async () => {
  const project = sketchProject(`.@.........G\n${'###...######\n'.repeat(4)}############`);
  expect(canWin(await gameAfter(project, ticksOf('right*35 -*60')))).toBe(true);
  expect((await report(project)).traps).toEqual([]);
});

test('a well has its floor as its extent, and a ladder takes the trap away', async () => {
  expect((await report(sketchProject(well()))).traps).toMatchObject([
    { extent: [{ x: 48, y: 176, width: 48, height: 16 }] },
  ]);
  expect((await report(sketchProject(well('###H..######', '###H..######')))).traps).toEqual([]);
});

test('a marker makes a trap meant, wherever in the well it is, and no other', async () => {
  const picture = `.@.........G\n${'###..##..###\n'.repeat(10)}###.m##..###\n############`;
  const { traps, meantTraps } = await report(sketchProject(picture, { m: ['trap', { width: 1, height: 1 }] }));
  expect({ traps, meantTraps }).toMatchObject({
    traps: [{ extent: [{ x: 112 }] }],
    meantTraps: [{ extent: [{ x: 48 }] }],
  });
});

test('a well with spikes in it dooms him, and a pit or a block that crumbles over one is no trap', async () => {
  expect((await report(sketchProject(well('###..^######')))).traps).toMatchObject([{ kind: 'doomed', proven: true }]);
  expect((await report(sketchProject(gap(6)))).traps).toEqual([]);
  const crumbling = `.@.........G\n${'###...######\n'.repeat(10)}###ccc######`;
  expect((await report(sketchProject(crumbling, { c: 'crumbling' }))).traps).toEqual([]);
});

test('a clock makes no trap of a slow way, and a trap that takes too long to get to is none', async () => {
  const timed = (timeLimit: number) =>
    sketchProject(
      `..G.@${'.'.repeat(40)}\n${`${'#'.repeat(41)}...#\n`.repeat(11)}${'#'.repeat(45)}`,
      {},
      { timeLimit },
    );
  expect((await report(timed(30))).traps).toMatchObject([{ kind: 'stuck' }]);
  expect((await report(timed(2))).traps).toEqual([]);
});

test('a short cut to another level is no trap', async () => {
  const project = sketchProject(well('###.D.######'), { D: ['door', { target: { level: 'next' } }] });
  const next = sketchLevel(gap(0), {}, { id: 'next', name: 'Next' });
  expect((await report({ ...project, levels: [...project.levels, next] })).traps).toEqual([]);
});

test('nothing is proven where a script runs', async () => {
  const { traps } = await report(
    sketchProject(well('###.########', '###.########'), {}, { script: 'function _update() {}' }),
  );
  expect(traps).toMatchObject([{ cause: 'place', proven: false }]);
});

test('a checkpoint after which only a big hero can win is told of', async () => {
  const picture = `
    ##############
    ##############
    #.g@...#######
    ${'#####..#######\n'.repeat(9)}#####..###..G#
    #####..###.###
    #####..###B###
    #####......###
    #####..C...###
    ##############`;
  const { traps } = await report(sketchProject(picture, { g: ['grow', { speed: 0 }], C: ['checkpoint'] }));
  expect(traps.map(({ cause }) => cause)).toEqual(['leftBehind', 'checkpoint']);
});
