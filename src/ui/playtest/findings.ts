import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point } from '../../model/geometry';
import type { Level, Project } from '../../model/project';
import type { Reads } from '../../model/reads';
import type { Replay, Trace } from '../../model/replay';
import type { AnalysisProgress, LevelReport, Trap } from '../../playtest/analysis/report';
import type { GameSolution } from '../../playtest/game-search';
import type { FiledPlay } from '../../playtest/plays/read';
import type { Problem } from '../../playtest/problem';
import type { ReplayResult } from '../../playtest/replays';
import type { Reach, Solution } from '../../playtest/solver';
import type { ScriptFailure } from '../../script/sandbox';

/** A result, and what the runs that gave it have read. Of runs that hung or crashed, that is not known. */
export interface Checked<Value> {
  readonly value: Value;
  readonly reads?: Reads | undefined;
}

/** A result stays on show, dimmed, between an edit and the next check. */
export interface Found<Value> extends Checked<Value> {
  readonly isStale: boolean;
}

/** A replay that hung or crashed its worker has only a message. */
export type ReplayFinding = Pick<ReplayResult, 'isPassed' | 'message'> & Partial<ReplayResult>;

export interface ReportFinding extends LevelReport {
  /** The version that it was made for. */
  readonly project: Project;
  /** Its traps, as Problems lists them. */
  readonly problems: readonly (Problem & { readonly trap: Trap })[];
}

export interface LevelFindings {
  readonly script?: Found<(ScriptFailure & { readonly isStuck?: boolean }) | undefined>;
  /** By the replay as it was run, so that a changed one has none. */
  readonly replays?: ReadonlyMap<Replay, Found<ReplayFinding>>;
  readonly solution?: Found<Solution>;
  /** From a search that went on after its verdict. A first, short one is followed by a longer. */
  readonly reach?: Found<Reach & { readonly isFinal: boolean }>;
  readonly report?: Found<ReportFinding>;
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
  /** Friends' plays, from the files that were dropped. */
  readonly plays: readonly FiledPlay[];
  /** While the Report pane is on show, every level gets a report, and the painter draws it. */
  readonly isReportOpen: boolean;
  /** The report that is being made, as of its latest stage. */
  readonly reporting: (AnalysisProgress & { readonly level: string }) | null;
}

export type FindingsStore = StoreApi<Findings>;

export const NO_FINDINGS = {
  levels: new Map(),
  game: undefined,
  search: null,
  pin: null,
  reporting: null,
  plays: [],
} as const;

export function createFindings(): FindingsStore {
  return createStore<Findings>(() => ({ ...NO_FINDINGS, isReportOpen: false }));
}

export function fresh<Value>({ value, reads }: Checked<Value>): Found<Value> {
  return { value, reads, isStale: false };
}

export function findingsOf({ levels }: Findings, level: string): LevelFindings {
  return levels.get(level) ?? {};
}

export function note(store: FindingsStore, level: string, changes: LevelFindings): void {
  store.setState((all) => ({ levels: new Map(all.levels).set(level, { ...findingsOf(all, level), ...changes }) }));
}

export function noteSolution(store: FindingsStore, level: string, solution: Checked<Solution>): void {
  const { value } = solution;
  note(store, level, { solution: fresh(solution), ...(value.verdict === 'solved' && { route: value.inputs }) });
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
