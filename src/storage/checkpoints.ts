import { randomId } from '../model/ids';
import type { FileContent } from '../session/environment';
import { asCheckpoint, type Checkpoint, type CheckpointReason, type ProjectRecord } from '../session/records';
import { reading, writing, type CheckpointKey, type Reading, type Writing } from './database';
import { pack, packedFile, unpackBytes } from './packing';
import { expired } from './retention';

const REPLACED_SAVE: CheckpointReason = { kind: 'outside', label: 'Your save, before the file changed on disk' };

/** The keys of all of a project's checkpoints. IndexedDB sorts an array after every string, so `[]` is the upper end. */
function allOf(project: string): IDBKeyRange {
  return IDBKeyRange.bound([project], [project, []]);
}

/** The latest first. */
export async function checkpointsIn(transaction: Reading, project: string): Promise<Checkpoint[]> {
  const store = transaction.objectStore('checkpoints');
  const [keys, records] = await Promise.all([store.getAllKeys(allOf(project)), store.getAll(allOf(project))]);
  return keys.map((key, index) => asCheckpoint(key, records[index])).sort((a, b) => b.savedAt - a.savedAt);
}

async function removeIn(transaction: Writing, keys: CheckpointKey | IDBKeyRange): Promise<void> {
  await transaction.objectStore('checkpoints').delete(keys);
  await transaction.objectStore('checkpointFiles').delete(keys);
}

async function putIn(transaction: Writing, { project, id, ...checkpoint }: Checkpoint): Promise<void> {
  await transaction.objectStore('checkpoints').put(checkpoint, [project, id]);
}

export async function addCheckpointIn(
  transaction: Writing,
  { id: project, title, savedAt, step, scene }: ProjectRecord,
  packed: unknown,
  reason: CheckpointReason,
): Promise<void> {
  const id = randomId();
  const size = packedFile(packed).size || undefined;
  await putIn(transaction, { project, id, title, savedAt, step, scene, size, ...reason });
  await transaction.objectStore('checkpointFiles').put(packed, [project, id]);
  for (const old of expired(await checkpointsIn(transaction, project))) await removeIn(transaction, [project, old.id]);
}

async function holds(transaction: Reading, checkpoint: Checkpoint, packed: Uint8Array): Promise<boolean> {
  if (checkpoint.size !== packed.length) return false;
  const stored = await transaction.objectStore('checkpointFiles').get([checkpoint.project, checkpoint.id]);
  return stored instanceof Uint8Array && packed.every((byte, index) => byte === stored[index]);
}

/**
 * Keeps a version of the file of `coyote edit`, once however often it is seen. The designer's last save gives way to
 * their next one. But if the file is found to hold something else, that save was replaced from outside, and stays.
 */
export async function addFileCheckpoint(
  record: ProjectRecord,
  content: FileContent,
  reason: CheckpointReason,
): Promise<void> {
  const packed = await pack(content);
  await writing(async (transaction) => {
    const savedAt = Date.now();
    let isKept = false;
    for (const checkpoint of await checkpointsIn(transaction, record.id)) {
      const isLastSave = checkpoint.kind === 'lastSave';
      if (!isLastSave && checkpoint.kind !== 'outside') continue;
      if (await holds(transaction, checkpoint, packed)) {
        isKept = true;
        const fileVersion = reason.fileVersion ?? checkpoint.fileVersion;
        await putIn(transaction, { ...checkpoint, fileVersion, savedAt: isLastSave ? checkpoint.savedAt : savedAt });
      } else if (isLastSave && reason.kind === 'lastSave') {
        await removeIn(transaction, [record.id, checkpoint.id]);
      } else if (isLastSave) {
        await putIn(transaction, { ...checkpoint, ...REPLACED_SAVE });
      }
    }
    if (!isKept) await addCheckpointIn(transaction, { ...record, savedAt, step: '' }, packed, reason);
  });
}

/** Keeps a version that someone else may work from, once however often it is shared. */
export async function addSharedCheckpoint(
  record: ProjectRecord,
  content: FileContent,
  reason: CheckpointReason,
): Promise<void> {
  const packed = await pack(content);
  await writing(async (transaction) => {
    for (const checkpoint of await checkpointsIn(transaction, record.id)) {
      if (checkpoint.kind === reason.kind && (await holds(transaction, checkpoint, packed)))
        await removeIn(transaction, [record.id, checkpoint.id]);
    }
    await addCheckpointIn(transaction, { ...record, savedAt: Date.now() }, packed, reason);
  });
}

export function removeCheckpointsIn(transaction: Writing, project: string): Promise<void> {
  return removeIn(transaction, allOf(project));
}

/** The latest first. */
export function listCheckpoints(project: string): Promise<Checkpoint[]> {
  return reading((transaction) => checkpointsIn(transaction, project));
}

/** The bytes of its project file. One that was found on disk need not be valid, or even text. */
export async function readCheckpoint({ project, id }: Checkpoint): Promise<Uint8Array<ArrayBuffer>> {
  return unpackBytes(await reading((transaction) => transaction.objectStore('checkpointFiles').get([project, id])));
}

export function removeCheckpoint({ project, id }: Checkpoint): Promise<void> {
  return writing((transaction) => removeIn(transaction, [project, id]));
}
