import type { Project } from '../../model/project';
import { failureOf, startWatched, type LevelFailure, type Watcher } from './job';

/** Enough for `_update` and `_draw` to run, at 30 a second too. */
const TICKS = 2;

export interface TrialRequest {
  readonly project: Project;
  readonly levels: readonly string[];
}

/** Starts each level, and tells of each in turn how its scripts failed, if they did. */
export async function tryScripts(
  { project, levels }: TrialRequest,
  { beat, tell }: Watcher<LevelFailure | undefined>,
): Promise<true> {
  const game = await startWatched(project, levels[0]!, beat);
  levels.forEach((level, index) => {
    beat();
    if (index > 0) game.restart({ level });
    for (let tick = 0; tick < TICKS && !game.failure; tick++) {
      beat();
      game.step(0);
    }
    game.takeLog();
    tell(failureOf(game));
  });
  return true;
}
