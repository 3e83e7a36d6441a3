import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { writeOrFork } from './autosave';
import type { Environment, StoredProject } from './environment';
import { asProjectRecord, taggedFileName, type ProjectRecord } from './records';

// A page that is reloaded cannot wait for the browser's storage. So it leaves its last version in the tab's memory,
// which is written at once, and the next page finishes the write. That memory holds about 5 MB. For a larger project,
// and for a tab that closes, the browser's question before leaving is what gives the write its time.

const KEY = 'unloadCopy';

export function clearUnloadCopy({ tabMemory }: Environment): void {
  tabMemory.setItem(KEY, '');
}

export function leaveUnloadCopy({ tabMemory }: Environment, { record, project }: StoredProject): void {
  tabMemory.setItem(KEY, JSON.stringify({ record, text: writeProject(project) }));
}

/** Gives the record that the copy was stored under, if there was one. If the storage refuses it, it is downloaded. */
export async function storeUnloadCopy(environment: Environment): Promise<ProjectRecord | undefined> {
  const copy = environment.tabMemory.getItem(KEY);
  if (!copy) return undefined;
  const { record: stored, text } = JSON.parse(copy) as { record: { id: string }; text: string };
  const record = asProjectRecord(stored.id, stored);
  try {
    return await writeOrFork(environment.storage, record, readProject(text));
  } catch (error) {
    environment.files.download(text, taggedFileName(record.fileName, 'recovered'));
    throw error;
  } finally {
    // Only now, since this page too may be reloaded before the write is done.
    clearUnloadCopy(environment);
  }
}
