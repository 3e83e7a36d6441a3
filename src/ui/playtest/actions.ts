import { createStore } from 'zustand/vanilla';
import { chooseLevel } from '../../editor/actions/levels';
import { currentLevel } from '../../editor/state';
import type { Point } from '../../model/geometry';
import type { Level } from '../../model/project';
import { messageOf } from '../../model/refusal';
import { WHOLE_GAME, parseTrace, type Replay } from '../../model/replay';
import type { Trap } from '../../playtest/analysis/report';
import { startOf } from '../../playtest/replays';
import type { Progress, Solution } from '../../playtest/solver';
import { safeFileName } from '../../model/file-name';
import type { GameStart } from '../../runtime/game';
import { download } from '../../storage/files';
import type { App } from '../app/app';
import { showBottomTab } from '../commands/page';
import { play } from '../commands/play';
import { failedSearch } from './checks';
import { fresh, lastRoute, noteSolution, type ReplayFinding, type Pin } from './findings';
import { replayJobs, searchJobs } from './jobs';

export const SOLVE_SECONDS = 30;
export const SOLVE_GAME_SECONDS = 120;

/** It changes twenty times a second, so it is no part of the findings. */
export const searchProgress = createStore<Progress>(() => ({ ms: 0, states: 0, part: 0 }));

export function show({ editor, levelView, player }: App, level: string, at?: Point): void {
  player.setRunning(false);
  chooseLevel(editor, level);
  if (at) levelView.centreOn(at);
}

function point(app: App, pin: Pin): void {
  show(app, pin.level, pin.at);
  app.findings.setState({ pin });
}

export function watch(app: App, start: GameStart, inputs: string): void {
  if (start !== 'whole') show(app, start.level);
  play(app, { start, inputs });
}

/** Points at where a level is cut off, or shows the search's best try as a trail. */
export function showVerdict(app: App, level: string, solution: Solution): void {
  if (solution.verdict === 'solved') return;
  const label = solution.verdict === 'unreachable' ? 'Cut off here' : 'The search got this far';
  point(app, { level, at: solution.at, label });
  if (solution.verdict === 'unknown' && solution.inputs)
    app.player.begin({ start: { level }, inputs: solution.inputs, tick: Infinity });
}

/** The level that a place of a level's report is in. */
export function levelOfPlace({ editor }: App, reported: string, inLevel: string | undefined): Level | undefined {
  return editor.state.project.levels.find(({ id, name }) =>
    inLevel === undefined ? id === reported : name === inLevel,
  );
}

/** Points at a place of a level's report. The overlay names those in that level, so only the others need the label. */
export function pointInReport(
  app: App,
  reported: string,
  { at, inLevel }: Pick<Trap, 'at' | 'inLevel'>,
  label: string,
): void {
  const level = levelOfPlace(app, reported, inLevel);
  if (level) point(app, { level: level.id, at, label: inLevel === undefined ? '' : label });
}

export function showTrap(app: App, reported: string, trap: Trap): void {
  showBottomTab(app, 'report');
  pointInReport(app, reported, trap, 'Trap');
}

/** Opens a replay on the timeline: paused where it went wrong if it is broken, and otherwise at its start. */
export function openReplay(app: App, level: string, replay: Replay, judgement: ReplayFinding | undefined): void {
  const fault = judgement?.isPassed === false ? (judgement.strayed ?? judgement.end) : undefined;
  if (level === WHOLE_GAME) {
    app.player.setRunning(false);
    if (fault) show(app, fault.level, fault.at);
    return app.player.begin({ start: 'whole', inputs: replay.inputs, tick: fault?.tick });
  }
  show(app, level, fault?.level === level ? fault.at : replay.from);
  app.player.begin({ start: startOf(level, replay), inputs: replay.inputs, tick: fault?.tick });
  if (fault?.level !== level) return app.findings.setState({ pin: null });
  const label = judgement?.strayed ? 'Left its recorded path' : 'Ended here';
  point(app, { level, at: fault.at, label, replay: { name: replay.name, trace: parseTrace(replay.trace) } });
}

/** Ends any other search that was asked for, and shows this one's progress. */
function beginSearch(app: App, level: string): AbortController {
  const { findings } = app;
  const stop = new AbortController();
  findings.getState().search?.stop.abort();
  stop.signal.addEventListener('abort', () => findings.setState({ search: null }));
  searchProgress.setState(searchProgress.getInitialState());
  findings.setState({ search: { level, stop }, pin: null });
  showBottomTab(app, 'replays');
  return stop;
}

export async function solveWholeGame(app: App): Promise<void> {
  const { editor, findings } = app;
  const stop = beginSearch(app, WHOLE_GAME);
  const { signal } = stop;
  const input = { project: editor.state.project, seconds: SOLVE_GAME_SECONDS };
  const solution = await searchJobs
    .run('checkGame', input, { signal, onProgress: (progress) => searchProgress.setState(progress) })
    .catch((fault: unknown) => ({
      value: { verdict: 'unknown' as const, reason: messageOf(fault), inputs: '', levels: [], ms: 0 },
    }));
  if (!solution || signal.aborted) return;
  findings.setState({ game: fresh(solution) });
  stop.abort();
}

export async function solveLevel(app: App): Promise<void> {
  const { editor, findings } = app;
  const { project } = editor.state;
  const level = currentLevel(editor.state);
  const stop = beginSearch(app, level.id);
  const { signal } = stop;
  const input = { project, level: level.id, seconds: SOLVE_SECONDS, lastRoute: lastRoute(findings.getState(), level) };
  const solution = await searchJobs
    .run('checkLevel', input, { signal, onProgress: (progress) => searchProgress.setState(progress) })
    .catch((fault: unknown) => ({ value: failedSearch(messageOf(fault)) }));
  if (!solution || signal.aborted) return;
  noteSolution(findings, level.id, solution);
  stop.abort();
  // A designer who has gone on to other work is not pulled away from it.
  const isWaiting = editor.state.levelId === level.id && editor.state.pane === 'level' && !editor.state.openEdit;
  if (isWaiting && !app.player.state.isRunning && solution.value.ms > 0) showVerdict(app, level.id, solution.value);
}

export async function downloadGif({ editor }: App, level: string, replay: Replay): Promise<void> {
  const { project } = editor.state;
  try {
    const { bytes } = await replayJobs.run('filmReplay', { project, level, replay });
    const fileName = safeFileName(replay.name, '.gif');
    download(new Blob([bytes], { type: 'image/gif' }), fileName);
  } catch (fault) {
    editor.notify(messageOf(fault), 'error');
  }
}
