import { clamp } from '../../model/geometry';
import { parseInputs, type Buttons, type Hold } from '../../model/inputs';
import { findLevel } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { Game } from '../../runtime/game';
import { Budget, type StopCause } from './budget';
import { StateCache } from './search/state-cache';
import type { Solution, SolveOptions, Verdict } from './solution';
import { SolveRun, playRoute } from './solve-run';

export type { Progress, Reach, Solution, SolveOptions, Verdict } from './solution';

/** The name under which a route is kept as a replay. */
export const ROUTE_NAME = 'Solver route';

const STOP_REASONS: Record<StopCause, string> = {
  time: 'The time ran out before a route was found.',
  states: 'The limit of states was reached before a route was found.',
  cancelled: 'The search was cancelled.',
};
const UNREPEATABLE = 'A route was found, but it did not win when it was played again.';

/** Text that is no inputs gives an empty route. */
function readRoute(text: string): Hold[] {
  try {
    return parseInputs(text);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** The inputs worth trying before a search: the caller's, the route that was kept, and every other stored win. */
function knownRoutes({ replays }: Level, lastRoute: string | undefined): Hold[][] {
  const wins = replays.filter(({ outcome, from }) => outcome === 'won' && !from);
  const kept = wins.filter(({ name }) => name === ROUTE_NAME);
  const texts = new Set([lastRoute ?? '', ...[...kept, ...wins].map(({ inputs }) => inputs)]);
  return [...texts].map(readRoute).filter((route) => route.length > 0);
}

/** Looks for inputs that win a level from its start with a small hero, by stepping the real game. */
export async function solve(project: Project, levelId: string, options: SolveOptions): Promise<Solution> {
  const level = findLevel(project, levelId);
  if (!level) throw new Refusal(`There is no level with the id "${levelId}".`);
  // The budget comes first, so that the time to load a script's VM counts.
  const budget: Budget = new Budget(options, () => {
    const { movesTried, leastEstimate, estimateAtStart } = run.findings;
    return { states: movesTried, part: clamp(1 - leastEstimate / Math.max(estimateAtStart, 1), 0, 1) };
  });
  const { onTick } = options;
  const cache = new StateCache(await Game.create(project, { level: levelId }), onTick);
  const run = new SolveRun(project, level, cache);

  /** A route counts only once it has won without any snapshot's help. Undefined if that was cancelled. */
  const checkInFreshGame = async (route: readonly Hold[]): Promise<Verdict | undefined> => {
    const fresh = await Game.create(project, { level: levelId });
    const step = (buttons: Buttons): void => {
      onTick?.();
      fresh.step(buttons);
    };
    const played = await budget.drive(playRoute(fresh, route, step), { mayOverrun: true });
    const verdict = played && (run.rule.isSolvedBy(fresh) ? run.solved(fresh, played) : run.unknown(UNREPEATABLE));
    fresh.close();
    return verdict;
  };

  const found = await budget.drive(run.decide(knownRoutes(level, options.lastRoute)));
  const checked = Array.isArray(found) ? await checkInFreshGame(found) : found;
  const stopped = (cause: StopCause): Verdict =>
    cause === 'cancelled' ? run.unknown(STOP_REASONS[cause]) : run.stuck(STOP_REASONS[cause]);
  const verdict = checked ?? run.proof ?? stopped(budget.stopCause!);
  if (options.explores && verdict.verdict !== 'unknown') await budget.drive(run.explore());
  cache.game.close();
  return { ...run.withOtherWin(verdict), ...(options.explores && { reach: cache.coverage.toReach() }), ms: budget.ms };
}
