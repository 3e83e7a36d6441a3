import type { CheckJobs } from '../../jobs/checks';
import { STUCK, WorkerFault, isStuck, type JobWorker } from '../../jobs/job-worker';
import { wholeGameOf, type ReplayOwner } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import { messageOf } from '../../model/refusal';
import type { Replay } from '../../model/replay';
import { hasCode, runsScripts } from '../../model/scripts';
import { worldOf } from '../../model/world';
import { failedReport, type AnalysisProgress } from '../../playtest/analysis/report';
import { describeTrap } from '../../playtest/analysis/wording';
import type { Solution } from '../../playtest/solver';
import {
  findingsOf,
  fresh,
  lastRoute,
  note,
  noteSolution,
  type Checked,
  type FindingsStore,
  type Found,
  type LevelFindings,
  type ReplayFinding,
} from './findings';

const VERDICT_SECONDS = 3;
const REACH_SECONDS = { first: 3, final: 20 };
const REPORT_SECONDS = 30;

/** What the designer is looking at. */
export interface Wanted {
  readonly shown: Level;
  readonly reach: boolean;
  /** Whose reports. */
  readonly reports: 'none' | 'shown' | 'all';
}

function isDue(found: Found<unknown> | undefined): boolean {
  return found?.isStale ?? true;
}

const NO_REACH = { width: 0, height: 0, cells: new Uint8Array(), missed: [] };

/** Stands in for the result of a search that hung or crashed. */
export function failedSearch(reason: string): Solution {
  return { verdict: 'unknown', reason, inputs: '', at: { x: 0, y: 0 }, ms: 0 };
}

/** One round of checks of one version of a project. It makes the results that are missing or stale, one at a time. */
export class Checks {
  constructor(
    private readonly jobs: Pick<JobWorker<CheckJobs>, 'run'>,
    private readonly findings: FindingsStore,
    private readonly project: Project,
    private readonly signal: AbortSignal,
  ) {}

  async run(wanted: Wanted): Promise<void> {
    for (const check of this.due(wanted)) {
      await check;
      if (this.signal.aborted) return;
    }
  }

  /** The quick checks of every level come before any search, and those before any report. The level on show comes first. */
  private *due({ shown, reach, reports }: Wanted): Generator<Promise<void>> {
    const { project } = this;
    const levels = [shown, ...project.levels.filter((level) => level !== shown)];
    const { stops } = worldOf(project);
    for (const level of levels) {
      if (isDue(this.known(level).script)) yield this.tryScripts(level);
      yield* this.dueReplays(level);
    }
    yield* this.dueReplays(wholeGameOf(project));
    for (const level of levels) {
      if (stops.includes(level) && isDue(this.known(level).solution)) yield this.judge(level);
      if (level === shown && reach && isDue(this.known(level).reach)) yield this.explore(level, REACH_SECONDS.first);
    }
    // Only a solved level has traps, and they are all that shows of a report while its pane is closed.
    const isWanted = (level: Level): boolean =>
      reports === 'all' || (reports === 'shown' && this.known(level).solution?.value.verdict === 'solved');
    if (isWanted(shown) && isDue(this.known(shown).report)) yield this.analyse(shown);
    if (reach && !this.known(shown).reach?.value.isFinal) yield this.explore(shown, REACH_SECONDS.final);
    if (reports !== 'all') return;
    for (const level of stops) if (isDue(this.known(level).report)) yield this.analyse(level);
  }

  private *dueReplays(owner: ReplayOwner): Generator<Promise<void>> {
    for (const replay of owner.replays)
      if (isDue(this.known(owner).replays?.get(replay))) yield this.test(owner, replay);
  }

  private known({ id }: ReplayOwner): LevelFindings {
    return findingsOf(this.findings.getState(), id);
  }

  /** Whether a level's scripts are known to hang as it opens. Each further try would cost two seconds of a core. */
  private hangs({ id }: ReplayOwner): boolean {
    const { levels, language } = this.project;
    return levels.some((level) => {
      const { script } = this.known(level);
      return !isDue(script) && script?.value?.isStuck && (level.id === id || !hasCode(level.script, language));
    });
  }

