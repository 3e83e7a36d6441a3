import { createStore } from 'zustand/vanilla';
import { currentStep } from '../../editor/history';
import { currentLevel, type EditorState } from '../../editor/state';
import { memoize } from '../../model/memo';
import type { Project } from '../../model/project';
import type { Jump, LevelReport } from '../../playtest/analysis/report';
import type { FiledPlay } from '../../playtest/plays/read';
import { summarisePlays, type LevelPlays } from '../../playtest/plays/summary';
import { findingsOf, type Findings } from '../playtest/findings';

export const OVERLAYS = {
  traps: { label: 'Traps', shows: 'the traps' },
  slack: { label: 'Slack', shows: "each jump's take-off window" },
  skips: { label: 'Skips', shows: 'what can be skipped, and what was missed' },
  deaths: { label: 'Deaths', shows: 'where friends died and quit' },
  time: { label: 'Time', shows: 'where friends spent their time' },
} as const;
export type OverlayName = keyof typeof OVERLAYS;

export interface ReportView {
  readonly hiddenOverlays: readonly OverlayName[];
  /** A report's jumps, as the edits since it was made have left them. */
  readonly preview: { readonly of: LevelReport; readonly jumps: readonly Jump[] } | undefined;
}

export const reportView = createStore<ReportView>(() => ({ hiddenOverlays: [], preview: undefined }));

/** A level's report as it is shown: the last whole one, with the latest that is known of its jumps. */
export function shownReport(findings: Findings, { preview }: ReportView, level: string): LevelReport | undefined {
  const whole = findingsOf(findings, level).report?.value;
  const partial = findings.reporting?.level === level ? findings.reporting.report : undefined;
  if (!whole) return partial;
  if (partial?.slack) return { ...whole, inputs: partial.inputs, jumps: partial.jumps, slack: partial.slack };
  return preview?.of === whole ? { ...whole, jumps: preview.jumps } : whole;
}

/** As of the last finished edit, since telling versions apart is too slow for every move of a drag. */
export function settledProject({ history }: EditorState): Project {
  return currentStep(history).document;
}

/** The history holds many projects, so only the latest summary of some plays is kept. */
const latestSummary = memoize(
  (_plays: readonly FiledPlay[]): { key?: readonly [Project, string]; value?: LevelPlays } => ({}),
);

export function shownPlays(state: EditorState, plays: readonly FiledPlay[]): LevelPlays {
  const project = settledProject(state);
  const latest = latestSummary(plays);
  if (latest.key?.[0] !== project || latest.key[1] !== state.levelId) {
    latest.key = [project, state.levelId];
    latest.value = summarisePlays(project, currentLevel(state), plays);
  }
  return latest.value!;
}
