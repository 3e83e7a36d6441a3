import { createStore } from 'zustand/vanilla';
import type { Editor } from '../editor/editor';
import { currentStep } from '../editor/history';
import { durableProject } from '../editor/state';
import { writeProject } from '../model/file/write';
import type { Project } from '../model/project';
import { messageOf } from '../model/refusal';
import { Autosave, type VersionNotes } from './autosave';
import { DiskSync } from './disk-sync';
import type { Environment, PickedFile } from './environment';
import { OPEN_PROJECT_KEY, underFreeName, type Opened } from './opening';
import {
  freeFileName,
  type CheckpointReason,
  type ProjectRecord,
  type RecordChanges,
  type SharedKind,
} from './records';
import { saveStatus, type AutosaveState, type SaveStatus, type SessionState } from './state';
import { TabAccess } from './tab-access';
import { clearUnloadCopy, leaveUnloadCopy } from './unload-copy';

const DISK_CHECK_MS = 1000;

function openingState({ record, base, remark }: Opened): SessionState {
  return {
    fileName: record.fileName,
    copiedAt: record.copiedAt,
    access: 'asking',
    autosave: { kind: 'saved' },
    base,
    disk: { kind: base ? 'checking' : 'same' },
    isTyping: false,
    remark,
  };
}

/**
 * Where the open project came from and where it goes. It has three parts, each made anew for each project:
 * `Autosave` writes every edit to the browser's storage, `TabAccess` decides whether this tab may edit, and `DiskSync`
 * keeps the file of `coyote edit` in step. What they know is in `state.ts`.
 *
 * An edit reaches the browser's storage through `Autosave`, then `storage/writer.ts` and its worker, and last
 * `storeProject`. Here, `save` means writing a file, as Ctrl+S does. In `Autosave` it means queueing a write to storage.
 */
export class DocumentSession {
  readonly store;
  private autosave!: Autosave;
  private access!: TabAccess;
  private diskSync: DiskSync | undefined;
  private closing = new AbortController();
  /** Where Ctrl+S writes, once the designer has chosen. */
  private pickedFile: PickedFile | undefined;
  /** The version that a copy outside the browser is known to hold. */
  private copied: Project | undefined;
  /** The place that was last worked on, for the pictures of checkpoints. */
  private lastPlace: VersionNotes['scene'];
  private commitTyping: (() => void) | undefined;
  private isVisible = true;
  private fileWork: Promise<void> = Promise.resolve();

  /** The editor already shows `opened`. */
  constructor(
    private readonly editor: Editor,
    readonly environment: Environment,
    opened: Opened,
  ) {
    this.store = createStore(() => openingState(opened));
    this.startAutosave(opened);
    this.connect();
    editor.store.subscribe((state) => this.autosave.saveIfChanged(durableProject(state)));
    if (environment.disk) this.watchDisk();
  }

  get state(): SessionState {
    return this.store.getState();
  }

  get status(): SaveStatus {
    return saveStatus(this.state, this.editor.state);
  }

  get record(): ProjectRecord {
    return { ...this.autosave.record, fileName: this.state.fileName };
  }

  /** The project that was open stays in the browser's storage. If it cannot be kept, it stays open. */
  async open(given: Opened): Promise<boolean> {
    const opened = await underFreeName(this.environment, given, this.autosave.hasUnstoredProject ? [this.record] : []);
    // The designer can go on editing while a write is under way.
    do this.commitEdits();
    while ((await this.autosave.flush()) && !this.autosave.isSaved);
    const isSafe = this.autosave.isSaved || this.project === this.copied || this.status === 'saved';
    if (!isSafe) {
      this.editor.notify('The open project could not be saved. Download it before you open another.', 'error');
      return false;
    }
    this.closing.abort();
    this.store.setState(openingState(opened));
    this.startAutosave(opened);
    this.editor.open(opened.project);
    this.connect();
    return true;
  }

  /** Opens a project that has yet to be fetched or made. */
  openWhenReady(failure: string, opening: () => Promise<Opened>): Promise<void> {
    return this.reporting(failure, async () => this.open(await opening()));
  }

  /** A field says that it holds typed text, and how to put that into the project. Undefined says that it no longer does. */
  setTyping(commit: (() => void) | undefined): void {
    this.commitTyping = commit;
    if (this.state.isTyping !== !!commit) this.store.setState({ isTyping: !!commit });
  }

