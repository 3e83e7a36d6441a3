import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../engine/testing/random-play';
import { sketchProject, type Legend } from '../../../engine/testing/sketch';
import { eachTick, parseInputs } from '../../../model/inputs';
import type { Project } from '../../../model/project';
import { Game } from '../../../runtime/game';
import { PLANTED_TRAPS } from '../../analysis/testing/planted-traps';
import { finish } from '../../work';
import { randomCourse } from '../testing/random-course';
import { solveWithin } from '../testing/trials';
import { Prover } from '.';

/** Along a play that wins, no win may be ruled out, and no place that he comes to. */
async function expectNothingRuledOut(project: Project) {
  const solution = await solveWithin(project, 600);
  if (solution.verdict !== 'solved') return false;
  const prover = new Prover(project, project.levels[0]!);
  const game = await Game.create(project);
  for (const buttons of eachTick(parseInputs(solution.inputs))) {
    const { hero } = game.world;
    if (game.ticks % 7 === 0 && !hero.transit) {
      const hasFooting = hero.grounded || hero.climbing || hero.swimming;
      if (hasFooting) expect(finish(prover.rulesOutWinFrom(game.scene))).toBe(false);
      expect(finish(prover.rulesOutWinAfter({ ...hero, y: hero.y + hero.height - 1, height: 1 }))).toBe(false);
      expect(finish(prover.rulesOutReaching(hero))).toBe(false);
    }
    game.step(buttons);
  }
  return true;
}

test('nothing on a winning play is ruled out', async () => {
  const planted = fc.oneof(...Object.values(PLANTED_TRAPS)).map(({ project }) => project);
  const property = fc.asyncProperty(fc.oneof(randomCourse, planted), async (project) => {
    fc.pre(await expectNothingRuledOut(project));
  });
  await fc.assert(property, runs(3));
});

test.each<[string, string, Legend[string], boolean]>([
  ['a lock whose key is sealed off', 'K#@...L.G', 'block', true],
  ['a lock whose key he can get to', 'K.@...L.G', 'block', false],
  ['a gate whose switch is sealed off', 'S#@...T.G', 'block', true],
  ['a gate whose switch a shell might strike', 'S#@.X.T.G', ['shellback'], false],
  ['a gate that a plate might open', 'X#@...T.G', ['plate', { channel: 'red' }], false],
  ['a gate that a defeat might open', 'X#@...T.G', ['walker', { turnsOn: 'red' }], false],
])('from the start, behind %s (%s)', async (_, row, X, isRuledOut) => {
  const red = { channel: 'red', width: 1, height: 1 };
  const legend: Legend = { X, K: ['key', red], L: ['lock', red], S: ['switch', { channel: 'red' }], T: ['gate', red] };
  const project = sketchProject(`#########\n${row}\n#########`, legend);
  const game = await Game.create(project);
  expect(finish(new Prover(project, project.levels[0]!).rulesOutWinFrom(game.scene))).toBe(isRuledOut);
});
