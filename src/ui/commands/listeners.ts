import { runCommand } from '../../editor/commands/command';
import { commandForKey, type KeyFocus } from '../../editor/commands/keys';
import type { App } from '../app/app';
import { takeDropped } from '../import/take';
import { COMMANDS } from '.';
import { paste } from './clipboard';
import { focusWorkCanvas, isInPopup, keyFocusOf } from './focus';
import { holdRewind } from './play';

/** True if the game took the key. A button beside the game keeps Space and Enter for itself. */
function pressGameKey({ player, panes }: App, event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const isOnScreen = event.target === panes.game;
  if (!isOnScreen && (event.key === ' ' || event.key === 'Enter' || event.target instanceof HTMLInputElement))
    return false;
  const buttons = player.controls.buttonsOfKey(event.code);
  if (buttons) {
    player.controls.press(event.code, buttons);
    // Shift alone may be the start of Shift+Tab or of "?".
    if (!event.repeat && event.key !== 'Shift') player.setRunning(true);
  } else if (event.key === 'Enter') {
    if (!event.repeat) player.setRunning(!player.state.isRunning);
  } else if (event.key === 'Escape') {
    player.setRunning(false);
    focusWorkCanvas();
  } else {
    return false;
  }
  return true;
}

/** A field with nothing half typed has nothing of its own to undo, so Ctrl+Z and Ctrl+Y go to the page. */
function focusFor({ target, ctrlKey, metaKey, code }: KeyboardEvent): KeyFocus {
  const hasNothingTyped =
    target instanceof HTMLSelectElement || (target instanceof HTMLElement && target.dataset.settled === 'true');
  return hasNothingTyped && (ctrlKey || metaKey) && /^Key[ZY]$/.test(code) ? 'chrome' : keyFocusOf(target);
}

function pressKey(app: App, event: KeyboardEvent): boolean {
  const { editor, page } = app;
  const { target } = event;
  if (isInPopup(target) || event.isComposing) return false;
  const focus = focusFor(event);
  if (event.key === 'Escape' && page.getState().tourStep !== null && !editor.drag) {
    page.setState({ tourStep: null });
    return focus !== 'text';
  }
  if (focus === 'game' && pressGameKey(app, event)) return true;
  if (focus === 'work' && app.panes.sound?.pressKey(event)) return true;
  const command = commandForKey(COMMANDS, event, focus, editor.state.pane);
  // The paste event that follows brings the text without asking for permission.
  if (!command || command.id === 'edit.paste') return false;
  // If text is selected elsewhere in the page, the browser copies that.
  if (command.id === 'edit.copy' && focus === 'chrome' && getSelection()?.toString()) return false;
  if (focus === 'text' && (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) {
    // Leaving a field commits what was typed in it.
    target.blur();
    target.focus();
  }
  if (command.id !== 'play.rewind') runCommand(command, app);
  else if (!event.repeat) holdRewind(app, event.code);
  return true;
}

/** Keys, pastes and dropped files, for the whole page. */
export function listenToPage(app: App): void {
  const { controls } = app.player;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!pressKey(app, event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('keydown', onKeyDown, { capture: true });
  const onKeyUp = ({ code, key }: KeyboardEvent): void => {
    // macOS sends no release for a key that is let go while Cmd is down.
    if (key === 'Meta') controls.releaseAll();
    else controls.release(code);
  };
  addEventListener('keyup', onKeyUp, { capture: true });
  addEventListener('blur', () => controls.releaseAll());
  addEventListener('focusout', ({ relatedTarget }) => {
    if (keyFocusOf(relatedTarget) !== 'game') controls.releaseAll();
  });

  addEventListener('paste', (event) => {
    const focus = keyFocusOf(document.activeElement);
    if (focus === 'text' || focus === 'game' || isInPopup(document.activeElement)) return;
    event.preventDefault();
    paste(app, event.clipboardData?.getData('text/plain') ?? '');
  });

  const onFileDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') takeDropped(app, event.dataTransfer);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onFileDrag, { capture: true });
}