  /** Makes steps of what is half typed or half dragged. */
  commitEdits(): void {
    const commit = this.commitTyping;
    this.setTyping(undefined);
    commit?.();
    this.editor.commit();
  }

  /** Keeps the project as it is now. Whatever is edited next is stored only after that. */
  checkpoint(label: string, kind: CheckpointReason['kind'] = 'guard'): void {
    this.commitEdits();
    if (!this.editor.state.isReadOnly) this.autosave.save(this.project, { label, kind });
  }

  /** Keeps a version that someone else may work from, so that what they send back can be merged. */
  keepShared(label: string, text = writeProject(this.project), kind: SharedKind = 'shared'): void {
    const { autosave, state } = this;
    if (state.access !== 'writer' || state.autosave.kind === 'failed') return;
    // An untouched sample has not been stored yet, and its checkpoint would belong to nothing.
    if (autosave.record.revision === 0 && !autosave.hasUnstoredProject) autosave.save(this.project);
    autosave.addCheckpoint(text, { kind, label });
  }

  /** Gives false if the browser's storage failed. */
  storeNow(): Promise<boolean> {
    return this.autosave.flush();
  }

  takeOver(): void {
    this.access.takeOver();
  }

  dismissRemark(): void {
    this.store.setState({ remark: undefined });
  }

  download(): void {
    this.commitEdits();
    const text = writeProject(this.project);
    this.environment.files.download(text, this.state.fileName);
    this.keepShared('Downloaded', text);
    this.noteCopy(this.project);
  }

  /** Writes the file of `coyote edit`, or else the one that the designer has chosen or now chooses. */
  save(): Promise<void> {
    return this.saveWith((diskSync) => (diskSync ? diskSync.save() : this.saveToPickedFile(this.pickedFile)));
  }

  saveAs(): Promise<void> {
    return this.saveWith(() => this.saveToPickedFile(undefined));
  }

  /** Settles a conflict with the disk in favour of what is open. */
  overwrite(version: string): Promise<void> {
    return this.saveWith((diskSync) => diskSync?.save(version));
  }

  /** Settles a conflict in favour of the disk. */
  reloadFile(): Promise<void> {
    return this.inTurn('The file was not reloaded.', (diskSync) => diskSync?.reload());
  }

  /** Changes the file's name or `copiedAt`. If that cannot be stored, the project's next write tells of the failure. */
  async amend(changes: Omit<RecordChanges, 'binnedAt'>): Promise<void> {
    const { autosave } = this;
    autosave.record = { ...autosave.record, ...changes };
    this.store.setState(changes);
    await autosave.flush();
    await this.environment.storage.amend(autosave.record.id, changes).catch(() => {});
  }

