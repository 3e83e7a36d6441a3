import type { Command } from '../../editor/commands/command';
import { CELL, cellAt } from '../../model/geometry';
import { LEAVE } from '../../model/inputs';
import { TICKS_PER_SECOND } from '../../model/tuning';
import type { PlayerState } from '../../player/player';
import type { NewAttempt } from '../../playtest/session';
import type { App } from '../app/app';
import { withPlaytest } from '../app/playtest';
import { showPane } from '../shell/panes';
import { dialogCommand, showBottomTab } from './page';

export function play(app: App, beginning?: NewAttempt): void {
  const { player, panes } = app;
  if (beginning) player.begin(beginning);
  player.setRunning(true);
  showPane(app, 'play');
  panes.game?.focus();
}

/** Rewinds until the key with this code, or else the pointer, is let go. */
export function holdRewind({ player, panes }: App, code?: string): void {
  const holding = new AbortController();
  const release = (event: Event): void => {
    if (event instanceof KeyboardEvent && event.code !== code && event.key !== 'Meta') return;
    holding.abort();
    player.setRewinding(false);
    if (event.type === 'pointerup') panes.game?.focus();
  };
  const endings = code ? ['keyup', 'blur'] : ['pointerup', 'pointercancel', 'blur'];
  for (const type of endings) addEventListener(type, release, { signal: holding.signal });
  player.setRewinding(true);
}

/** Offers to keep the try at the playhead as a replay or, if that has only just begun, the try before it. */
function offerToKeep({ editor, player, page }: App): void {
  const offer = ({ frame, isRunning }: PlayerState): void => {
    // Only a paused frame has the inputs, so this waits for the pause to take effect.
    if (!isRunning && !frame?.trail) return;
    stopWaiting();
    if (!frame?.trail || isRunning) return;
    const { start, trail, position, attempt } = frame;
    if (trail.inputs) {
      page.setState({ keeping: { start, inputs: trail.inputs, name: `Try ${attempt}` } });
    } else if (position > 0) {
      player.step(-1);
      stopWaiting = player.store.subscribe((state) => {
        if (state.frame !== frame) offer(state);
      });
    } else {
      editor.notify('There is nothing to keep yet. Play the level first.');
    }
  };
  player.setRunning(false);
  let stopWaiting = player.store.subscribe(offer);
  offer(player.state);
}

const TIMELINE_COMMANDS: readonly Command<App>[] = [
  // Shift+Q rewinds too, because a player who is running holds Shift.
  {
    id: 'play.rewind',
    label: 'Rewind',
    keys: ['Q', 'Shift+Q'],
    scope: 'page',
    run: ({ player }) => player.step(-TICKS_PER_SECOND),
  },
  { id: 'play.stepBack', label: 'Step a tick back', keys: [','], scope: 'page', run: ({ player }) => player.step(-1) },
  { id: 'play.stepOn', label: 'Step a tick on', keys: ['.'], scope: 'page', run: ({ player }) => player.step(1) },
  {
    id: 'play.slow',
    label: 'Slow motion',
    keys: ['O'],
    scope: 'page',
    isOn: (_state, { player }) => player.state.isSlow,
    run: ({ player }) => player.setSlow(!player.state.isSlow),
  },
  {
    id: 'play.takeOver',
    label: 'Take over from here',
    run(app) {
      app.player.takeOver();
      play(app);
    },
  },
  { id: 'play.keep', label: 'Keep replay…', keys: ['Ctrl+B'], scope: 'page', run: offerToKeep },
  { id: 'play.replays', label: 'Show replays', run: (app) => showBottomTab(app, 'replays') },
  {
    id: 'play.solve',
    label: 'Solve the level',
    keys: ['Ctrl+E'],
    scope: 'page',
    run: (app) => withPlaytest(app, ({ solveLevel }) => solveLevel(app)),
  },
  {
    id: 'play.solveGame',
    label: 'Solve the whole game',
    run: (app) => withPlaytest(app, ({ solveWholeGame }) => solveWholeGame(app)),
  },
  {
    id: 'play.stopSolving',
    label: 'Stop solving',
    keys: ['Ctrl+Shift+E'],
    scope: 'page',
    run: ({ findings }) => findings.getState().search?.stop.abort(),
  },
];

export const PLAY_COMMANDS: readonly Command<App>[] = [
  { id: 'play.play', label: 'Play', keys: ['Ctrl+Enter'], scope: 'anywhere', run: (app) => play(app) },
  { id: 'play.pause', label: 'Pause', keys: ['Ctrl+.'], scope: 'page', run: ({ player }) => player.setRunning(false) },
  {
    id: 'play.restart',
    label: 'Restart',
    keys: ['Ctrl+Shift+Enter'],
    scope: 'anywhere',
    run: (app) => play(app, { start: app.player.state.start }),
  },
  {
    id: 'play.level',
    label: "Play from the level's start",
    run: (app) => play(app, { start: { level: app.editor.state.levelId } }),
  },
  {
    id: 'play.pointer',
    label: 'Play from the pointer',
    keys: ['P'],
    scope: 'page',
    isEnabled: ({ pane }) => pane === 'level',
    run(app) {
      const { cursor, levelId } = app.editor.state;
      const cell = cellAt(cursor ?? app.levelView.centre);
      play(app, { start: { level: levelId, at: { x: (cell.x + 0.5) * CELL, y: (cell.y + 1) * CELL } } });
    },
  },
  {
    id: 'play.whole',
    label: 'Play the whole game',
    isOn: (_state, { player }) => player.state.start === 'whole',
    run(app) {
      const isWhole = app.player.state.start === 'whole';
      play(app, { start: isWhole ? { level: app.editor.state.levelId } : 'whole' });
    },
  },
  { id: 'pane.world', label: 'Show the world', run: ({ editor }) => editor.set({ pane: 'world', cursor: null }) },
  {
    id: 'play.leave',
    label: 'Leave the level for the map',
    keys: ['Shift+Backspace'],
    scope: 'page',
    isEnabled: ({ project }) => project.mapScreen === true,
    run(app) {
      if (app.player.state.start !== 'whole') return app.editor.notify('Only a play of the whole game has a map.');
      app.player.controls.press('menu', LEAVE);
      app.player.controls.release('menu');
      play(app);
    },
  },
  ...TIMELINE_COMMANDS,
  {
    id: 'play.hitboxes',
    label: 'Show hitboxes',
    isOn: (_state, { player }) => player.state.debug.hitboxes === true,
    run: ({ player }) => player.setDebug({ ...player.state.debug, hitboxes: !player.state.debug.hitboxes }),
  },
  {
    id: 'play.touchPad',
    label: 'Touch pad',
    isOn: (_state, { page }) => page.getState().hasTouchPad,
    run: ({ page }) => page.setState({ hasTouchPad: !page.getState().hasTouchPad }),
  },
  {
    id: 'play.fullScreen',
    label: 'Full screen',
    run(app) {
      app.panes.game?.parentElement
        ?.requestFullscreen()
        .catch(() => app.editor.notify('The browser did not allow full screen.', 'error'));
      play(app);
    },
  },
  dialogCommand('play.controls', 'Game controls…', 'controls'),
];
