import { filmReplay } from '../formats/export/gif';
import type { Project } from '../model/project';
import type { Replay } from '../model/replay';
import { playThrough, testReplay, type ReplayResult, type Run } from '../playtest/replays';
import { solve, type Progress, type Solution, type SolveOptions } from '../playtest/solver';
import type { Place } from '../runtime/flow';
import { analyseLevel } from './analyse-level';
import { failureOf, startGame, type InLevel, type LevelFailure } from './games';
import type { JobContext, JobTable } from './job';
import { playInputs } from './play-inputs';
import { screenshot } from './screenshot';
import { tryScripts } from './try-scripts';

interface ReplayInput extends InLevel {
  readonly replay: Replay;
}

/** All work that plays a game out of sight. The editor and the command line run it in workers, since scripts can hang. */
export const JOBS = {
  analyseLevel,
  playInputs,
  screenshot,
  tryScripts,

  async playThrough(
    { project, start, inputs }: { project: Project; start: Place; inputs: string },
    { finish }: JobContext,
  ): Promise<Run> {
    return finish(playThrough(await startGame(project, start), start, inputs));
  },

  async testReplay({ project, level, replay }: ReplayInput, { finish }: JobContext): Promise<ReplayResult> {
    return finish(testReplay(await startGame(project, { level }), level, replay));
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
    { onTick, report, receiveMessages, isCancelled }: JobContext<Progress>,
  ): Promise<Solution> {
    const onProgress = (progress: Progress): Promise<void> => {
      report(progress);
      return receiveMessages();
    };
    return solve(project, level, { ...options, onTick, onProgress, isCancelled });
  },
} satisfies JobTable;

export type Jobs = typeof JOBS;