  /** Tells the designer if the work fails. */
  async reporting(failure: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.editor.notify(`${failure} ${messageOf(error)}`, 'error');
    }
  }

  /** Some tab may have written to the browser's storage. */
  onStorageChange(): void {
    if (this.isVisible) void this.access.catchUp();
  }

  /** A hidden tab may be closed without another word, and does not follow other tabs or the disk. */
  async onVisibilityChange(isVisible: boolean): Promise<void> {
    this.isVisible = isVisible;
    if (isVisible) this.checkDiskNow();
    else if (this.state.isTyping) this.commitEdits();
    await this.autosave.flush();
    await this.access.catchUp();
  }

  /** The page is about to go. Gives true if that could lose work, so that the browser should ask first. */
  onLeaving(): boolean {
    this.commitEdits();
    const { pending, isSaved } = this.autosave;
    clearUnloadCopy(this.environment);
    if (pending) leaveUnloadCopy(this.environment, pending);
    void this.autosave.flush();
    // A page on a stand-in port has its own storage, which the next `coyote edit` will not see.
    const isDraftTemporary = !!this.state.base && !!this.environment.disk?.isOnFallbackPort;
    return this.status !== 'saved' && (!isSaved || (isDraftTemporary && this.status === 'unsaved'));
  }

  private get project(): Project {
    return durableProject(this.editor.state);
  }

  private saveWith(write: (diskSync: DiskSync | undefined) => unknown): Promise<void> {
    this.commitEdits();
    return this.inTurn('The file was not saved.', write);
  }

  /** Work on files is done one piece at a time. It is dropped if its project has been closed before its turn. */
  private inTurn(failure: string, work: (diskSync: DiskSync | undefined) => unknown): Promise<void> {
    const { signal } = this.closing;
    this.fileWork = this.fileWork.then(() => this.reporting(failure, () => signal.aborted || work(this.diskSync)));
    return this.fileWork;
  }

  private checkDisk(): Promise<void> {
    return this.inTurn('The file was not checked.', (diskSync) => this.isVisible && diskSync?.check());
  }

  /** After a time in which this tab did not watch the file, it claims nothing until it has looked. */
  private checkDiskNow(): void {
    if (!this.diskSync) return;
    if (this.state.disk.kind === 'same') this.store.setState({ disk: { kind: 'checking' } });
    void this.checkDisk();
  }

  private watchDisk(): void {
    this.environment.clock.after(DISK_CHECK_MS, () => void this.checkDisk().then(() => this.watchDisk()));
  }

  private async saveToPickedFile(file: PickedFile | undefined): Promise<void> {
    const { project } = this;
    const { signal } = this.closing;
    const text = writeProject(project);
    const hasChanged = await file?.hasChanged();
    if (hasChanged) this.editor.notify(`${file!.name} has changed on disk, so choose where to save.`);
    const saved = await (file && !hasChanged
      ? file.write(text)
      : this.environment.files.saveAs(text, this.state.fileName));
    // Where the storage is refused, there are no other projects.
    const stored = await this.environment.storage.list().catch(() => []);
    if (saved === 'cancelled' || signal.aborted) return;
    this.pickedFile = saved === 'downloaded' ? undefined : saved;
    const name = this.pickedFile?.name;
    this.keepShared(name ? `Saved as ${name}` : 'Downloaded', text, 'copied');
    const others = stored.filter(({ id }) => id !== this.record.id);
    // The file of `coyote edit` keeps its name when a copy of it is saved.
    this.noteCopy(project, name && !this.state.base ? freeFileName(name, others) : undefined);
    this.editor.notify(name ? `Saved ${name}.` : `Downloaded ${this.state.fileName}.`);
  }

  private noteCopy(project: Project, fileName = this.state.fileName): void {
    this.copied = project;
    void this.amend({ fileName, copiedAt: this.environment.clock.now() });
  }

  private notesOn(project: Project): VersionNotes {
    const { base } = this.state;
    const { history, openEdit, pane, levelId, cursor } = this.editor.state;
    if (pane === 'level' && cursor) this.lastPlace = { level: levelId, ...cursor };
    const lastStep = history.index > 0 ? currentStep(history).label : '';
    return {
      step: openEdit?.label ?? lastStep,
      scene: this.lastPlace,
      draftOf: base && { file: base.id, version: base.version, hasEdits: project !== base.project },
    };
  }

  private startAutosave({ project, record, needsStoring, found }: Opened): void {
    // An earlier project's autosave may still be retrying, and must not speak for this one.
    const autosave: Autosave = new Autosave(record, project, this.environment, {
      notesOn: (version) => this.notesOn(version),
      onState: (state) => autosave === this.autosave && this.onAutosaveState(state),
      onFork: () => autosave === this.autosave && this.continueAsCopy(),
    });
    this.autosave = autosave;
    this.lastPlace = record.scene;
    for (const { content, reason } of found ?? []) autosave.addCheckpoint(content, reason);
    if (needsStoring) autosave.save(project);
  }

  private onAutosaveState(state: AutosaveState): void {
    this.store.setState({ autosave: state });
    // The designer chose to stay after all, and the copy would now be out of date.
    if (state.kind === 'saved') clearUnloadCopy(this.environment);
  }

  /** The autosave has met another tab's write and stored a conflict copy, which is the open project from now on. */
  private continueAsCopy(): void {
    const remark = `Another tab had changed ${this.state.fileName}, so your work here is now a copy. Both are under File, Projects.`;
    const { autosave, isTyping } = this.state;
    this.closing.abort();
    const opened = { project: this.project, record: this.autosave.record, remark };
    this.store.setState({ ...openingState(opened), autosave, isTyping });
    this.connect();
  }

  /** Takes the lock for the autosave's record, and begins to watch its file. */
  private connect(): void {
    const { editor, store, environment, autosave } = this;
    this.closing = new AbortController();
    this.pickedFile = undefined;
    const closed = this.closing.signal;
    const open = { editor, store, environment, autosave, closed, commitEdits: () => this.commitEdits() };
    environment.tabMemory.setItem(OPEN_PROJECT_KEY, autosave.record.id);
    this.diskSync = this.state.base && environment.disk && new DiskSync(open, environment.disk);
    this.access = new TabAccess(open, () => this.checkDiskNow());
  }
}
