import { readProject } from '../../model/file/read';
import { freeName } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { download, safeFileName, taggedFileName } from '../../storage/files';
import { isLocked } from '../../storage/lock';
import type { Checkpoint, Shelved } from '../../storage/records';
import { servedFileName } from '../../storage/served-file';
import { amendShelved, destroyShelved, listShelved, newEntry, readShelved, writeShelved } from '../../storage/shelf';
import type { App } from '../app/app';
import { openSample } from '../app/first-project';
import { openServed, openShelved } from '../app/opened';
import { showTime } from '../app/times';
import { readSource } from './source';

function isOpen({ desk }: App, { id }: Shelved): boolean {
  return id === desk.entry.id;
}

export async function openProject(app: App, entry: Shelved): Promise<void> {
  const isServed = entry.draftOf && entry.fileName === servedFileName();
  if (!isOpen(app, entry)) await app.desk.open(await (isServed ? openServed() : openShelved(entry)));
}

export async function renameProject(app: App, entry: Shelved, name: string): Promise<void> {
  if (name.trim() === '') throw new Refusal('A project needs a name.');
  const fileName = safeFileName(name.trim().replace(/\.json$/i, ''));
  await (isOpen(app, entry) ? app.desk.amend({ fileName }) : amendShelved(entry.id, { fileName }));
}

async function entryForCopy({ fileName }: Shelved, { title, scene }: Shelved | Checkpoint): Promise<Shelved> {
  const stem = (name: string): string => name.replace(/\.json$/, '');
  const taken = (await listShelved()).map((other) => stem(other.fileName));
  return { ...newEntry(`${freeName(stem(taggedFileName(fileName, 'copy')), taken)}.json`), title, scene };
}

export async function duplicateProject({ desk }: App, entry: Shelved): Promise<void> {
  await desk.storeNow();
  await writeShelved(await entryForCopy(entry, entry), await readSource(entry));
}

/** A damaged project is given as it is stored, for a program that mends archives. */
export async function downloadProject(app: App, entry: Shelved): Promise<void> {
  if (isOpen(app, entry)) return app.desk.download();
  const text = await readSource(entry).catch(() => undefined);
  if (text === undefined)
    return download(new Blob([(await readShelved(entry.id))?.packed as BlobPart]), `${entry.fileName}.gz`);
  download(new Blob([text]), entry.fileName);
  // The file is what counts, also when there is no room to note it.
  await amendShelved(entry.id, { copiedAt: Date.now() }).catch(() => {});
}

export async function binProject(app: App, entry: Shelved): Promise<void> {
  if (isOpen(app, entry)) {
    if (app.editor.state.isReadOnly) throw new Refusal('Another tab is editing it.');
    if (!(await app.desk.open(await openSample()))) return;
  } else if (await isLocked(entry)) {
    throw new Refusal('Another tab is editing it.');
  }
  await amendShelved(entry.id, { binnedAt: Date.now() });
}

export async function destroyProject(entry: Shelved): Promise<void> {
  if (await isLocked(entry)) throw new Refusal('A tab has it open.');
  await destroyShelved(entry);
}

export async function restoreCheckpoint({ desk, editor }: App, checkpoint: Checkpoint): Promise<void> {
  const project = readProject(await readSource(checkpoint));
  if (desk.entry.id !== checkpoint.project) return;
  desk.checkpoint('Before a restore');
  if (editor.replace('Restore checkpoint', project))
    editor.notify(`This is the project as it was on ${showTime(checkpoint.savedAt)}. Undo takes the restore back.`);
}

export async function openCheckpointCopy({ desk }: App, of: Shelved, checkpoint: Checkpoint): Promise<void> {
  const project = readProject(await readSource(checkpoint));
  await desk.open({ project, entry: await entryForCopy(of, checkpoint), isStored: false });
}

export async function downloadCheckpoint({ fileName }: Shelved, checkpoint: Checkpoint): Promise<void> {
  download(new Blob([await readSource(checkpoint)]), taggedFileName(fileName, 'copy'));
}
