import type { Project } from '../../model/project';
import { tryOpening } from '../../playtest/script-trial';
import { failureOf, startWatched, type LevelFailure, type Watcher } from './job';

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
    tryOpening(game, beat);
    tell(failureOf(game));
  });
  return true;
}
