import { readLink } from '../../formats/link';
import { newRecord } from '../../session/records';
import { safeFileName } from '../../storage/files';
import type { Opened } from '../../session/opening';

/** The game in the page's address, as a project with a new record. The address loses it, so a reload makes no second copy. */
export function takeRemix(): Opened {
  const { hash, pathname, search } = location;
  history.replaceState(null, '', pathname + search);
  const project = readLink(hash);
  return { project, record: newRecord(safeFileName(`${project.title} remix`)), needsStoring: true };
}
