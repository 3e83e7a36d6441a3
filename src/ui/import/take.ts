import { messageOf } from '../../model/refusal';
import { pickFiles } from '../../storage/files';
import type { App } from '../app/app';
import type { Intent } from './receive';

// This is the only part of importing that the first paint needs. The rest is loaded on demand.

const READ_ONLY = 'Another tab is editing this project. Press Edit here, or drop the files to make a new project.';

function take(app: App, given: readonly (File | FileSystemEntry)[], intent: Intent): void {
  // That advice has been taken, and would cover the dialog's buttons.
  if (app.editor.state.notice?.text === READ_ONLY) app.editor.set({ notice: null });
  import('./receive').then(
    ({ receiveFiles }) => receiveFiles(app, given, intent),
    (error: unknown) => app.editor.notify(`Nothing was opened. ${messageOf(error)}`, 'error'),
  );
}

export function takePicked(app: App, intent: Intent, isFolder = false): void {
  const isForThisProject = intent === 'import' && app.page.getState().dialog !== 'import';
  if (isForThisProject && app.editor.state.isReadOnly) return app.editor.notify(READ_ONLY, 'error');
  pickFiles((files) => take(app, files, intent), isFolder);
}

/** A drop can be read only while its event lasts. */
export function takeDropped(app: App, { items }: DataTransfer): void {
  const given = [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return entry;
    return item.getAsFile() ?? [];
  });
  take(app, given, 'open');
}
