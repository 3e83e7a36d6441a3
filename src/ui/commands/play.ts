import type { Command } from '../../editor/commands/command';
import { CELL, cellAt } from '../../model/geometry';
import type { GameStart } from '../../runtime/game';
import type { App } from '../app/app';
import { dialogCommand } from './page';

function play({ player, remotes }: App, start?: GameStart): void {
  if (start) player.restart(start);
  player.setRunning(true);
  remotes.panels.game?.expand();
  remotes.game?.focus();
}

export const PLAY_COMMANDS: readonly Command<App>[] = [
  { id: 'play.play', label: 'Play', keys: ['Ctrl+Enter'], scope: 'anywhere', run: (app) => play(app) },
  { id: 'play.pause', label: 'Pause', keys: ['Ctrl+.'], scope: 'page', run: ({ player }) => player.setRunning(false) },
  {
    id: 'play.restart',
    label: 'Restart',
    keys: ['Ctrl+Shift+Enter'],
    scope: 'anywhere',
    run: (app) => play(app, app.player.state.start),
  },
  {
    id: 'play.level',
    label: "Play from the level's start",
    run: (app) => play(app, { level: app.editor.state.levelId }),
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
      play(app, { level: levelId, at: { x: (cell.x + 0.5) * CELL, y: (cell.y + 1) * CELL } });
    },
  },
  {
    id: 'play.whole',
    label: 'Play the whole game',
    isOn: (_state, { player }) => player.state.start === 'whole',
    run: (app) => play(app, app.player.state.start === 'whole' ? { level: app.editor.state.levelId } : 'whole'),
  },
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
      app.remotes.game?.parentElement
        ?.requestFullscreen()
        .catch(() => app.editor.notify('The browser did not allow full screen.', 'error'));
      play(app);
    },
  },
  dialogCommand('play.controls', 'Game controls…', 'controls'),
];
