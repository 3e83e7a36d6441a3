import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point } from '../../model/geometry';
import type { Level, Project } from '../../model/project';
import { WHOLE_GAME, type Replay, type Trace } from '../../model/replay';
import { affectedLevels, isWorldChanged } from '../../playtest/affected';
import type { GameSolution } from '../../playtest/game-search';
import type { ReplayResult } from '../../playtest/replays';
import type { Reach, Solution } from '../../playtest/solver';
import type { ScriptFailure } from '../../script/sandbox';

/** A result stays on show, dimmed, between an edit and the next check. */
export interface Found<Value> {
  readonly value: Value;
  readonly isStale: boolean;
}

/** A replay that hung or crashed its worker has only a message. */
export type ReplayFinding = Pick<ReplayResult, 'isPassed' | 'message'> & Partial<ReplayResult>;

export interface LevelFindings {
  readonly script?: Found<(ScriptFailure & { readonly isStuck?: boolean }) | undefined>;
  /** By the replay as it was run, so that a changed one has none. */
  readonly replays?: ReadonlyMap<Replay, Found<ReplayFinding>>;
  readonly solution?: Found<Solution>;
  /** From a search that went on after its verdict. A first, short one is followed by a longer. */
  readonly reach?: Found<Reach & { readonly isFinal: boolean }>;
  /** The last that won, even if it no longer does. */
  readonly route?: string;
}

/** A place that the painter points at. */
export interface Pin {
  readonly level: string;
  readonly at: Point;
  readonly label: string;
  /** The broken replay that it is about, with its recorded path. Otherwise it is about the level's verdict. */
  readonly replay?: { readonly name: string; readonly trace: Trace };
}

/** What has been learnt by running the project out of sight. */
export interface Findings {
  /** By id. The whole game's replays are under `WHOLE_GAME`. */
  readonly levels: ReadonlyMap<string, LevelFindings>;
  /** From the latest search through the whole game. */
  readonly game?: Found<GameSolution> | undefined;
  /** The search that the designer asked for. */
  readonly search: { readonly level: string; readonly stop: AbortController } | null;
  readonly pin: Pin | null;
}

export type FindingsStore = StoreApi<Findings>;

export const NO_FINDINGS: Findings = { levels: new Map(), game: undefined, search: null, pin: null };

export function createFindings(): FindingsStore {
  return createStore(() => NO_FINDINGS);
}

export function fresh<Value>(value: Value): Found<Value> {
  return { value, isStale: false };
}

export function findingsOf({ levels }: Findings, level: string): LevelFindings {
  return levels.get(level) ?? {};
}

export function note(store: FindingsStore, level: string, changes: LevelFindings): void {
  store.setState((all) => ({ levels: new Map(all.levels).set(level, { ...findingsOf(all, level), ...changes }) }));
}

export function noteSolution(store: FindingsStore, level: string, solution: Solution): void {
  note(store, level, { solution: fresh(solution), ...(solution.verdict === 'solved' && { route: solution.inputs }) });
}

/** The route that last solved a level. The solver tries the level's stored replays by itself. */
export function lastRoute(findings: Findings, { id }: Level): string | undefined {
  return findingsOf(findings, id).route;
}

export function brokenReplays(
  findings: Findings,
  { id, replays }: Pick<Level, 'id' | 'replays'>,
): { replay: Replay; judgement: ReplayFinding }[] {
  return replays.flatMap((replay) => {
    const judgement = findingsOf(findings, id).replays?.get(replay)?.value;
    return judgement && !judgement.isPassed ? [{ replay, judgement }] : [];
  });
}

/** A new replay may win a level for which the search found no route. */
function outdateUnknownVerdicts(store: FindingsStore, before: Project, after: Project): void {
  for (const [index, { id, replays }] of after.levels.entries()) {
    if (replays === before.levels[index]?.replays) continue;
    const { solution } = findingsOf(store.getState(), id);
    if (solution?.value.verdict === 'unknown') note(store, id, { solution: { ...solution, isStale: true } });
  }
}

/** Marks what an edit may have changed, and ends a search that it has overtaken. */
export function outdate(store: FindingsStore, before: Project, after: Project): void {
  outdateUnknownVerdicts(store, before, after);
  const affected = affectedLevels(before, after);
  const { levels, game, search, pin } = store.getState();
  if (affected.size > 0 || isWorldChanged(before, after)) affected.add(WHOLE_GAME);
  if (affected.size === 0) return;
  const stale = <Value>(found: Found<Value>): Found<Value> => ({ ...found, isStale: true });
  const outdated = ({ script, replays = new Map(), solution, reach, route }: LevelFindings): LevelFindings => ({
    script: script && stale(script),
    replays: new Map([...replays].map(([replay, found]) => [replay, stale(found)])),
    solution: solution && stale(solution),
    reach: reach && stale(reach),
    route,
  });
  if (search && affected.has(search.level)) search.stop.abort();
  store.setState({
    levels: new Map([...levels].map(([id, known]) => [id, affected.has(id) ? outdated(known) : known])),
    game: game && stale(game),
    pin: pin && !pin.replay && affected.has(pin.level) ? null : pin,
  });
}
