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

/** One game serves all the jobs in a project, and hands its VM on to that of the next project. */
export async function startGame(project: Project, start: GameStart): Promise<Game> {
  if (shared?.project !== project) {
    shared?.close();
    // If the next cannot be made, the closed one must not be taken up again.
    shared = undefined;
    return (shared = await Game.create(project, start));
  }
  shared.takeLog();
  shared.restart(start);
  return shared;
}
