import { currentLevel } from '../../editor/state';
import { STUCK, WorkerFault, isStuck } from '../../jobs/job-worker';
import { wholeGameOf, type ReplayOwner } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import { messageOf } from '../../model/refusal';
import type { Replay } from '../../model/replay';
import { hasCode, runsScripts } from '../../model/scripts';
import { worldOf } from '../../model/world';
import type { Solution } from '../../playtest/solver';
import type { ScriptFailure } from '../../script/sandbox';
import type { App } from '../app/app';
import { keyFocusOf } from '../commands/focus';
import {
  findingsOf,
  fresh,
  lastRoute,
  note,
  noteSolution,
  type Found,
  type ReplayFinding,
  type LevelFindings,
} from './findings';
import { backgroundJobs } from './jobs';

const IDLE_MS = 400;
/** A game that was left running while the designer works elsewhere is not being played. */
const UNATTENDED_MS = 2000;
const VERDICT_SECONDS = 3;
const REACH_SECONDS = { first: 3, final: 20 };

type Check = (signal: AbortSignal) => Promise<void>;

function isDue(found: Found<unknown> | undefined): boolean {
  return found?.isStale ?? true;
}

/** Stands in for the result of a search that hung or crashed. */
export function failedSearch(reason: string): Solution {
  const reach = { width: 0, height: 0, cells: new Uint8Array(), missed: [] };
  return { verdict: 'unknown', reason, inputs: '', at: { x: 0, y: 0 }, ms: 0, reach };
}

/** Keeps the findings up to date, one small check at a time, while the designer is neither editing nor playing. */
export class Background {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private working: AbortController | undefined;
  private wasIdle = false;

  constructor(private readonly app: App) {
    const { editor, player, findings } = app;
    editor.store.subscribe((state, before) => {
      const isChanged =
        state.project !== before.project || state.openCount !== before.openCount || state.levelId !== before.levelId;
      this.review(isChanged || state.options.reach !== before.options.reach);
    });
    player.store.subscribe(() => this.review());
    findings.subscribe(() => this.review());
    this.review();
  }

  private get isIdle(): boolean {
    const { editor, player, findings } = this.app;
    const { isRunning, isRewinding } = player.state;
    const isPlaying =
      isRunning &&
      (performance.now() - player.lastPlayed < UNATTENDED_MS || keyFocusOf(document.activeElement) === 'game');
    return !isPlaying && !isRewinding && !editor.state.openEdit && !findings.getState().search;
  }

  private review(isChanged = false): void {
    const { isIdle } = this;
    if (isIdle === this.wasIdle && !isChanged) return;
    this.wasIdle = isIdle;
    clearTimeout(this.timer);
    this.working?.abort();
    if (isIdle) this.timer = setTimeout(() => void this.work(), IDLE_MS);
  }

  private async work(): Promise<void> {
    const { signal } = (this.working = new AbortController());
    for (const check of this.dueChecks()) {
      await check(signal);
      if (signal.aborted) return;
    }
  }

  /** The quick checks of every level come before any search, and the level on show comes first. */
  private *dueChecks(): Generator<Check> {
    const { state } = this.app.editor;
    const { project } = state;
    const shown = currentLevel(state);
    const levels = [shown, ...project.levels.filter((level) => level !== shown)];
    const known = ({ id }: ReplayOwner): LevelFindings => findingsOf(this.app.findings.getState(), id);
    for (const level of levels) {
      if (isDue(known(level).script)) yield (signal) => this.tryScripts(project, level, signal);
      for (const replay of level.replays)
        if (isDue(known(level).replays?.get(replay))) yield (signal) => this.test(project, level, replay, signal);
    }
    const game = wholeGameOf(project);
    for (const replay of game.replays)
      if (isDue(known(game).replays?.get(replay))) yield (signal) => this.test(project, game, replay, signal);
    for (const level of levels) {
      if (worldOf(project).stops.includes(level) && isDue(known(level).solution))
        yield (signal) => this.judge(project, level, signal);
      if (level === shown && state.options.reach && isDue(known(level).reach))
        yield (signal) => this.explore(project, level, REACH_SECONDS.first, signal);
    }
    if (state.options.reach && !known(shown).reach?.value.isFinal)
      yield (signal) => this.explore(project, shown, REACH_SECONDS.final, signal);
  }

