import { writeProject } from '../model/file/write';
import type { Project } from '../model/project';
import { Refusal, messageOf } from '../model/refusal';
import { marksRemark, readDiskProject, versionsToKeep, type KeptVersion } from './disk-file';
import type { Disk, DiskFile, Environment } from './environment';
import { findDraft, freeFileName, newRecord, taggedFileName, type ProjectRecord } from './records';
import type { DiskBase } from './state';
import { showTime } from './times';
import { storeUnloadCopy } from './unload-copy';

/** In the tab's memory: the id of the project that it has open. */
export const OPEN_PROJECT_KEY = 'project';

/** A project with the place where it is kept, ready for a session to open. */
export interface Opened {
  readonly project: Project;
  readonly record: ProjectRecord;
  /** True for a new or imported project, which is stored at once. */
  readonly needsStoring?: boolean;
  /** For the file of `coyote edit`. */
  readonly base?: DiskBase;
  /** What that file held when it was opened. */
  readonly found?: readonly KeptVersion[];
  readonly remark?: string;
}

export function withRemark(opened: Opened, ...remarks: (string | undefined)[]): Opened {
  return { ...opened, remark: [...remarks, opened.remark].filter(Boolean).join(' ') || undefined };
}

/**
 * Gives a project that is not stored yet a name that no other has. `unstored` are others that wait to be stored too.
 * The file of `coyote edit` keeps its name.
 */
export async function underFreeName(
  { storage }: Environment,
  opened: Opened,
  unstored: readonly ProjectRecord[] = [],
): Promise<Opened> {
  const { record } = opened;
  if (record.revision !== 0 || record.draftOf) return opened;
  // A project opens also where the storage is refused.
  const stored = await storage.list().catch(() => []);
  return { ...opened, record: { ...record, fileName: freeFileName(record.fileName, [...stored, ...unstored]) } };
}

/** A project that cannot be read is left as it is, and what can be saved of it opens as a new project. */
export async function openStored({ storage }: Environment, { id, fileName }: ProjectRecord): Promise<Opened> {
  try {
    const { record, project } = await storage.read(id);
    return { project, record: { ...record, draftOf: undefined } };
  } catch (error) {
    const found = await storage.salvage(id);
    if (!found) throw error;
    const source =
      found.savedAt === undefined
        ? 'This is its spare copy, with all of your work.'
        : `This is a copy of its checkpoint of ${showTime(found.savedAt)}.`;
    return {
      project: found.project,
      record: newRecord(taggedFileName(fileName, 'recovered')),
      needsStoring: true,
      remark: `${fileName} could not be read, and is left as it is. ${messageOf(error)} ${source}`,
    };
  }
}

/** What the browser's storage has of the file of `coyote edit`. */
interface Draft {
  /** The record to go on with. It is a new one unless the stored draft could be read. */
  readonly record: ProjectRecord;
  readonly project?: Project;
  readonly remark?: string;
}

async function readDraft(environment: Environment, fileName: string, file: DiskFile): Promise<Draft> {
  const fresh = { ...newRecord(fileName), draftOf: { file: file.id, version: '', hasEdits: false } };
  try {
    const records = await environment.storage.list();
    const stored = findDraft(records, file.id);
    // Tabs that open the file at the same moment take the same id, and so keep their checkpoints together.
    if (!stored) return { record: records.some(({ id }) => id === file.id) ? fresh : { ...fresh, id: file.id } };
    const { project, record, needsStoring, remark } = await openStored(environment, stored);
    return { record: { ...(needsStoring ? fresh : record), draftOf: stored.draftOf }, project, remark };
  } catch (error) {
    const remark =
      `This is ${fileName} as it is on disk. What this browser kept of it could not be read, so any unsaved edits ` +
      `are missing. ${messageOf(error)} It is left as it is, under File, Projects.`;
    return { record: fresh, remark };
  }
}

/**
 * The file of `coyote edit`, or the edits to it that a closed tab or a stopped server left unsaved. If the file cannot
 * be read, the last version that this browser had of it opens. Without one, this refuses.
 */
export async function openDiskFile(environment: Environment, disk: Disk): Promise<Opened> {
  const file = await disk.read();
  const onDisk = await readDiskProject(disk, file);
  const draft = await readDraft(environment, disk.fileName, file);
  const { record, remark } = draft;
  const { version, hasEdits } = record.draftOf!;
  const found = versionsToKeep(file, onDisk);
  const isAhead = (project: Project): boolean =>
    'cause' in onDisk || (hasEdits && writeProject(project) !== writeProject(onDisk.project));

  if (draft.project && isAhead(draft.project)) {
    const base = { id: file.id, version, project: hasEdits || remark ? undefined : draft.project };
    const opened = { project: draft.project, record, base, found, remark };
    return withRemark(opened, hasEdits ? 'Your unsaved edits are back.' : undefined);
  }
  if ('cause' in onDisk) throw new Refusal(onDisk.cause);
  const base = { id: file.id, version: onDisk.version, project: onDisk.hasMarks ? undefined : onDisk.project };
  const opened = { project: onDisk.project, record, base, found, remark };
  if (onDisk.hasMarks) return withRemark(opened, marksRemark(disk.fileName));
  const hasChanged = draft.project && !hasEdits && version !== onDisk.version;
  const change = `${disk.fileName} has changed on disk since it was last open here. The earlier version is under File, Checkpoints.`;
  return withRemark(opened, hasChanged ? change : undefined);
}

/** The project that this tab had open, or else the one that was last worked on. */
async function openLatest(environment: Environment): Promise<Opened | undefined> {
  const records = (await environment.storage.list()).filter(({ binnedAt }) => !binnedAt);
  const record = records.find(({ id }) => id === environment.tabMemory.getItem(OPEN_PROJECT_KEY)) ?? records[0];
  return record && underFreeName(environment, await openStored(environment, record));
}

/** Finishes the write that the tab's last page had no time for. Gives a remark if that did not go as usual. */
async function finishLastWrite(environment: Environment): Promise<string | undefined> {
  const { tabMemory } = environment;
  try {
    const record = await storeUnloadCopy(environment);
    if (!record || record.id === tabMemory.getItem(OPEN_PROJECT_KEY)) return undefined;
    tabMemory.setItem(OPEN_PROJECT_KEY, record.id);
    return `Another tab had changed the project, so your last edits here are in ${record.fileName}, under File, Projects.`;
  } catch (error) {
    return `Your last edits before the page was reloaded could not be stored, so they were downloaded. ${messageOf(error)}`;
  }
}

/**
 * What a visit opens with. `openSample` serves a first visit, and one whose last project cannot be read. A page of
 * `coyote edit` never shows another project in place of its file, so there this refuses instead.
 */
export async function openFirst(environment: Environment, openSample: () => Promise<Opened>): Promise<Opened> {
  const remark = await finishLastWrite(environment);
  if (environment.disk) return withRemark(await openDiskFile(environment, environment.disk), remark);
  try {
    return withRemark((await openLatest(environment)) ?? (await openSample()), remark);
  } catch (error) {
    const failure = `This is a sample. Your last project was not opened, and is left as it is. ${messageOf(error)}`;
    return withRemark(await underFreeName(environment, await openSample()), remark, failure);
  }
}
