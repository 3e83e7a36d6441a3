import { formatInputs } from '../../model/inputs';
import { findLevel } from '../../model/lookup';
import type { Project } from '../../model/project';
import { hasWayToEnding, worldOf } from '../../model/world';
import { Game } from '../../runtime/game';
import { describeFailure } from '../../script/sandbox';
import { playGame } from '../game-replays';
import { ROUTE_NAME, type SolveOptions } from '../solver';
import { Budget } from '../solver/budget';
import type { Work } from '../work';
import { Planner } from './planner';

export interface GameSolution {
  /** Only a game whose links lead to no ending is `unreachable`. */
  readonly verdict: 'solved' | 'unreachable' | 'unknown';
  /** From the title to the ending, as a fresh game has played them. Or else as far as the search got. */
  readonly inputs: string;
  /** The names of the levels that the inputs win, in that order. */
  readonly levels: readonly string[];
  readonly reason?: string;
  readonly ms: number;
}

const NO_ENDING = 'No goal that the hero can come to leads to the ending.';
const STOPPED = {
  time: 'The time ran out.',
  states: 'The limit of states was reached.',
  cancelled: 'The search was cancelled.',
};

/** The stored play that still comes to the ending, if there is one. The route that was kept is tried first. */
function* storedWin(game: Game): Work<string | undefined> {
  const wins = (game.project.replays ?? []).filter(({ outcome }) => outcome === 'won');
  for (const { inputs } of [...wins.filter(({ name }) => name === ROUTE_NAME), ...wins]) {
    const run = yield* playGame(game, inputs);
    if (run.outcome === 'won' && !run.failure) return run.inputs;
  }
  return undefined;
}

/** Looks for inputs that play a game from its title to its ending. */
export async function solveGame(project: Project, options: SolveOptions): Promise<GameSolution> {
  const budget: Budget = new Budget(options, () => ({
    states: planner.moves,
    part: Math.min(1, planner.levelsWon / worldOf(project).stops.length),
  }));
  if (!hasWayToEnding(project))
    return { verdict: 'unreachable', reason: NO_ENDING, inputs: '', levels: [], ms: budget.ms };
  const planner = new Planner(await Game.create(project, 'whole'), options.onTick);
  const fresh = await Game.create(project, 'whole');
  function* watched<Result>(work: Work<Result>): Work<Result> {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      options.onTick?.();
      yield;
    }
  }

  const stored = await budget.drive(watched(storedWin(fresh)));
  const isFound = stored !== undefined || (await budget.drive(planner.run()));
  const { stopCause } = budget;
  const inputs = stored ?? formatInputs(planner.bestRoute);
  const run = await budget.drive(watched(playGame(fresh, inputs)), { mayOverrun: true });
  const levels = run ? fresh.progress.won.map((id) => findLevel(project, id)!.name) : [];
  if (run?.outcome === 'won' && !run.failure) return { verdict: 'solved', inputs, levels, ms: budget.ms };

  const sentences = [
    run?.failure && describeFailure(run.failure),
    isFound && run && 'A route was found, but it did not win when it was played again.',
    !isFound && (stopCause ? STOPPED[stopCause] : 'Nothing is left to try.'),
    planner.obstacle && `No route was found to ${planner.obstacle.text}.`,
  ];
  return {
    verdict: 'unknown',
    reason: sentences.filter(Boolean).join(' ') || STOPPED.cancelled,
    inputs,
    levels,
    ms: budget.ms,
  };
}
