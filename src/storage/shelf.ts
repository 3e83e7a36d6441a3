import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** A project kept in this browser. Its file is stored apart, so that listing them reads little. */
export interface Shelved {
  readonly id: string;
  readonly fileName: string;
  readonly title: string;
  /** Goes up with each write, so that a tab can tell that another has written since it read. */
  readonly revision: number;
  readonly savedAt: number;
  /** For edits to a file of `coyote edit` that are not on disk yet: which file, and the version that they were made to. */
  readonly draftOf?: { readonly file: string; readonly version: string };
}

interface Schema extends DBSchema {
  projects: { key: string; value: Shelved };
  files: { key: string; value: Uint8Array };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('coyote', 1, {
    upgrade(created) {
      created.createObjectStore('projects', { keyPath: 'id' });
      created.createObjectStore('files');
    },
    terminated: () => (opening = undefined),
  });
  // A failure is not remembered, so the next save tries again.
  return opening.catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
}

/** The latest first. */
export async function listShelved(): Promise<Shelved[]> {
  return (await (await database()).getAll('projects')).sort((a, b) => b.savedAt - a.savedAt);
}

export async function readShelved(id: string): Promise<{ entry: Shelved; bytes: Uint8Array } | undefined> {
  const transaction = (await database()).transaction(['projects', 'files']);
  const [entry, bytes] = await Promise.all([
    transaction.objectStore('projects').get(id),
    transaction.objectStore('files').get(id),
  ]);
  return entry && { entry, bytes: bytes ?? new Uint8Array() };
}

export type WriteOutcome = 'written' | 'conflict';

/** Writes the next revision, unless another tab got there first. It resolves only once the write has committed. */
export async function writeShelved(entry: Shelved, bytes: Uint8Array): Promise<WriteOutcome> {
  const transaction = (await database()).transaction(['projects', 'files'], 'readwrite', { durability: 'strict' });
  const write = async (): Promise<WriteOutcome> => {
    const stored = await transaction.objectStore('projects').get(entry.id);
    if (stored && stored.revision !== entry.revision - 1) return 'conflict';
    await Promise.all([
      transaction.objectStore('files').put(bytes, entry.id),
      transaction.objectStore('projects').put(entry),
    ]);
    return 'written';
  };
  return (await Promise.all([write(), transaction.done]))[0];
}

export async function removeShelved(id: string): Promise<void> {
  const transaction = (await database()).transaction(['projects', 'files'], 'readwrite');
  await Promise.all([
    transaction.objectStore('projects').delete(id),
    transaction.objectStore('files').delete(id),
    transaction.done,
  ]);
}
