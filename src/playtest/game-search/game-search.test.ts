import { expect, test } from 'vitest';
import { sketchLevel, type Legend } from '../../engine/testing/sketch';
import { keepReplay } from '../../model/edits/replays';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import type { Level, Project } from '../../model/project';
import { WHOLE_GAME } from '../../model/replay';
import { Game } from '../../runtime/game';
import { WORLD_LEGEND, projectOf, rowLevel } from '../../runtime/testing/world';
import { playGame, testGameReplay } from '../game-replays';
import { replayOf } from '../replays';
import { solve } from '../solver';
import { finish } from '../work';
import { solveGame } from '.';

const LIMIT = { seconds: 100, states: 200_000 };

/** A wall of 7 cells to the right of the start, which takes an air jump. `left` and `right` stand on the floor. */
function walled(id: string, left: string, right: string, settings: Partial<Level> = {}): Level {
  const sky = `${'.'.repeat(12)}\n`.repeat(4);
  const wall = '........#...\n'.repeat(6);
  const legend: Legend = {
    ...WORLD_LEGEND,
    S: ['goal', { height: 1, leadsTo: { level: 'secret' } }],
    G: ['goal', { height: 1 }],
  };
  const picture = `${sky}${wall}${left}...@...#.${right}.\n${'#'.repeat(12)}`;
  return sketchLevel(picture, legend, { id, name: id, ...settings });
}

const secret = rowLevel('secret', '@.K.L.E', { bonus: true });
const backAgain = projectOf(
  [walled('one', 'G', 'S'), rowLevel('two', 'A..@..T', {}, { T: ['goal', { leadsTo: { level: 'one' } }] }), secret],
  {
    mapScreen: true,
  },
);

async function judged(project: Project, replay = project.replays![0]!) {
  return finish(testGameReplay(await Game.create(project), replay));
}

test('it goes back over the map to a secret exit that needs an ability from a later level', async () => {
  const solution = await solveGame(backAgain, LIMIT);
  expect(solution).toMatchObject({ verdict: 'solved', levels: ['one', 'secret'] });

  const run = finish(playGame(await Game.create(backAgain), solution.inputs));
  const stored = readProject(writeProject(keepReplay(backAgain, WHOLE_GAME, replayOf('All', 'whole', run))));
  expect((await judged(stored)).message).toMatch(
    /^The hero came to the ending in [\d.]+ s, with 0 gems and 0 deaths\.$/,
  );
  const without = { ...stored, levels: stored.levels.with(1, rowLevel('two', '...@..G')) };
  expect((await judged(without)).message).toMatch(/^It must come to the ending\..* left the recorded path in one at/);
});

test('without a map, it takes an ability that lies off the way before it leaves the level', async () => {
  const project = projectOf([rowLevel('one', 'A....@.G'), walled('two', '.', 'G')]);
  expect(await solveGame(project, LIMIT)).toMatchObject({ verdict: 'solved', levels: ['one', 'two'] });
  expect((await solve(project, 'two', LIMIT)).verdict).toBe('solved');
});

test('it carries a key from one level to another through doors', async () => {
  const door: Legend = { T: ['door', { target: { level: 'two' } }] };
  const one = sketchLevel('#######\n.T@.L.E\n#######', { ...WORLD_LEGEND, ...door }, { id: 'one', name: 'one' });
  expect((await solveGame(projectOf([one, rowLevel('two', 'K.@.U')]), LIMIT)).verdict).toBe('solved');
});

test('it names the way that it could not take, and knows a game without an ending', async () => {
  const stuck = await solveGame(projectOf([rowLevel('one', '@G'), walled('two', '.', 'G')]), {
    ...LIMIT,
    states: 3000,
  });
  expect(stuck).toMatchObject({ verdict: 'unknown', levels: ['one'] });
  expect(stuck.reason).toContain('No route was found to the way from two to the ending.');
  expect(
    (await solveGame({ ...backAgain, levels: backAgain.levels.with(0, walled('one', 'G', '.')) }, LIMIT)).verdict,
  ).toBe('unreachable');
});

test('it gathers the gems that a later goal waits for', async () => {
  const legend: Legend = {
    N: ['counter', { counts: 'gems', needs: 2, channel: 'red' }],
    W: ['goal', { waitsFor: 'red' }],
  };
  const levels = [rowLevel('one', '*..@.G'), rowLevel('two', '*..@.N.W', {}, legend)];
  for (const mapScreen of [false, true])
    expect((await solveGame(projectOf(levels, { mapScreen }), LIMIT)).verdict).toBe('solved');
  expect((await solve(projectOf(levels), 'two', LIMIT)).verdict).toBe('solved');
});
