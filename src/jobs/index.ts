import { filmReplay } from '../formats/export/gif';
import type { Project } from '../model/project';
import { WHOLE_GAME, type Replay } from '../model/replay';
import { playGame, testGameReplay } from '../playtest/game-replays';
import { solveGame, type GameSolution } from '../playtest/game-search';
import { playThrough, startOf, testReplay, type ReplayResult, type Run } from '../playtest/replays';
import { solve, type Progress, type Solution, type SolveOptions } from '../playtest/solver';
import type { GameStart } from '../runtime/game';
import { analyseLevel } from './analyse-level';
import { cover } from './cover';
import { failureOf, startGame, type InLevel, type LevelFailure } from './games';
import type { JobContext, JobTable } from './job';
import { playInputs } from './play-inputs';
import { screenshot } from './screenshot';
import { tryScripts } from './try-scripts';

/** Its `level` may be `WHOLE_GAME`. */
interface ReplayInput extends InLevel {
  readonly replay: Replay;
}

function searchHooks({ onTick, report, receiveMessages, isCancelled }: JobContext<Progress>): Partial<SolveOptions> {
  const onProgress = (progress: Progress): Promise<void> => {
    report(progress);
    return receiveMessages();
  };
  return { onTick, onProgress, isCancelled };
}

/** All work that plays a game out of sight. The editor and the command line run it in workers, since scripts can hang. */
export const JOBS = {
  analyseLevel,
  cover,
  playInputs,
  screenshot,
  tryScripts,

  async playThrough(
    { project, start, inputs }: { project: Project; start: GameStart; inputs: string },
    { finish }: JobContext,
  ): Promise<Run> {
    const game = await startGame(project, start);
    return finish(start === 'whole' ? playGame(game, inputs) : playThrough(game, start, inputs));
  },

  async testReplay({ project, level, replay }: ReplayInput, { finish }: JobContext): Promise<ReplayResult> {
    const game = await startGame(project, startOf(level, replay));
    return finish(level === WHOLE_GAME ? testGameReplay(game, replay) : testReplay(game, level, replay));
  },

  async filmReplay(
    { project, level, replay }: ReplayInput,
    { finish }: JobContext,
  ): Promise<{ bytes: Uint8Array<ArrayBuffer>; failure: LevelFailure | undefined }> {
    const game = await startGame(project, { level });
    return { bytes: await finish(filmReplay(game, level, replay)), failure: failureOf(game) };
  },

  solve(
    { project, level, ...options }: InLevel & Pick<SolveOptions, 'seconds' | 'lastRoute' | 'explores'>,
    context: JobContext<Progress>,
  ): Promise<Solution> {
    return solve(project, level, { ...searchHooks(context), ...options });
  },

  solveGame(
    { project, seconds }: { project: Project; seconds: number },
    context: JobContext<Progress>,
  ): Promise<GameSolution> {
    return solveGame(project, { ...searchHooks(context), seconds });
  },
} satisfies JobTable;

export type Jobs = typeof JOBS;
