import type { Outcome } from '../engine/world';
import { eachTick, type Hold } from '../model/inputs';
import { failureOf, startGame, type InLevel, type LevelFailure } from './games';
import type { JobContext } from './job';
import { LogBudget } from './log-budget';

interface PlayRequest extends InLevel {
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

/** Plays until the inputs end, a win, a death or a script error. It reports the log as it comes. */
export async function playInputs(
  request: PlayRequest,
  { onTick, report }: JobContext<readonly string[]>,
): Promise<Played> {
  const game = await startGame(request.project, { level: request.level });
  const trace: number[] = [];
  const log = new LogBudget(report);
  log.add(game.takeLog());
  for (const buttons of eachTick(request.holds)) {
    // On every tick, because opening another level starts the scripts afresh and forgets their failure.
    if (game.failure || game.outcome !== 'running') break;
    onTick();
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
