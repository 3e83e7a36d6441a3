import { describePath } from '../../formats/source/file';
import { checkFileCount, isClutter } from '../../formats/source/folder';
import { messageOf } from '../../model/refusal';
import { PLAYS_FORMAT } from '../../playtest/plays/play';
import type { App } from '../app/app';
import { asGameFrom, openAsNew } from './finish';
import { isAskingForFiles, runImport } from './importer';
import type { GivenFiles } from './request';

/** With `open`, a file that holds a whole project opens at once. With `import`, the dialog always comes first. */
export type Intent = 'open' | 'import';

/** These may hold a whole project: our own, a cartridge, a text level or a saved link. */
const MAYBE_WHOLE = /\.(json|png|txt|url|webloc)$|^[^.]*$/i;
const NOTICE_DELAY_MS = 500;

async function walk(entry: FileSystemEntry, files: Map<string, File>): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    files.set(entry.fullPath.slice(1), file);
    return checkFileCount(files.size);
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const child of batch) {
      if (!isClutter(child.name)) await walk(child, files);
    }
  }
}

async function collectFiles(given: readonly (File | FileSystemEntry)[]): Promise<GivenFiles> {
  const files = new Map<string, File>();
  for (const item of given) {
    if (!(item instanceof File)) {
      await walk(item, files);
      continue;
    }
    // The folder that was picked may itself have any name.
    const pathInFolder = item.webkitRelativePath.replace(/^[^/]*/, '');
    if (isClutter(pathInFolder)) continue;
    files.set(item.webkitRelativePath || item.name, item);
    checkFileCount(files.size);
  }
  return files;
}

/** A file of plays is known by its name, to which a browser may have added a number, or else by how it begins. */
async function isPlaysFile(file: File): Promise<boolean> {
  if (/\.plays\b[^.]*\.json$/i.test(file.name)) return true;
  return (
    /\.(json|txt)$/i.test(file.name) &&
    /"format":\s*"([\w-]+)"/.exec(await file.slice(0, 200).text())?.[1] === PLAYS_FORMAT
  );
}

async function withoutPlays(all: GivenFiles): Promise<{ plays: File[]; files: GivenFiles }> {
  const plays: File[] = [];
  const files = new Map(all);
  for (const [path, file] of all) {
    if (!(await isPlaysFile(file))) continue;
    plays.push(file);
    files.delete(path);
  }
  return { plays, files };
}

/** Opens a file without the dialog. Returns false if it turns out to need the dialog, and true if it was opened or refused. */
async function openWhole(app: App, name: string, files: GivenFiles): Promise<boolean> {
  const notice = `Reading ${name}…`;
  const timer = setTimeout(() => app.editor.notify(notice), NOTICE_DELAY_MS);
  const { opened, fault, missing } = await runImport({ files });
  clearTimeout(timer);
  if (app.editor.state.notice?.text === notice) app.editor.set({ notice: null });
  if (missing.length > 0 || (opened?.part && !opened.isExact)) return false;
  const [file] = files.values();
  if (opened) {
    const copiedAt = opened.isImport ? undefined : file!.lastModified;
    await openAsNew(app, asGameFrom(opened, opened.project), name, opened.report, copiedAt);
  } else {
    app.editor.notify(`${name} was not opened. ${fault}`, 'error');
  }
  return true;
}

/** A file that is picked for a missing one is taken for it, whatever it is called, and in place of an earlier pick. */
export function supplyFile({ page }: App, name: string, files: readonly File[]): void {
  const { importing } = page.getState();
  if (!importing) return;
  const path = describePath(name).path.replace(/^(\.*\/)+/, '');
  const supplied = files.map((file) => [files.length === 1 ? path : file.name, file] as const);
  const extras = new Map([...(importing.extras ?? []), ...supplied]);
  page.setState({ importing: { ...importing, extras, picked: [...new Set(importing.picked).add(name)] } });
}

/** Files that are added to supply missing ones are not imported themselves, since a folder may hold many other maps. */
function addFiles({ page }: App, files: GivenFiles): void {
  const { importing } = page.getState();
  const key = isAskingForFiles() ? 'extras' : 'files';
  if (importing) page.setState({ importing: { ...importing, [key]: new Map([...(importing[key] ?? []), ...files]) } });
}

async function openOrImport(app: App, files: GivenFiles, intent: Intent): Promise<void> {
  const [first] = files.keys();
  if (first === undefined) return app.editor.notify('There are no files in it.', 'error');
  const { dialog, importing } = app.page.getState();
  if (dialog === 'import' && importing) return addFiles(app, files);
  const mayBeWhole = intent === 'open' && files.size === 1 && MAYBE_WHOLE.test(first);
  if (!mayBeWhole || !(await openWhole(app, first.split('/').at(-1)!, files)))
    app.page.setState({ dialog: 'import', importing: { files } });
}

/** Takes what was picked or dropped. While the import dialog is open, it joins the files there. */
export async function receiveFiles(
  app: App,
  given: readonly (File | FileSystemEntry)[],
  intent: Intent,
): Promise<void> {
  const { editor } = app;
  try {
    const { plays, files } = await withoutPlays(await collectFiles(given));
    const earlierNotice = editor.state.notice;
    if (files.size > 0 || plays.length === 0) await openOrImport(app, files, intent);
    if (plays.length === 0) return;
    // Plays come last, since they may be of a game that came with them, and opening that puts all plays away.
    const { notice } = editor.state;
    await (await import('../report/actions')).addPlays(app, plays);
    // Why that game was refused matters more than what became of its plays.
    if (notice !== earlierNotice && notice?.tone === 'error') editor.set({ notice });
  } catch (error) {
    editor.notify(`Nothing was opened. ${messageOf(error)}`, 'error');
  }
}
