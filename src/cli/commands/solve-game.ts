import type { Jobs } from '../../jobs';
import type { JobWorker } from '../../jobs/job-worker';
import { lengthOf, parseInputs } from '../../model/inputs';
import type { Project } from '../../model/project';
import type { Replay } from '../../model/replay';
import type { GameSolution } from '../../playtest/game-search';
import { replayOf } from '../../playtest/replays';
import { ROUTE_NAME, type Progress } from '../../playtest/solver';
import { describeTime } from '../../playtest/wording';
import { STUCK, unlessStuck } from '../jobs';

export function describeGameSolution({ verdict, inputs, levels, reason, ms }: GameSolution): string {
  if (verdict !== 'solved') return `${verdict}: ${reason}${levels.length > 0 ? ` It won ${levels.join(', ')}.` : ''}`;
  const took = `in ${Math.round(ms).toLocaleString('en')} ms`;
  const length = describeTime(lengthOf(parseInputs(inputs)));
  return `solved ${took}, with a route of ${length} through ${levels.join(', ')}\n  ${inputs}`;
}

/** For `solve --game`. With `save`, a route also comes as a replay. */
export async function solveWholeGame(
  jobs: JobWorker<Jobs>,
  project: Project,
  { seconds, save }: { readonly seconds: number; readonly save?: boolean | undefined },
  onProgress: (progress: Progress) => void,
): Promise<{ result: GameSolution; replay?: Replay }> {
  const began = performance.now();
  const result = await unlessStuck(jobs.run('solveGame', { project, seconds }, { onProgress }));
  if (!result)
    return { result: { verdict: 'unknown', reason: STUCK, inputs: '', levels: [], ms: performance.now() - began } };
  if (!save || result.verdict !== 'solved') return { result };
  const run = await jobs.run('playThrough', { project, start: 'whole', inputs: result.inputs });
  return { result, replay: replayOf(ROUTE_NAME, 'whole', run) };
}
