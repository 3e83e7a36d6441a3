import { durableProject } from '../editor/state';
import { openConflicts } from '../model/conflicts';
import { writeProject } from '../model/file/write';
import type { Project } from '../model/project';
import { Refusal, messageOf } from '../model/refusal';
import { marksRemark, readDiskProject, versionsToKeep, type FoundProject } from './disk-file';
import type { OpenDocument } from './document';
import type { Disk, FileContent } from './environment';
import { taggedFileName, type CheckpointReason } from './records';
import { isSameOnDisk, type DiskBase, type DiskState } from './state';

const BEFORE_MERGE: CheckpointReason = { kind: 'outside', label: 'Your edits, before the file was merged in' };
const GIVEN_UP: CheckpointReason = { kind: 'outside', label: 'Your edits, before the file was reloaded' };
const LAST_SAVE: CheckpointReason = { kind: 'lastSave', label: 'Your last save to the file' };

/**
 * Keeps the open project and the file of `coyote edit` in step. The session runs one method at a time, or a save would
 * be taken for another program's change.
 *
 * Another program may replace the file at any moment, also while no tab is open. So each version becomes a checkpoint
 * as soon as it is read or saved, before the page calls it saved or asks about it.
 */
export class DiskSync {
  /** Versions that the browser's storage has not taken yet. They are downloaded rather than given up. */
  private unstored: FileContent[] = [];

  constructor(
    private readonly open: OpenDocument,
    private readonly disk: Disk,
  ) {}

  /** Reloads a file that has changed, or merges it with the unsaved edits. */
  async check(): Promise<void> {
    if (!this.isWriter) return;
    try {
      await this.compare();
    } catch (error) {
      this.setState({ kind: 'unreachable', cause: messageOf(error), wasSame: isSameOnDisk(this.state) });
    }
    if (this.isWriter) this.updateDraft();
  }

  /** Takes the file on disk in place of the unsaved edits. */
  async reload(): Promise<void> {
    this.checkWriter();
    const found = await this.readFile();
    if (!found || !this.isWriter) return;
    this.open.commitEdits();
    this.keep(writeProject(this.project), GIVEN_UP);
    this.replaceProject(found);
    await this.storeOrDownload();
  }

  /** `over` is a version on disk that the designer has agreed to overwrite. */
  async save(over?: string): Promise<void> {
    const { editor, autosave } = this.open;
    this.checkWriter();
    const { project, base } = this;
    const text = writeProject(project);
    await this.storeOrDownload();
    this.checkWriter();
    // If the answer never comes, nobody knows what the file holds.
    this.setState({ kind: 'checking' });
    const version = await this.disk.write(base.id, text, over ?? base.version);
    if (version === undefined) {
      await this.check();
      if (this.state.kind !== 'same')
        editor.notify('Nothing was saved, because the file has changed on disk. Choose a version above.', 'error');
      else if (this.project !== this.base.project)
        editor.notify(
          'Nothing was saved yet: the file had changed on disk, and was merged with your edits. Save again.',
          'error',
        );
      return;
    }
    autosave.addCheckpoint(text, { ...LAST_SAVE, fileVersion: version });
    await autosave.flush();
    if (this.isWriter) this.setBase(project, version);
  }

  private get project(): Project {
    return durableProject(this.open.editor.state);
  }

  private get base(): DiskBase {
    return this.open.store.getState().base!;
  }

  private get state(): DiskState {
    return this.open.store.getState().disk;
  }

  /** It can change during any wait, so it is asked again after each. */
  private get isWriter(): boolean {
    return !this.open.closed.aborted && this.open.store.getState().access === 'writer';
  }

  private get hasEdits(): boolean {
    return this.project !== this.base.project || this.open.store.getState().isTyping;
  }

  private isInMidEdit(): boolean {
    return this.open.editor.state.openEdit?.kind === 'drag' || this.open.store.getState().isTyping;
  }

  private checkWriter(): void {
    if (!this.isWriter) throw new Refusal('Another tab is editing it.');
  }

  private async compare(): Promise<void> {
    const { base } = this;
    // The version that was found on opening may still be on its way into the storage.
    if (this.state.kind === 'checking') await this.open.autosave.flush();
    const version = await this.disk.version(base.id);
    if (!this.isWriter || base !== this.base) return;
    if (version === base.version) return this.setState({ kind: 'same' });
    if (version === null) return this.setState({ kind: 'deleted' });
    const { state } = this;
    const isKnown = 'version' in state && state.version === version;
    // A conflict ends by itself if the edits are undone, or if the storage works again.
    const hasEnded = state.kind === 'conflict' && !this.hasEdits && this.open.autosave.isSaved;
    if (!isKnown || hasEnded) await this.takeChange();
  }

