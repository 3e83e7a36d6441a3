import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';

export type CheckpointKey = [project: string, checkpoint: string];

/** What is read may be damaged, so it has no type until it has been checked. Files have stores of their own, so that listing is cheap. */
interface Schema extends DBSchema {
  projects: { key: string; value: unknown };
  files: { key: string; value: unknown };
  /** The same bytes as in `files`. */
  spares: { key: string; value: unknown };
  checkpoints: { key: CheckpointKey; value: unknown };
  checkpointFiles: { key: CheckpointKey; value: unknown };
}

const STORES: StoreNames<Schema>[] = ['projects', 'files', 'spares', 'checkpoints', 'checkpointFiles'];

export type Reading = IDBPTransaction<Schema, typeof STORES, 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

const CHANNEL = 'coyote.storage';

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('coyote', 1, {
    upgrade: (created) => STORES.forEach((name) => created.createObjectStore(name)),
    // An open connection would hold up a newer Coyote in another tab, or the clearing of the site's data.
    blocking(_old, _new, { target }) {
      (target as IDBDatabase).close();
      opening = undefined;
    },
    terminated: () => (opening = undefined),
  });
  // A failure is not remembered, so the next save tries again.
  return opening.catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
}

export async function reading<Result>(work: (transaction: Reading) => Promise<Result>): Promise<Result> {
  const transaction = (await database()).transaction(STORES);
  return (await Promise.all([work(transaction), transaction.done]))[0];
}

/** All of the work is stored or none. It resolves only once the disk has it. */
export async function writing<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
  const transaction = (await database()).transaction(STORES, 'readwrite', { durability: 'strict' });
  const working = work(transaction).catch((error: unknown) => {
    // The browser aborts for its own failures only, and would commit half of the work after any other.
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
  return result;
}

/** Calls the listener after each write, from any tab. Gives a function that stops listening. */
export function watchStorage(listener: () => void): () => void {
  const channel = Object.assign(new BroadcastChannel(CHANNEL), { onmessage: listener });
  return () => channel.close();
}
