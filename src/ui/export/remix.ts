import { readLink } from '../../formats/link';
import { randomId } from '../../model/ids';
import { newRecord } from '../../session/records';
import { safeFileName } from '../../model/file-name';
import type { Opened } from '../../session/opening';

/** Makes a new project of the game in the page's address. It clears the address, so that a reload makes no second copy. */
export function takeRemix(): Opened {
  const { hash, pathname, search } = location;
  history.replaceState(null, '', pathname + search);
  const shared = readLink(hash);
  // Both are played at the same address, and must not share their players' saves.
  const project = shared.id === undefined ? shared : { ...shared, id: randomId() };
  return { project, record: newRecord(safeFileName(`${project.title} remix`)), needsStoring: true };
}
