import type { Project } from '../../model/project';
import { tryOpening } from '../../playtest/script-trial';
import type { Definitions } from '../../script/definitions';
import { failureOf, startWatched, type LevelFailure, type Watcher } from './job';

export interface TrialRequest {
  readonly project: Project;
  readonly levels: readonly string[];
}

/** Starts each level, and tells of each in turn what its scripts defined, and how they failed if they did. */
export async function tryScripts(
  { project, levels }: TrialRequest,
  { beat, tell }: Watcher<{ failure?: LevelFailure; definitions?: Definitions }>,
): Promise<true> {
  const game = await startWatched(project, levels[0]!, beat);
  levels.forEach((level, index) => {
    beat();
    if (index > 0) game.restart({ level });
    const { definitions } = game;
    tryOpening(game, beat);
    tell({ failure: failureOf(game), definitions });
  });
  return true;
}