  private async takeChange(): Promise<void> {
    this.setState({ kind: 'checking' });
    // A drag or a half-typed field is left to end first. The next check comes back to this.
    if (this.isInMidEdit()) return;
    const found = await this.readFile();
    if (!found) return;
    const merge = await this.prepareMerge(found.project);
    if (!this.isWriter || this.isInMidEdit()) return;
    const { project, version } = found;
    const isStored = this.open.store.getState().autosave.kind !== 'failed';
    // The file may hold just what is open, as after a save whose answer never came.
    if (!found.hasMarks && writeProject(project) === writeProject(this.project)) this.setBase(this.project, version);
    else if (isStored && !this.hasEdits) this.replaceProject(found);
    else if (isStored && merge) this.takeMerge(merge, found);
    else this.setState({ kind: 'conflict', version });
  }

  /**
   * Gives a function that merges the file into a project. There is none if the version that the edits began from is no
   * longer known, or if the file now holds another game.
   */
  private async prepareMerge(theirs: Project): Promise<((mine: Project) => Project) | undefined> {
    if (!this.hasEdits) return undefined;
    const { environment, autosave } = this.open;
    try {
      const base =
        this.base.project ?? (await environment.storage.readFileVersion(autosave.record.id, this.base.version));
      const { areRelated, mergeVersions } = await this.disk.loadMerging();
      return base && areRelated(base, theirs) ? (mine) => mergeVersions(base, mine, theirs) : undefined;
    } catch {
      // Without the storage, or without the server that has the merge's code, the designer chooses a whole version.
      return undefined;
    }
  }

  /** It is one undo step. What the merge could not decide is in the project, and the editor asks about that. */
  private takeMerge(merge: (mine: Project) => Project, found: FoundProject): void {
    const { editor } = this.open;
    this.open.commitEdits();
    const mine = this.project;
    this.keep(writeProject(mine), BEFORE_MERGE);
    const isMerged = editor.attempt(() => {
      if (!editor.replace('Merge the changes on disk', merge(mine))) throw new Refusal('The file could not be merged.');
    });
    if (!isMerged) return this.setState({ kind: 'conflict', version: found.version });
    const isAsOnDisk = writeProject(this.project) === writeProject(found.project);
    this.takeBase(found, isAsOnDisk ? this.project : found.project);
    const rest = openConflicts(this.project).length > 0 ? ', but for its conflicts' : '';
    editor.notify(
      `${this.disk.fileName} changed on disk, and was merged with your edits${rest}. Undo takes that back.`,
    );
  }

  /** Keeps what it finds as a checkpoint. If that is no project, it sets the state and gives nothing. */
  private async readFile(): Promise<FoundProject | undefined> {
    const file = await this.disk.read(this.base.id);
    if (file.version === null) {
      this.setState({ kind: 'deleted' });
      return undefined;
    }
    const found = await readDiskProject(this.disk, file);
    for (const { content, reason } of versionsToKeep(file, found)) this.keep(content, reason);
    await this.open.autosave.flush();
    if (!('cause' in found)) return found;
    this.setState({ kind: 'unreadable', version: file.version, cause: found.cause });
    return undefined;
  }

  private keep(content: FileContent, reason: CheckpointReason): void {
    const { autosave } = this.open;
    if (autosave.isSaved) this.unstored = [];
    this.unstored.push(content);
    autosave.addCheckpoint(content, reason);
  }

  private async storeOrDownload(): Promise<void> {
    const { autosave, environment } = this.open;
    const isStored = await autosave.flush();
    const contents = this.unstored.splice(0);
    if (isStored) return;
    for (const content of contents) environment.files.download(content, taggedFileName(this.disk.fileName, 'conflict'));
  }

  /** It is one undo step. */
  private replaceProject(found: FoundProject): void {
    const { editor } = this.open;
    if (!editor.replace('Reload the file', found.project))
      return this.setState({ kind: 'conflict', version: found.version });
    this.takeBase(found, this.project);
    editor.notify(`${this.disk.fileName} changed on disk, and was reloaded. The earlier version is a checkpoint.`);
  }

  /** `project` holds what was found. A file with git's marks equals no project, so it counts as unsaved. */
  private takeBase({ version, hasMarks }: FoundProject, project: Project): void {
    this.setBase(hasMarks ? undefined : project, version);
    if (hasMarks) this.open.store.setState({ remark: marksRemark(this.disk.fileName) });
  }

  private setBase(project: Project | undefined, version: string): void {
    const { store, editor, autosave } = this.open;
    store.setState({ base: { id: this.base.id, version, project }, disk: { kind: 'same' }, remark: undefined });
    editor.set({ notice: null });
    autosave.save(this.project);
    void autosave.flush();
  }

  /** The stored draft must name the version that it comes from, also when nothing has been edited since opening. */
  private updateDraft(): void {
    const { autosave } = this.open;
    const { revision, draftOf } = autosave.record;
    const hasEdits = this.project !== this.base.project;
    const isCurrent = revision > 0 && draftOf?.version === this.base.version && draftOf.hasEdits === hasEdits;
    if (!isCurrent && !autosave.hasUnstoredProject) autosave.save(this.project);
  }

  private setState(disk: DiskState): void {
    if (this.isWriter && JSON.stringify(disk) !== JSON.stringify(this.state)) this.open.store.setState({ disk });
  }
}
