import type { Jobs } from '../../jobs';
import type { JobWorker } from '../../jobs/job-worker';
import { sharedWith } from '../../model/equality';
import { findLevel } from '../../model/lookup';
import { memoize } from '../../model/memo';
import type { Level, Project } from '../../model/project';
import { WHOLE_GAME } from '../../model/replay';
import { affectedLevels } from '../../playtest/affected';

/** For each level and version. A search that runs out says "no route yet", which claims nothing. */
const SOLVE_SECONDS = 4;
const VERDICTS = { solved: 'solved', unreachable: 'unreachable', unknown: 'no route yet' };

/** How a level, or the whole game, plays in one version. */
interface Results {
  readonly verdict?: string;
  /** Whether each replay passes, by name. */
  readonly replays: ReadonlyMap<string, boolean>;
}

export interface PlayChange {
  /** Missing for a replay of the whole game. */
  readonly level?: Level;
  readonly text: string;
  readonly isWorse: boolean;
}

/** By level id. The other version stays the same while the open project is edited, so it is played only once. */
const knownResults = memoize((_project: Project) => new Map<string, Results>());

async function play(
  jobs: JobWorker<Jobs>,
  project: Project,
  level: Level | undefined,
  signal: AbortSignal,
): Promise<Results> {
  const id = level?.id ?? WHOLE_GAME;
  const known = knownResults(project).get(id);
  if (known) return known;
  const replays = new Map<string, boolean>();
  for (const replay of (level ?? project).replays ?? []) {
    const result = await jobs.run('testReplay', { project, level: id, replay }, { signal });
    signal.throwIfAborted();
    replays.set(replay.name, result!.isPassed);
  }
  const solution = level && (await jobs.run('solve', { project, level: id, seconds: SOLVE_SECONDS }, { signal }));
  signal.throwIfAborted();
  const results = { verdict: solution && VERDICTS[solution.verdict], replays };
  knownResults(project).set(id, results);
  return results;
}

function differences(level: Level | undefined, before: Results, after: Results): PlayChange[] {
  const verdict = { level, text: `Was ${before.verdict}, now ${after.verdict}`, isWorse: after.verdict !== 'solved' };
  const replays = [...after.replays].flatMap(([name, passes]) => {
    if (before.replays.get(name) !== !passes) return [];
    return [
      {
        level,
        text: `The replay “${name}” ${passes ? 'failed, and now passes' : 'passed, and now fails'}`,
        isWorse: !passes,
      },
    ];
  });
  return before.verdict === after.verdict ? replays : [verdict, ...replays];
}

/** Plays each level that may play differently in both versions, and then the whole game. Gives what changed as it is found. */
export async function* findPlayChanges(
  jobs: JobWorker<Jobs>,
  old: Project,
  now: Project,
  signal: AbortSignal,
): AsyncGenerator<PlayChange[]> {
  for (const id of affectedLevels(old, sharedWith(old, now))) {
    const before = findLevel(old, id);
    const after = findLevel(now, id);
    if (before && after)
      yield differences(after, await play(jobs, old, before, signal), await play(jobs, now, after, signal));
  }
  yield differences(undefined, await play(jobs, old, undefined, signal), await play(jobs, now, undefined, signal));
}
