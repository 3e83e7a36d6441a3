import type { Project } from '../../../model/project';
import { Game } from '../../../runtime/game';
import { finish } from '../../work';
import { solve, type SolveOptions } from '..';
import { proveUnreachable } from '../proof';
import { nthRound } from '../search/rounds';
import { StateCache } from '../search/state-cache';
import { SolveRun } from '../solve-run';

/** Limited in states, so that the machine's speed does not matter. */
export function solveWithin(
  project: Project,
  states: number,
  options: Partial<SolveOptions> = {},
  level = project.levels[0]!.id,
) {
  return solve(project, level, { seconds: 1000, states, ...options });
}

/** The proof alone, for the first level. */
export function prove(project: Project) {
  return finish(proveUnreachable(project, project.levels[0]!));
}

/** One fine round of the search, which `solve` would not start on a level that it can prove impossible. */
export async function searchWithoutProof(project: Project, states: number, afterTick?: (game: Game) => void) {
  const game = await Game.create(project);
  const run = new SolveRun(project, project.levels[0]!, new StateCache(game, () => afterTick?.(game)));
  const work = run.search(nthRound(1));
  let step = work.next();
  while (!step.done && run.findings.movesTried < states) step = work.next();
  return { hasWon: step.value?.kind === 'won' };
}

/** Twenty cells of run-up, a pit, and the goal. */
export function gap(cells: number): string {
  return `.@${'.'.repeat(cells + 25)}G\n${'#'.repeat(20)}${'.'.repeat(cells)}${'#'.repeat(8)}`;
}

/** Twenty cells of run-up, a wall, and the goal. */
export function wall(cells: number): string {
  return `${`${'.'.repeat(20)}#....\n`.repeat(cells - 1)}.@${'.'.repeat(18)}#...G\n${'#'.repeat(25)}`;
}

/** Too wide to jump, but a corner to slide past keeps that from being proved. */
export const NEARLY_POSSIBLE = `#\n.\n${gap(12)}`;