  /** What a job gives, or what stands for it if it hangs or crashes. Undefined if the round was stopped. */
  private async guarded<Value>(
    level: ReplayOwner,
    run: () => Promise<Checked<Value> | undefined>,
    fallback: (fault: unknown) => Value,
  ): Promise<Checked<Value> | undefined> {
    if (this.hangs(level)) return { value: fallback(new WorkerFault('stuck', STUCK)) };
    const checked = await run().catch((fault: unknown) => ({ value: fallback(fault) }));
    return this.signal.aborted ? undefined : checked;
  }

  private async tryScripts(level: Level): Promise<void> {
    const { jobs, findings, project, signal } = this;
    if (!runsScripts(project, level)) return note(findings, level.id, { script: fresh({ value: undefined }) });
    const checked = await this.guarded<{ failure: NonNullable<LevelFindings['script']>['value'] }>(
      level,
      () => jobs.run('checkScripts', { project, level: level.id }, { signal }),
      (fault) => ({ failure: { message: messageOf(fault), isStuck: isStuck(fault) } }),
    );
    if (checked) note(findings, level.id, { script: fresh({ ...checked, value: checked.value.failure }) });
  }

  private async test(owner: ReplayOwner, replay: Replay): Promise<void> {
    const { jobs, findings, project, signal } = this;
    const checked = await this.guarded<ReplayFinding>(
      owner,
      () => jobs.run('checkReplay', { project, level: owner.id, replay }, { signal }),
      (fault) => ({ isPassed: false, message: messageOf(fault) }),
    );
    if (!checked) return;
    const others = [...(this.known(owner).replays ?? [])].filter(([each]) => owner.replays.includes(each));
    note(findings, owner.id, { replays: new Map(others).set(replay, fresh(checked)) });
    const { pin } = findings.getState();
    if (checked.value.isPassed && pin?.level === owner.id && pin.replay?.name === replay.name)
      findings.setState({ pin: null });
  }

  private async judge(level: Level): Promise<void> {
    const checked = await this.search(level, { seconds: VERDICT_SECONDS });
    if (checked) noteSolution(this.findings, level.id, checked);
  }

  private async explore(level: Level, seconds: number): Promise<void> {
    const checked = await this.search(level, { seconds, explores: true });
    if (!checked) return;
    const { reach = NO_REACH, ms, verdict } = checked.value;
    const isFinal = seconds === REACH_SECONDS.final || ms < seconds * 1000;
    note(this.findings, level.id, { reach: fresh({ ...checked, value: { ...reach, isFinal } }) });
    if (verdict === 'solved') noteSolution(this.findings, level.id, checked);
  }

  private search(
    level: Level,
    options: { seconds: number; explores?: boolean },
  ): Promise<Checked<Solution> | undefined> {
    const { jobs, findings, project, signal } = this;
    const input = { project, level: level.id, ...options, lastRoute: lastRoute(findings.getState(), level) };
    return this.guarded(
      level,
      () => jobs.run('checkLevel', input, { signal }),
      (fault) => failedSearch(messageOf(fault)),
    );
  }

  private async analyse(level: Level): Promise<void> {
    const { jobs, findings, project, signal } = this;
    const input = {
      project,
      level: level.id,
      seconds: REPORT_SECONDS,
      lastRoute: lastRoute(findings.getState(), level),
    };
    const onProgress = (progress: AnalysisProgress): void => {
      if (progress.report && !signal.aborted) findings.setState({ reporting: { ...progress, level: level.id } });
    };
    const stopReporting = (): void => findings.setState({ reporting: null });
    signal.addEventListener('abort', stopReporting);
    findings.setState({ reporting: { level: level.id, stage: 'solving', ms: 0 } });
    const checked = await this.guarded(
      level,
      () => jobs.run('checkReport', input, { signal, onProgress }),
      (fault) => failedReport(messageOf(fault)),
    );
    signal.removeEventListener('abort', stopReporting);
    if (!checked) return;
    const problems = checked.value.traps.map((trap) => {
      return {
        severity: trap.proven ? 'error' : 'warning',
        message: describeTrap(trap),
        level: level.id,
        trap,
      } as const;
    });
    note(findings, level.id, { report: fresh({ ...checked, value: { ...checked.value, project, problems } }) });
    stopReporting();
    // The report searches for longer than the verdict did, so it may have found the first route.
    const { verdict, inputs } = checked.value;
    if (verdict !== 'solved' || this.known(level).solution?.value.verdict !== 'unknown') return;
    note(findings, level.id, { route: inputs });
    await this.judge(level);
  }
}
