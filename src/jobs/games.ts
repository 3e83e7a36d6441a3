import type { Project } from '../model/project';
import { Game, type GameStart } from '../runtime/game';
import type { ScriptFailure } from '../script/sandbox';

/** A job's input that names a level, by its id. */
export interface InLevel {
  readonly project: Project;
  readonly level: string;
}

export interface LevelFailure extends ScriptFailure {
  readonly levelName: string;
}

export function failureOf(game: Game): LevelFailure | undefined {
  return game.failure && { ...game.failure, levelName: game.scene.compiled.level.name };
}

let shared: Game | undefined;

/** One game serves all the jobs in a project, since each new game loads a VM of its own. */
export async function startGame(project: Project, start: GameStart): Promise<Game> {
  if (shared?.project !== project) return (shared = await Game.create(project, start));
  shared.takeLog();
  shared.restart(start);
  return shared;
}
