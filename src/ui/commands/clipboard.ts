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

/** In a level, it pastes at the pointer if that is in view, and otherwise in the middle. */
export function paste({ editor, levelView, panes }: App, text: string): void {
  const { cursor, pane } = editor.state;
  const copied = text || (lastCopy(editor) ?? '');
  if (pane === 'world') return;
  if (pane === 'sound') {
    editor.attempt(() => panes.sound?.act('paste', copied));
    return;
  }
  if (pane === 'sprite') {
    pasteArt(editor, copied);
  } else {
    const place = cursor && contains(seenArea(levelView.view), cursor) ? cursor : levelView.centre;
    pasteText(editor, copied, cellAt(place));
  }
  focusWorkCanvas();
}

/** If the browser refuses to read the system clipboard, this pastes the tab's own last copy. */
async function pasteFromClipboard(app: App): Promise<void> {
  const text = await navigator.clipboard?.readText().catch(() => '');
  paste(app, text ?? '');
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
      if (app.editor.state.pane === 'sprite') deletePixels(app.editor, 'Cut');
      else deleteSelection(app.editor, 'Cut');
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
    run: (app) => void pasteFromClipboard(app),
  },
];
