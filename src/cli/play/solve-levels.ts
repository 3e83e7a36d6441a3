import type { Project } from '../../model/project';
import type { Replay } from '../../model/replay';
import { hasScripts } from '../../model/scripts';
import { playThrough, replayOf } from '../../playtest/replays';
import { ROUTE_NAME, solve, type Progress, type Verdict } from '../../playtest/solver';
import { finish } from '../../playtest/work';
import { Game } from '../../runtime/game';
import { ScriptHost } from '../../script/script-host';
import type { Watcher } from './job';

export interface SolveTask {
  readonly project: Project;
  readonly level: string;
}

export interface SolveRequest {
  readonly tasks: readonly SolveTask[];
  readonly seconds: number;
  readonly records: boolean;
}

export type Solved = Verdict & { readonly ms: number };
export type SolveNews = { readonly progress: Progress } | { readonly solved: Solved; readonly replay?: Replay };

/** Tells each level's progress and then its verdict, in order. */
export async function solveLevels(
  { tasks, seconds, records }: SolveRequest,
  { beat, tell }: Watcher<SolveNews>,
): Promise<true> {
  // Only a script can hang. The VM is loaded once before the watch begins, since that can take long on a slow machine.
  const onTick = tasks.some(({ project }) => hasScripts(project)) ? beat : undefined;
  const scripted = tasks.filter(({ project }) => hasScripts(project));
  for (const language of new Set(scripted.map(({ project }) => project.language))) await ScriptHost.load(language);
  for (const { project, level } of tasks) {
    onTick?.();
    const onProgress = (progress: Progress): void => {
      onTick?.();
      tell({ progress });
    };
    const { reach, ...solved } = await solve(project, level, { seconds, onProgress, onTick });
    const game = records && solved.verdict === 'solved' && (await Game.create(project, { level }));
    const run = game && finish(playThrough(game, { level }, solved.inputs), onTick);
    tell({ solved, replay: run ? replayOf(ROUTE_NAME, { level }, run) : undefined });
  }
  return true;
}
