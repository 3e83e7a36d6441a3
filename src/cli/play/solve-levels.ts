import type { Project } from '../../model/project';
import { solve, type Progress, type Verdict } from '../../playtest/solver';
import { ScriptHost, hasScripts } from '../../script/script-host';
import type { Watcher } from './job';

export interface SolveTask {
  readonly project: Project;
  readonly level: string;
  readonly lastRoute?: string;
}

export interface SolveRequest {
  readonly tasks: readonly SolveTask[];
  readonly seconds: number;
}

export type Solved = Verdict & { readonly ms: number };
export type SolveNews = { readonly progress: Progress } | { readonly solved: Solved };

/** Tells each level's progress and then its verdict, in order. */
export async function solveLevels({ tasks, seconds }: SolveRequest, { beat, tell }: Watcher<SolveNews>): Promise<true> {
  // Only a script can hang. The VM is loaded once before the watch begins, since that can take long on a slow machine.
  const onTick = tasks.some(({ project }) => hasScripts(project)) ? beat : undefined;
  if (onTick) await ScriptHost.load();
  for (const { project, level, lastRoute } of tasks) {
    onTick?.();
    const onProgress = (progress: Progress): void => {
      onTick?.();
      tell({ progress });
    };
    const { reach, ...solved } = await solve(project, level, { seconds, lastRoute, onProgress, onTick });
    tell({ solved });
  }
  return true;
}
