import type { Project } from '../../../model/project';
import { solve, type SolveOptions } from '..';
import { proveUnreachable } from '../proof';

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
  const work = proveUnreachable(project, project.levels[0]!);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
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
