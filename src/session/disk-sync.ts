import { durableProject } from '../editor/state';
import { decodeText, readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import type { Project } from '../model/project';
import { Refusal, messageOf } from '../model/refusal';
import type { OpenDocument } from './document';
import type { Disk, FileContent } from './environment';
import { taggedFileName, type CheckpointReason } from './records';
import { isSameOnDisk, type DiskBase, type DiskState } from './state';

export const FOUND_ON_DISK: CheckpointReason = { kind: 'outside', label: 'Found on disk' };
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

  /** Reloads a file that has changed, unless that would lose edits. */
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
    this.replaceProject(found.project, found.version);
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
      return;
    }
    autosave.addCheckpoint(text, LAST_SAVE);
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

  private isDragging(): boolean {
    return this.open.editor.state.openEdit?.kind === 'drag';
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
    // A drag is left to end first. The next check comes back to this.
    if (this.isDragging()) return;
    const found = await this.readFile();
    if (!found || !this.isWriter || this.isDragging()) return;
    const isStored = this.open.store.getState().autosave.kind !== 'failed';
    // The file may hold just what is open, as after a save whose answer never came.
    if (writeProject(found.project) === writeProject(this.project)) this.setBase(this.project, found.version);
    else if (this.hasEdits || !isStored) this.setState({ kind: 'conflict', version: found.version });
    else this.replaceProject(found.project, found.version);
  }

  /** Keeps what it finds as a checkpoint. If that is no project, it sets the state and gives nothing. */
  private async readFile(): Promise<{ project: Project; version: string } | undefined> {
    const file = await this.disk.read(this.base.id);
    if (file.version === null) {
      this.setState({ kind: 'deleted' });
      return undefined;
    }
    const { bytes, version } = file;
    // A program that is in the middle of writing leaves the file empty for a moment.
    if (bytes.length > 0) this.keep(bytes, FOUND_ON_DISK);
    await this.open.autosave.flush();
    try {
      return { project: readProject(decodeText(bytes)), version };
    } catch (error) {
      this.setState({ kind: 'unreadable', version, cause: messageOf(error) });
      return undefined;
    }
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
  private replaceProject(project: Project, version: string): void {
    const { editor } = this.open;
    if (!editor.replace('Reload the file', project)) return this.setState({ kind: 'conflict', version });
    this.setBase(this.project, version);
    editor.notify(`${this.disk.fileName} changed on disk, and was reloaded. The earlier version is a checkpoint.`);
  }

  private setBase(project: Project, version: string): void {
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
