import type { Outcome } from '../../engine/world';
import { eachTick, type Hold } from '../../model/inputs';
import type { Project } from '../../model/project';
import { failureOf, startWatched, type LevelFailure, type Watcher } from './job';
import { LogBudget } from './log-budget';

export interface PlayRequest {
  readonly project: Project;
  readonly level: string;
  readonly holds: readonly Hold[];
  readonly traces: boolean;
}

export interface Played {
  readonly outcome: Outcome;
  readonly ticks: number;
  readonly coins: number;
  readonly hash: string;
  /** The hero's x, y, vx and vy after each tick, in a row. */
  readonly trace?: Float64Array;
  readonly failure?: LevelFailure;
}

/** Plays until the inputs end, a win, a death or a script error. It tells the log as it comes. */
export async function playInputs(request: PlayRequest, { beat, tell }: Watcher<readonly string[]>): Promise<Played> {
  const game = await startWatched(request.project, request.level, beat);
  const trace: number[] = [];
  const log = new LogBudget(tell);
  log.add(game.takeLog());
  for (const buttons of eachTick(request.holds)) {
    // On every tick, because opening another level starts the scripts afresh and forgets their failure.
    if (game.failure || game.outcome !== 'running') break;
    beat();
    game.step(buttons);
    log.add(game.takeLog());
    const { x, y, vx, vy } = game.world.hero;
    if (request.traces) trace.push(x, y, vx, vy);
  }
  log.close();
  return {
    outcome: game.outcome,
    ticks: game.ticks,
    coins: game.world.coins,
    hash: game.hash(),
    trace: request.traces ? Float64Array.from(trace) : undefined,
    failure: failureOf(game),
  };
}
