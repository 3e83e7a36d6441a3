import { lastCopy, pasteText, selectionAsText } from '../../editor/actions/clipboard';
import { deleteSelection } from '../../editor/actions/selection';
import type { Command } from '../../editor/commands/command';
import { hasSelection } from '../../editor/state';
import { cellAt, contains } from '../../model/geometry';
import type { App } from '../app/app';
import { seenArea } from '../canvas/viewport';
import { focusWorkCanvas } from './focus';

function copy({ editor }: App): void {
  const text = selectionAsText(editor);
  navigator.clipboard
    ?.writeText(text)
    .catch(() =>
      editor.notify('The browser did not allow the system clipboard, so this copy pastes only in this tab.'),
    );
}

/** At the pointer if it is in view, and otherwise in the middle. */
export function paste({ editor, levelView }: App, text: string): void {
  const { cursor } = editor.state;
  editor.set({ pane: 'level' });
  pasteText(
    editor,
    text || (lastCopy(editor) ?? ''),
    cellAt(cursor && contains(seenArea(levelView.view), cursor) ? cursor : levelView.centre),
  );
  focusWorkCanvas();
}

export const CLIPBOARD_COMMANDS: readonly Command<App>[] = [
  {
    id: 'edit.cut',
    label: 'Cut',
    keys: ['Ctrl+X'],
    scope: 'painter',
    isEnabled: hasSelection,
    run(app) {
      copy(app);
      deleteSelection(app.editor, 'Cut');
    },
  },
  { id: 'edit.copy', label: 'Copy', keys: ['Ctrl+C'], scope: 'painter', isEnabled: hasSelection, run: copy },
  {
    id: 'edit.paste',
    label: 'Paste',
    keys: ['Ctrl+V'],
    scope: 'level',
    run: (app) =>
      void (navigator.clipboard?.readText() ?? Promise.resolve('')).catch(() => '').then((text) => paste(app, text)),
  },
];
