import { VERSION } from '../model/file/migrations';
import {
  asProjectRecord,
  isFull,
  type CheckpointReason,
  type ProjectRecord,
  type RecordChanges,
} from '../session/records';
import { addCheckpointIn, checkpointsIn, removeCheckpointsIn } from './checkpoints';
import { reading, writing, type Reading, type Writing } from './database';
import { VersionPacker } from './packing';
import { reasonToKeep } from './retention';

const packer = new VersionPacker();

/** Does ahead of time the packing that the next version of this file will not need again. */
export async function prepareToStore(text: string): Promise<void> {
  await packer.pack(text);
}

/** A project exists for as long as any part of it does. */
async function recordIn(transaction: Reading, id: string): Promise<ProjectRecord | undefined> {
  const stored = await transaction.objectStore('projects').get(id);
  const exists = stored !== undefined || (await transaction.objectStore('files').count(id)) > 0;
  return exists ? asProjectRecord(id, stored) : undefined;
}

export function findRecord(id: string): Promise<ProjectRecord | undefined> {
  return reading((transaction) => recordIn(transaction, id));
}

/** The latest first, with those in the bin. */
export function listRecords(): Promise<ProjectRecord[]> {
  return reading(async (transaction) => {
    const store = transaction.objectStore('projects');
    const keys = await Promise.all([store.getAllKeys(), transaction.objectStore('files').getAllKeys()]);
    const records = [...new Set(keys.flat())].map(async (id) => asProjectRecord(id, await store.get(id)));
    return (await Promise.all(records)).sort((a, b) => b.savedAt - a.savedAt);
  });
}

/** The record with one of the two copies of its file, still packed. */
export function readPacked(
  id: string,
  copy: 'files' | 'spares' = 'files',
): Promise<{ record: ProjectRecord; packed: unknown } | undefined> {
  return reading(async (transaction) => {
    const record = await recordIn(transaction, id);
    return record && { record, packed: await transaction.objectStore(copy).get(id) };
  });
}

/** Keeps the stored version before `next` replaces it, if it is due to be kept and is not a checkpoint already. */
async function keepOldVersion(transaction: Writing, old: ProjectRecord, next: ProjectRecord): Promise<void> {
  const reason = reasonToKeep(old, next);
  if (!reason) return;
  const checkpoints = await checkpointsIn(transaction, old.id);
  if (checkpoints.some(({ savedAt, step }) => savedAt === old.savedAt && step === old.step)) return;
  await addCheckpointIn(transaction, old, await transaction.objectStore('files').get(old.id), reason);
}

/**
 * Writes the next revision and gives its record, or gives nothing if another tab has written since `record` was read.
 * With a reason, the new version is a checkpoint too.
 */
export async function storeProject(
  record: ProjectRecord,
  text: string,
  reason?: CheckpointReason,
): Promise<ProjectRecord | undefined> {
  const { id } = record;
  const packed = await packer.pack(text);
  const write = async (transaction: Writing, hasRoom: boolean): Promise<ProjectRecord | undefined> => {
    const old = await recordIn(transaction, id);
    // A write that timed out may have been committed all the same. Its retry is then no conflict.
    const isOwn = record.writer !== undefined && old?.writer === record.writer;
    if (old && old.revision !== record.revision && !isOwn) return undefined;
    // Any tab may rename or download a project without writing it.
    const { fileName, copiedAt, revision } = old ?? record;
    const stamp = { revision: revision + 1, savedAt: Date.now(), format: VERSION, binnedAt: undefined };
    const next = { ...record, fileName, copiedAt, ...stamp };
    // A version in an older format is never given up to make room, in case the upgrade has a fault.
    if (old && (hasRoom || old.format !== VERSION)) await keepOldVersion(transaction, old, next);
    if (reason) await addCheckpointIn(transaction, next, packed, reason);
    await transaction.objectStore('files').put(packed, id);
    await transaction.objectStore('spares').put(packed, id);
    await transaction.objectStore('projects').put(next, id);
    return next;
  };
  return writing((transaction) => write(transaction, true)).catch((error: unknown) => {
    if (!isFull(error)) throw error;
    // The work itself may still fit.
    return writing((transaction) => write(transaction, false));
  });
}

/** Changes what is said about a project, if it is stored, and not the project. */
export function amendRecord(id: string, changes: RecordChanges): Promise<void> {
  return writing(async (transaction) => {
    const record = await recordIn(transaction, id);
    if (record) await transaction.objectStore('projects').put({ ...record, ...changes }, id);
  });
}

/** Deletes a project and its checkpoints for good, unless it has been edited or restored since `seen` was read. */
export function deleteProject(seen: ProjectRecord): Promise<void> {
  const { id } = seen;
  return writing(async (transaction) => {
    const record = await recordIn(transaction, id);
    if (record?.revision !== seen.revision || record.binnedAt !== seen.binnedAt) return;
    for (const store of ['projects', 'files', 'spares'] as const) await transaction.objectStore(store).delete(id);
    await removeCheckpointsIn(transaction, id);
  });
}
