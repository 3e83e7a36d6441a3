import { decodeText, readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import type { Project } from '../../model/project';
import { Refusal, messageOf } from '../../model/refusal';
import { taggedFileName } from '../../storage/files';
import type { Shelved } from '../../storage/records';
import { readServedFile, servedFileName, type ServedTag } from '../../storage/served-file';
import { findDraft, newEntry } from '../../storage/shelf';
import { readStored, salvage } from '../../storage/stored-project';
import { showTime } from './times';

/** The version of the file of `coyote edit` that the open project comes from. */
export interface Served extends ServedTag {
  /** What that version holds, if this page knows. */
  readonly project: Project | undefined;
}

/** A project with the place where it is kept. */
export interface Opened {
  readonly project: Project;
  readonly entry: Shelved;
  /** False for a new or imported project, which is stored at once. */
  readonly isStored: boolean;
  readonly served?: Served;
  /** What the designer must be told about where it came from. It stays up until it is dismissed. */
  readonly remark?: string;
}

/** One that cannot be read is left as it is, and what can be saved of it opens as a new project. */
export async function openShelved({ id, fileName }: Shelved): Promise<Opened> {
  try {
    const { entry, project } = await readStored(id);
    return { project, entry: { ...entry, draftOf: undefined }, isStored: true };
  } catch (error) {
    const found = await salvage(id);
    if (!found) throw error;
    const source =
      found.savedAt === undefined
        ? 'This is its spare copy, with all of your work.'
        : `This is a copy of its checkpoint of ${showTime(found.savedAt)}.`;
    return {
      project: found.project,
      entry: newEntry(taggedFileName(fileName, 'recovered')),
      isStored: false,
      remark: `${fileName} could not be read, and is left as it is. ${messageOf(error)} ${source}`,
    };
  }
}

/** The file of `coyote edit`, or the edits to it that a closed tab or a stopped server left unsaved. */
export async function openServed(): Promise<Opened> {
  const fileName = servedFileName();
  if (fileName === undefined) throw new Refusal('"coyote edit" does not serve this page.');
  const { id, version, bytes } = await readServedFile();
  const project = readProject(decodeText(bytes));
  const fresh = { ...newEntry(fileName), draftOf: { file: id, version, hasEdits: false } };
  const onDisk = { project, entry: fresh, isStored: true, served: { id, version, project } };
  const kept = await findDraft(id).catch(() => undefined);
  const draft = kept && (await openShelved(kept).catch(() => undefined));
  if (!kept?.draftOf || !draft) return onDisk;
  const entry = draft.isStored ? { ...draft.entry, draftOf: kept.draftOf } : fresh;
  if (!kept.draftOf.hasEdits) return { ...onDisk, entry };
  if (writeProject(draft.project) === writeProject(project)) return { ...onDisk, entry, isStored: false };
  return {
    ...draft,
    entry,
    served: { id, version: kept.draftOf.version, project: undefined },
    remark: draft.remark ?? 'Your unsaved edits are back. Ctrl+S writes them to the file.',
  };
}
