import { filmReplay } from '../../formats/export/gif';
import type { Project } from '../../model/project';
import type { Replay } from '../../model/replay';
import type { Line } from '../../player/serve';
import { playThrough, testReplay, type ReplayResult, type Run } from '../../playtest/replays';
import { tryOpening } from '../../playtest/script-trial';
import { solve, type Progress, type Solution, type SolveOptions } from '../../playtest/solver';
import type { Place } from '../../runtime/flow';
import { Game } from '../../runtime/game';
import type { ScriptFailure } from '../../script/sandbox';

const BREATHE_EVERY_MS = 30;

/** Lets a `cancel` in. Unlike a timer's, a message's turn is not put off. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Undefined if it was cancelled. */
async function drive<Result>(work: Generator<void, Result, void>, line: Line<Progress>): Promise<Result | undefined> {
  let breathed = performance.now();
  while (!line.isCancelled()) {
    const step = work.next();
    if (step.done) return step.value;
    line.beat();
    if (performance.now() - breathed < BREATHE_EVERY_MS) continue;
    await breathe();
    breathed = performance.now();
  }
  return undefined;
}

let game: Game | undefined;

/** One game serves all tasks in a project, since each new one has a VM of its own. */
async function gameAt(project: Project, start: Place): Promise<Game> {
  if (game?.project === project) game.restart(start);
  else game = await Game.create(project, start);
  return game;
}

/** All that the editor has scripts run for, beside the game on the screen. Each runs in a watched worker. */
export const TASKS = {
  async tryScripts(project: Project, { level }: Place, line: Line<Progress>): Promise<ScriptFailure | undefined> {
    return tryOpening(await gameAt(project, { level }), line.beat);
  },

  async play(
    project: Project,
    { start, inputs }: { start: Place; inputs: string },
    line: Line<Progress>,
  ): Promise<Run | undefined> {
    return drive(playThrough(await gameAt(project, start), start, inputs), line);
  },

  async test(
    project: Project,
    { level, replay }: { level: string; replay: Replay },
    line: Line<Progress>,
  ): Promise<ReplayResult | undefined> {
    return drive(testReplay(await gameAt(project, { level }), level, replay), line);
  },

  async film(
    project: Project,
    { level, replay }: { level: string; replay: Replay },
    line: Line<Progress>,
  ): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return drive(filmReplay(await gameAt(project, { level }), level, replay), line);
  },

  async solve(
    project: Project,
    { level, ...options }: { level: string } & Pick<SolveOptions, 'seconds' | 'lastRoute' | 'explores'>,
    { beat, tell, isCancelled }: Line<Progress>,
  ): Promise<Solution | undefined> {
    const onProgress = (progress: Progress): Promise<void> => {
      tell(progress);
      return breathe();
    };
    const solution = await solve(project, level, { ...options, onTick: beat, onProgress, isCancelled });
    return isCancelled() ? undefined : solution;
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Task {
  readonly name: TaskName;
  readonly input: unknown;
}
