import { pasteText, selectionAsText } from '../../editor/actions/clipboard';
import { deletePixels } from '../../editor/actions/pixels';
import { deleteSelection } from '../../editor/actions/selection';
import { artAsText, pasteArt } from '../../editor/actions/sprite-clipboard';
import type { Command } from '../../editor/commands/command';
import { isAnySelected } from '../../editor/commands/editing';
import { lastCopy } from '../../editor/copies';
import { currentSprite, hasSelection } from '../../editor/state';
import { cellAt, contains } from '../../model/geometry';
import type { App } from '../app/app';
import { seenArea } from '../canvas/viewport';
import { focusWorkCanvas } from './focus';

function copy(app: App): void {
  const { editor } = app;
  writeClipboard(app, editor.state.pane === 'sprite' ? artAsText(editor) : selectionAsText(editor));
}

export function writeClipboard({ editor }: App, text: string): void {
  navigator.clipboard
    ?.writeText(text)
    .catch(() =>
      editor.notify('The browser did not allow the system clipboard, so this copy pastes only in this tab.'),
    );
}

/** In a level, at the pointer if it is in view, and otherwise in the middle. */
export function paste({ editor, levelView, remotes }: App, text: string): void {
  const { cursor, pane } = editor.state;
  const copied = text || (lastCopy(editor) ?? '');
  if (pane === 'sound') return void editor.attempt(() => remotes.sound?.act('paste', copied));
  if (pane === 'sprite') pasteArt(editor, copied);
  else
    pasteText(editor, copied, cellAt(cursor && contains(seenArea(levelView.view), cursor) ? cursor : levelView.centre));
  focusWorkCanvas();
}

export const CLIPBOARD_COMMANDS: readonly Command<App>[] = [
  {
    id: 'edit.cut',
    label: 'Cut',
    keys: ['Ctrl+X'],
    scope: 'work',
    isEnabled: isAnySelected,
    run(app) {
      copy(app);
      (app.editor.state.pane === 'sprite' ? deletePixels : deleteSelection)(app.editor, 'Cut');
    },
  },
  {
    id: 'edit.copy',
    label: 'Copy',
    keys: ['Ctrl+C'],
    scope: 'work',
    isEnabled: (state) => (state.pane === 'sprite' ? !!currentSprite(state) : hasSelection(state)),
    run: copy,
  },
  {
    id: 'edit.paste',
    label: 'Paste',
    keys: ['Ctrl+V'],
    run: (app) =>
      void (navigator.clipboard?.readText() ?? Promise.resolve('')).catch(() => '').then((text) => paste(app, text)),
  },
];
