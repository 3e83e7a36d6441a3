import { findLevel } from '../../model/lookup';
import type { Project } from '../../model/project';
import { WHOLE_GAME } from '../../model/replay';
import { ProjectChanges, type RunKind } from '../../playtest/affected';
import type { FindingsStore, Found, LevelFindings } from './findings';

/** Marks the results that depended on what an edit has changed, and ends a search that it has overtaken. */
export function outdate(store: FindingsStore, before: Project, after: Project): void {
  const changes = new ProjectChanges(before, after);
  const { levels, game, search, pin } = store.getState();
  let hasOutdated = false;

  function reviewed<Result extends Found<unknown>>(owner: string, kind: RunKind, found: Result, isDue = false): Result {
    if (found.isStale || !(isDue || changes.affect(owner, kind, found.reads))) return found;
    hasOutdated = true;
    return { ...found, isStale: true };
  }

  function reviewedLevel(id: string, known: LevelFindings): LevelFindings {
    const { script, replays, solution, reach, report, route } = known;
    // A new replay may win a level for which the search found no route.
    const mayHaveRoute = (verdict: string): boolean =>
      verdict === 'unknown' && findLevel(before, id)?.replays !== findLevel(after, id)?.replays;
    return {
      script: script && reviewed(id, 'play', script),
      replays: replays && new Map([...replays].map(([replay, found]) => [replay, reviewed(id, 'play', found)])),
      solution: solution && reviewed(id, 'search', solution, mayHaveRoute(solution.value.verdict)),
      reach: reach && reviewed(id, 'search', reach),
      report: report && reviewed(id, 'search', report, mayHaveRoute(report.value.verdict)),
      route,
    };
  }

  const next = {
    levels: new Map([...levels].map(([id, known]) => [id, reviewedLevel(id, known)])),
    game: game && reviewed(WHOLE_GAME, 'search', game),
  };
  if (search && changes.affect(search.level, 'search')) search.stop.abort();
  if (pin && !pin.replay && changes.affect(pin.level, 'search')) store.setState({ pin: null });
  if (hasOutdated) store.setState(next);
}
