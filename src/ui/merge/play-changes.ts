import type { Jobs } from '../../jobs';
import type { JobWorker } from '../../jobs/job-worker';
import { sharedWith } from '../../model/equality';
import { findLevel } from '../../model/lookup';
import { memoize } from '../../model/memo';
import type { Level, Project } from '../../model/project';
import { affectedLevels } from '../../playtest/affected';

/** For each level and version. A search that runs out says "no route yet", which claims nothing. */
const SOLVE_SECONDS = 4;
const VERDICTS = { solved: 'solved', unreachable: 'unreachable', unknown: 'no route yet' };

/** How a level plays in one version. */
interface Results {
  readonly verdict: string;
  /** Whether each replay passes, by name. */
  readonly replays: ReadonlyMap<string, boolean>;
}

export interface PlayChange {
  readonly level: Level;
  readonly text: string;
  readonly isWorse: boolean;
}

/** By level id. The other version stays the same while the open project is edited, so it is played only once. */
const knownResults = memoize((_project: Project) => new Map<string, Results>());

async function play(jobs: JobWorker<Jobs>, project: Project, level: Level, signal: AbortSignal): Promise<Results> {
  const known = knownResults(project).get(level.id);
  if (known) return known;
  const replays = new Map<string, boolean>();
  for (const replay of level.replays) {
    const result = await jobs.run('testReplay', { project, level: level.id, replay }, { signal });
    signal.throwIfAborted();
    replays.set(replay.name, result!.isPassed);
  }
  const solution = await jobs.run('solve', { project, level: level.id, seconds: SOLVE_SECONDS }, { signal });
  signal.throwIfAborted();
  const results = { verdict: VERDICTS[solution!.verdict], replays };
  knownResults(project).set(level.id, results);
  return results;
}

function differences(level: Level, before: Results, after: Results): PlayChange[] {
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

/** Plays each level that may play differently in both versions, and gives what changed as it is found. */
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
}
