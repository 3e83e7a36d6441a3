import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { writeOrFork } from './autosave';
import type { Environment, StoredProject } from './environment';
import { asProjectRecord, type ProjectRecord } from './records';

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

/** Gives the record that the copy was stored under, if there was one. */
export async function storeUnloadCopy(environment: Environment): Promise<ProjectRecord | undefined> {
  const copy = environment.tabMemory.getItem(KEY);
  if (!copy) return undefined;
  const { record, text } = JSON.parse(copy) as { record: { id: string }; text: string };
  clearUnloadCopy(environment);
  return writeOrFork(environment.storage, asProjectRecord(record.id, record), readProject(text));
}
