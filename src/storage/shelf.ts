import { VERSION } from '../model/file/migrations';
import { randomId } from '../model/ids';
import { addCheckpointIn, checkpointsIn, reasonToKeep, removeCheckpointsIn } from './checkpoints';
import { isFull, reading, writing, type Reading, type Writing } from './database';
import { pack } from './packing';
import { asShelved, type Reason, type Shelved } from './records';

export function newEntry(fileName: string): Shelved {
  return { id: randomId(), fileName, title: '', step: '', revision: 0, savedAt: 0 };
}

/** A project exists for as long as any part of it does. */
async function entryIn(transaction: Reading, id: string): Promise<Shelved | undefined> {
  const record = await transaction.objectStore('projects').get(id);
  return record === undefined && !(await transaction.objectStore('files').count(id))
    ? undefined
    : asShelved(id, record);
}

export function findShelved(id: string): Promise<Shelved | undefined> {
  return reading((transaction) => entryIn(transaction, id));
}

/** The latest first, with those in the bin. */
export function listShelved(): Promise<Shelved[]> {
  return reading(async (transaction) => {
    const store = transaction.objectStore('projects');
    const keys = await Promise.all([store.getAllKeys(), transaction.objectStore('files').getAllKeys()]);
    const entries = [...new Set(keys.flat())].map(async (id) => asShelved(id, await store.get(id)));
    return (await Promise.all(entries)).sort((a, b) => b.savedAt - a.savedAt);
  });
}

/** What this browser keeps of a file of `coyote edit`. */
export async function findDraft(file: string): Promise<Shelved | undefined> {
  return (await listShelved()).find(({ draftOf, binnedAt }) => draftOf?.file === file && !binnedAt);
}

/** The entry with one of the two copies of its file, still packed. */
export function readShelved(
  id: string,
  copy: 'files' | 'spares' = 'files',
): Promise<{ entry: Shelved; packed: unknown } | undefined> {
  return reading(async (transaction) => {
    const entry = await entryIn(transaction, id);
    return entry && { entry, packed: await transaction.objectStore(copy).get(id) };
  });
}

/**
 * Writes the revision after `entry`'s and gives its entry, or gives nothing if another tab has written since. With a
 * reason, the new version is a checkpoint too.
 */
export async function writeShelved(entry: Shelved, text: string, reason?: Reason): Promise<Shelved | undefined> {
  const { id } = entry;
  const packed = await pack(text);
  const write = async (transaction: Writing, keepsOld: boolean): Promise<Shelved | undefined> => {
    const old = await entryIn(transaction, id);
    if (old && old.revision !== entry.revision) return undefined;
    // Any tab may rename or download a project without writing it.
    const { fileName, copiedAt } = old ?? entry;
    const revision = entry.revision + 1;
    const next = { ...entry, fileName, copiedAt, revision, savedAt: Date.now(), format: VERSION, binnedAt: undefined };
    const why = old && reasonToKeep(old, next);
    const isKept = why && (await checkpointsIn(transaction, id)).some(({ savedAt }) => savedAt === old.savedAt);
    if (why && !isKept && (keepsOld || old.format !== VERSION))
      await addCheckpointIn(transaction, old, await transaction.objectStore('files').get(id), why);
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
export function amendShelved(
  id: string,
  changes: Partial<Pick<Shelved, 'fileName' | 'copiedAt' | 'binnedAt'>>,
): Promise<void> {
  return writing(async (transaction) => {
    const entry = await entryIn(transaction, id);
    if (entry) await transaction.objectStore('projects').put({ ...entry, ...changes }, id);
  });
}

/** Keeps any text among a project's checkpoints. */
export async function keepText(of: Shelved, text: string, reason: Reason): Promise<void> {
  const packed = await pack(text);
  await writing((transaction) =>
    addCheckpointIn(transaction, { ...of, savedAt: Date.now(), step: '' }, packed, reason),
  );
}

/** Deletes a project and its checkpoints for good, unless it has been edited or restored since `seen` was read. */
export function destroyShelved(seen: Shelved): Promise<void> {
  const { id } = seen;
  return writing(async (transaction) => {
    const entry = await entryIn(transaction, id);
    if (entry?.revision !== seen.revision || entry.binnedAt !== seen.binnedAt) return;
    for (const store of ['projects', 'files', 'spares'] as const) await transaction.objectStore(store).delete(id);
    await removeCheckpointsIn(transaction, id);
  });
}
