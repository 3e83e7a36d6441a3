import { withOnlyScript } from '../../model/edits/levels';
import type { Project } from '../../model/project';
import { hasScripts } from '../../model/scripts';
import { Game } from '../../runtime/game';
import type { ScriptFailure } from '../../script/sandbox';

/** A job's line to the thread that watches it. */
export interface Watcher<News> {
  /** Says that the job is alive. The watch begins with the first call, so loading does not count. */
  readonly beat: () => void;
  /** What is told here arrives even if the job is stopped later. */
  readonly tell: (news: News) => void;
}

export interface LevelFailure extends ScriptFailure {
  readonly levelName: string;
}

export function failureOf(game: Game): LevelFailure | undefined {
  return game.failure && { ...game.failure, levelName: game.scene.stage.level.name };
}

/** Loads the VM with an empty script before the watch begins, since that can take long on a slow machine. */
export async function startWatched(project: Project, level: string, beat: () => void): Promise<Game> {
  if (!hasScripts(project)) return Game.create(project, { level });
  const game = await Game.create(withOnlyScript(project, ';'), { level });
  beat();
  await game.edit(project, true);
  return game;
}
