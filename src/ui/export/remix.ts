import { readLink } from '../../formats/link';
import { newEntry } from '../../storage/shelf';
import { safeFileName } from '../../storage/files';
import type { Opened } from '../app/opened';

/** The game in the page's address, as a project with a new entry. The address loses it, so a reload makes no second copy. */
export function takeRemix(): Opened {
  const { hash, pathname, search } = location;
  history.replaceState(null, '', pathname + search);
  const project = readLink(hash);
  return { project, entry: newEntry(safeFileName(`${project.title} remix`)), isStored: false };
}
