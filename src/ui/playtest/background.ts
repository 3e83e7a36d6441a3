import { currentLevel, durableProject } from '../../editor/state';
import type { App } from '../app/app';
import { keyFocusOf } from '../commands/focus';
import { Checks, type Wanted } from './checks';
import { backgroundJobs } from './jobs';
import { outdate } from './outdate';

const IDLE_MS = 400;
/** A report takes seconds of a core. Unless its pane is open, it waits for a longer pause in the work. */
const UNSEEN_REPORT_MS = 3000;
/** A game that was left running while the designer works elsewhere is not being played. */
const UNATTENDED_MS = 2000;

/** Keeps the findings up to date, while the designer is neither editing nor playing. */
export class Background {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private working: AbortController | undefined;
  private wasIdle = false;

  constructor(private readonly app: App) {
    const { editor, player, findings } = app;
    editor.store.subscribe((state, before) => {
      const isOpened = state.openCount !== before.openCount;
      if (!isOpened && durableProject(state) !== durableProject(before))
        outdate(findings, durableProject(before), durableProject(state));
      const isChanged = isOpened || state.project !== before.project || state.levelId !== before.levelId;
      this.review(isChanged || state.options.reach !== before.options.reach);
    });
    player.store.subscribe(() => this.review());
    findings.subscribe(({ isReportOpen }, before) => this.review(isReportOpen !== before.isReportOpen));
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
    const reports = this.app.findings.getState().isReportOpen ? 'all' : 'none';
    if (isIdle) this.timer = setTimeout(() => void this.work(reports), IDLE_MS);
  }

  private async work(reports: Wanted['reports']): Promise<void> {
    const { editor, findings } = this.app;
    const { state } = editor;
    const { signal } = (this.working = new AbortController());
    const wanted = { shown: currentLevel(state), reach: state.options.reach, reports };
    await new Checks(backgroundJobs, findings, state.project, signal).run(wanted);
    if (reports === 'none' && !signal.aborted) this.timer = setTimeout(() => void this.work('shown'), UNSEEN_REPORT_MS);
  }
}
