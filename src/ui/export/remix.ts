import { readLink } from '../../formats/link';
import { asAnotherGame } from '../../model/identity';
import { newRecord } from '../../session/records';
import { safeFileName } from '../../model/file-name';
import type { Opened } from '../../session/opening';

/** Makes a new project of the game in the page's address. It clears the address, so that a reload makes no second copy. */
export function takeRemix(): Opened {
  const { hash, pathname, search } = location;
  history.replaceState(null, '', pathname + search);
  const project = asAnotherGame(readLink(hash));
  return { project, record: newRecord(safeFileName(`${project.title} remix`)), needsStoring: true };
}