  /** Whether a level's scripts are known to hang as it opens. Each further try would cost two seconds of a core. */
  private hangs(project: Project, { id }: ReplayOwner): boolean {
    return project.levels.some((level) => {
      const { script } = findingsOf(this.app.findings.getState(), level.id);
      const isToBlame = level.id === id || !hasCode(level.script, project.language);
      return isToBlame && !isDue(script) && script?.value?.isStuck;
    });
  }

  /** What a job gives, or what stands for it if it hangs or crashes. */
  private guarded<Result>(
    project: Project,
    level: ReplayOwner,
    run: () => Promise<Result>,
    fallback: (fault: unknown) => Result,
  ): Promise<Result> {
    if (this.hangs(project, level)) return Promise.resolve(fallback(new WorkerFault('stuck', STUCK)));
    return run().catch(fallback);
  }

  private async tryScripts(project: Project, level: Level, signal: AbortSignal): Promise<void> {
    const run = async (): Promise<ScriptFailure | undefined> =>
      (await backgroundJobs.run('tryScripts', { project, level: level.id }, { signal }))?.failure;
    const fallback = (fault: unknown): ScriptFailure & { isStuck: boolean } => ({
      message: messageOf(fault),
      isStuck: isStuck(fault),
    });
    const hasScripts = runsScripts(project, level);
    const failure = hasScripts ? await this.guarded(project, level, run, fallback) : undefined;
    if (!signal.aborted) note(this.app.findings, level.id, { script: fresh(failure) });
  }

  private async test(project: Project, level: ReplayOwner, replay: Replay, signal: AbortSignal): Promise<void> {
    const { findings } = this.app;
    const judgement = await this.guarded<ReplayFinding | undefined>(
      project,
      level,
      () => backgroundJobs.run('testReplay', { project, level: level.id, replay }, { signal }),
      (fault) => ({ isPassed: false, message: messageOf(fault) }),
    );
    if (!judgement || signal.aborted) return;
    const others = [...(findingsOf(findings.getState(), level.id).replays ?? [])].filter(([each]) =>
      level.replays.includes(each),
    );
    note(findings, level.id, { replays: new Map(others).set(replay, fresh(judgement)) });
    const { pin } = findings.getState();
    if (judgement.isPassed && pin?.level === level.id && pin.replay?.name === replay.name)
      findings.setState({ pin: null });
  }

  private async judge(project: Project, level: Level, signal: AbortSignal): Promise<void> {
    const solution = await this.search(project, level, { seconds: VERDICT_SECONDS }, signal);
    if (solution && !signal.aborted) noteSolution(this.app.findings, level.id, solution);
  }

  private async explore(project: Project, level: Level, seconds: number, signal: AbortSignal): Promise<void> {
    const { findings } = this.app;
    const solution = await this.search(project, level, { seconds, explores: true }, signal);
    if (!solution || signal.aborted) return;
    const isFinal = seconds === REACH_SECONDS.final || solution.ms < seconds * 1000;
    note(findings, level.id, { reach: fresh({ ...solution.reach, isFinal }) });
    if (solution.verdict === 'solved') noteSolution(findings, level.id, solution);
  }

  private search(
    project: Project,
    level: Level,
    options: { seconds: number; explores?: boolean },
    signal: AbortSignal,
  ): Promise<Solution | undefined> {
    const input = { project, level: level.id, ...options, lastRoute: lastRoute(this.app.findings.getState(), level) };
    return this.guarded(
      project,
      level,
      () => backgroundJobs.run('solve', input, { signal }),
      (fault) => failedSearch(messageOf(fault)),
    );
  }
}
