import { decodeText, readProject } from '../model/file/read';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';
import type { ProjectStorage, StoredProject } from '../session/environment';
import { isShared } from '../session/records';
import { addFileCheckpoint, addSharedCheckpoint, listCheckpoints, readCheckpoint } from './checkpoints';
import { unpack } from './packing';
import { amendRecord, findRecord, listRecords, readPacked } from './project-store';

/** Refuses a project that is damaged, newer or gone. */
export async function readStored(id: string, copy?: 'spares'): Promise<StoredProject> {
  const stored = await readPacked(id, copy);
  if (!stored) throw new Refusal('It is no longer in this browser.');
  return { record: stored.record, project: readProject(await unpack(stored.packed)) };
}

/** The latest version that can still be read: the spare, or else a checkpoint, with the time of that. */
export async function salvage(id: string): Promise<{ project: Project; savedAt?: number } | undefined> {
  const spare = await readStored(id, 'spares').catch(() => undefined);
  if (spare) return { project: spare.project };
  for (const checkpoint of await listCheckpoints(id)) {
    const project = await readCheckpoint(checkpoint)
      .then((bytes) => readProject(decodeText(bytes)))
      .catch(() => undefined);
    if (project) return { project, savedAt: checkpoint.savedAt };
  }
  return undefined;
}

async function readFileVersion(id: string, version: string): Promise<Project | undefined> {
  const checkpoint = (await listCheckpoints(id)).find(({ fileVersion }) => fileVersion === version);
  return checkpoint && readProject(decodeText(await readCheckpoint(checkpoint)));
}

/** IndexedDB as a session sees it. `write` is given, since the page does that in a worker. */
export function projectStorage(write: ProjectStorage['write']): ProjectStorage {
  return {
    list: listRecords,
    find: findRecord,
    read: readStored,
    salvage,
    write,
    addCheckpoint: (record, content, reason) =>
      (isShared(reason.kind) ? addSharedCheckpoint : addFileCheckpoint)(record, content, reason),
    readFileVersion,
    amend: amendRecord,
  };
}
