import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { asAnotherGame } from '../../model/identity';
import { Refusal } from '../../model/refusal';
import { openDiskFile, openStored, type Opened } from '../../session/opening';
import { freeFileName, newRecord, taggedFileName, type Checkpoint, type ProjectRecord } from '../../session/records';
import { showTime } from '../../session/times';
import { addSharedCheckpoint, readCheckpoint } from '../../storage/checkpoints';
import { safeFileName } from '../../model/file-name';
import { download } from '../../storage/files';
import { isLocked } from '../../storage/lock';
import { packedFile } from '../../storage/packing';
import { amendRecord, deleteProject, listRecords, readPacked, storeProject } from '../../storage/project-store';
import type { App } from '../app/app';
import { openSample } from '../app/first-project';
import { readSource } from './source';

function isOpen({ session }: App, { id }: ProjectRecord): boolean {
  return id === session.record.id;
}

/** The draft of the file that `coyote edit` serves opens as that file. Any other draft opens as a project of its own. */
async function opened({ session: { environment } }: App, record: ProjectRecord): Promise<Opened> {
  const file = record.draftOf && environment.disk && (await openDiskFile(environment, environment.disk));
  return file?.record.id === record.id ? file : openStored(environment, record);
}

export async function openProject(app: App, record: ProjectRecord): Promise<void> {
  if (!isOpen(app, record)) await app.session.open(await opened(app, record));
}

export async function renameProject(app: App, record: ProjectRecord, name: string): Promise<void> {
  if (name.trim() === '') throw new Refusal('A project needs a name.');
  const fileName = safeFileName(name.trim().replace(/\.json$/i, ''));
  const isTaken = (other: ProjectRecord): boolean =>
    other.id !== record.id && !other.binnedAt && other.fileName.toLowerCase() === fileName.toLowerCase();
  if ((await listRecords()).some(isTaken)) throw new Refusal(`Another project is already named ${fileName}.`);
  await (isOpen(app, record) ? app.session.amend({ fileName }) : amendRecord(record.id, { fileName }));
}

async function recordForCopy(
  { fileName }: ProjectRecord,
  { title, scene }: ProjectRecord | Checkpoint,
): Promise<ProjectRecord> {
  return { ...newRecord(freeFileName(taggedFileName(fileName, 'copy'), await listRecords())), title, scene };
}

export async function duplicateProject({ session }: App, record: ProjectRecord): Promise<void> {
  await session.storeNow();
  const project = asAnotherGame(readProject(await readSource(record)));
  await storeProject(await recordForCopy(record, record), writeProject(project));
}

/** A damaged project is given as it is stored, for a program that mends archives. */
export async function downloadProject(app: App, record: ProjectRecord): Promise<void> {
  if (isOpen(app, record)) return app.session.download();
  const text = await readSource(record).catch(() => undefined);
  if (text === undefined) return download(packedFile((await readPacked(record.id))?.packed), `${record.fileName}.gz`);
  download(new Blob([text]), record.fileName);
  // The file is what counts, also when there is no room to note it.
  await addSharedCheckpoint(record, text, { kind: 'shared', label: 'Downloaded' }).catch(() => {});
  await amendRecord(record.id, { copiedAt: Date.now() }).catch(() => {});
}

export async function binProject(app: App, record: ProjectRecord): Promise<void> {
  if (isOpen(app, record)) {
    if (app.editor.state.isReadOnly) throw new Refusal('Another tab is editing it.');
    if (!(await app.session.open(await openSample()))) return;
  } else if (await isLocked(record)) {
    throw new Refusal('Another tab is editing it.');
  }
  await amendRecord(record.id, { binnedAt: Date.now() });
}

/** Another project may have taken its name while it was in the bin. */
export async function restoreProject({ id, fileName }: ProjectRecord): Promise<void> {
  const others = (await listRecords()).filter((other) => other.id !== id);
  await amendRecord(id, { binnedAt: undefined, fileName: freeFileName(fileName, others) });
}

export async function destroyProject(record: ProjectRecord): Promise<void> {
  if (await isLocked(record)) throw new Refusal('A tab has it open.');
  await deleteProject(record);
}

export async function restoreCheckpoint({ session, editor }: App, checkpoint: Checkpoint): Promise<void> {
  const project = readProject(await readSource(checkpoint));
  if (session.record.id !== checkpoint.project) return;
  session.checkpoint('Before a restore');
  if (editor.replace('Restore checkpoint', project))
    editor.notify(`This is the project as it was on ${showTime(checkpoint.savedAt)}. Undo takes the restore back.`);
}

export async function openCheckpointCopy({ session }: App, of: ProjectRecord, checkpoint: Checkpoint): Promise<void> {
  const project = asAnotherGame(readProject(await readSource(checkpoint)));
  await session.open({ project, record: await recordForCopy(of, checkpoint), needsStoring: true });
}

export async function downloadCheckpoint({ fileName }: ProjectRecord, checkpoint: Checkpoint): Promise<void> {
  download(new Blob([await readCheckpoint(checkpoint)]), taggedFileName(fileName, 'copy'));
}
