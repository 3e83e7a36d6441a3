import { CELL, clamp } from '../../model/geometry';
import type * as Playtest from '../playtest';
import { NO_FINDINGS } from '../playtest/findings';
import { whenStarted } from '../shell/started';
import type { App } from './app';

/** Around the hero, in px. */
const MARGIN = 3 * CELL;

/** The painter keeps the hero in view while the playhead is moved. */
export function connectPlayhead({ editor, player, levelView }: App): void {
  player.store.subscribe(({ frame }, before) => {
    if (frame === before.frame || !frame?.isAfterSeek || frame.level !== editor.state.levelId || editor.drag) return;
    // Near an edge of the level, the margin would scroll past it.
    const inside = (place: number, extent: number): number => clamp(place, MARGIN, Math.max(MARGIN, extent - MARGIN));
    const { width, height } = levelView.content;
    levelView.reveal({ x: inside(frame.hero.x, width), y: inside(frame.hero.y, height) }, MARGIN);
  });
}

export function connectFindings(app: App): void {
  const { editor, player, page, findings } = app;
  editor.store.subscribe((state, before) => {
    if (state.openCount === before.openCount) return;
    findings.getState().search?.stop.abort();
    findings.setState(NO_FINDINGS);
    page.setState({ keeping: null });
  });
  player.store.subscribe(({ isRunning }, before) => isRunning && !before.isRunning && findings.setState({ pin: null }));
  void whenStarted(player).then(() => withPlaytest(app, ({ Background }) => new Background(app)));
}

/** The solver's and the replays' part of the page is loaded when it is first needed. */
export function withPlaytest({ editor }: App, use: (loaded: typeof Playtest) => unknown): void {
  import('../playtest').then(use, () =>
    editor.notify('A part of Coyote could not be loaded. Reload the page.', 'error'),
  );
}
