import { createStore } from 'zustand/vanilla';
import type { Editor } from '../../editor/editor';
import { currentStep } from '../../editor/history';
import { durableProject } from '../../editor/state';
import type { Project } from '../../model/project';
import { messageOf } from '../../model/refusal';
import { Autosave, type AutosaveState, type Notes } from '../../storage/autosave';
import { watchStorage } from '../../storage/database';
import { downloadProject, hasChanged, saveProject, type SavedFile } from '../../storage/files';
import { tabMemory } from '../../storage/preferences';
import type { Reason, Shelved } from '../../storage/records';
import { servedFileName } from '../../storage/served-file';
import { amendShelved } from '../../storage/shelf';
import { writer } from '../../storage/writer';
import { Custody } from './custody';
import type { Opened, Served } from './opened';
import { ServedLink, type DiskTrouble } from './served-link';

export interface DeskState extends Pick<Shelved, 'fileName' | 'copiedAt'> {
  readonly autosave: AutosaveState;
  /** While the file of `coyote edit` is what is open. */
  readonly served: Served | undefined;
  readonly trouble: DiskTrouble | undefined;
  readonly remark: string | undefined;
  /** What an import changed or left out. */
  readonly report: readonly string[];
}

export const OPEN_PROJECT_KEY = 'project';
const DISK_CHECK_MS = 1000;

/** Where the open project came from and where it goes: the browser's storage, a file, or `coyote edit`. */
export class Desk {
  readonly store = createStore<DeskState>(() => ({
    fileName: '',
    autosave: { kind: 'saved' },
    served: undefined,
    trouble: undefined,
    remark: undefined,
    report: [],
  }));
  private readonly link: ServedLink;
  private autosave!: Autosave;
  private custody: Custody | undefined;
  private saved: SavedFile | null = null;
  /** The version that a copy outside the browser is known to hold. */
  private copied: Project | undefined;
  private scene: Notes['scene'];
  private persisting: Promise<unknown> | undefined;
  private fileWork: Promise<void> = Promise.resolve();

  constructor(
    private readonly editor: Editor,
    opened: Opened,
  ) {
    writer.start();
    this.link = new ServedLink(this, editor);
    this.adopt(opened);
    editor.store.subscribe((state) => this.autosave.change(durableProject(state)));
    watchStorage(() => document.hidden || void this.custody?.catchUp());
    addEventListener('focus', () => void this.custody?.catchUp());
    document.addEventListener('visibilitychange', () => {
      void this.autosave.flush().then(() => this.custody?.catchUp());
    });
    addEventListener('beforeunload', (event) => {
      if (this.autosave.isSaved) return;
      void this.autosave.flush();
      event.preventDefault();
    });
    if (servedFileName() !== undefined) this.watchDisk();
  }

  get state(): DeskState {
    return this.store.getState();
  }

  get entry(): Shelved {
    return { ...this.autosave.entry, fileName: this.state.fileName };
  }

  /** The project that was open stays in the browser's storage. If it cannot be kept, it stays open. */
  async open(opened: Opened): Promise<boolean> {
    do {
      this.editor.commit();
      await this.autosave.flush();
    } while (this.state.autosave.kind === 'saving');
    const project = durableProject(this.editor.state);
    if (!this.autosave.isSaved && project !== this.copied && project !== this.state.served?.project) {
      this.editor.notify('The open project could not be saved. Download it before you open another.', 'error');
      return false;
    }
    this.adopt(opened);
    return true;
  }

  /** Opens a project that has yet to be fetched or made. */
  openWhenReady(failure: string, opening: () => Promise<Opened>): Promise<void> {
    return this.reporting(failure, async () => void (await this.open(await opening())));
  }

  /** Keeps the project as it is now in its history. Whatever is edited next is stored only after that. */
  checkpoint(label: string, kind: Reason['kind'] = 'guard'): void {
    this.editor.commit();
    this.storeAgain({ label, kind });
  }

  storeAgain(reason?: Reason): void {
    if (!this.editor.state.isReadOnly) this.autosave.save(durableProject(this.editor.state), reason);
  }

  /** True once all that has been edited is in the browser's storage. */
  async storeNow(): Promise<boolean> {
    await this.autosave.flush();
    return this.autosave.isSaved;
  }

  takeOver(): void {
    this.custody?.takeOver();
  }

  download(): void {
    this.editor.commit();
    const project = durableProject(this.editor.state);
    downloadProject(project, this.state.fileName);
    this.noteCopy(project);
  }

  /** `over` is the version on disk that the designer has agreed to overwrite. */
  save(asksWhere = false, over?: string): Promise<void> {
    this.editor.commit();
    return this.inTurn('The file was not saved.', async () => {
      const { served } = this.state;
      if (!served || asksWhere) return this.saveToFile(asksWhere);
      if (this.editor.state.isReadOnly) throw new Error('Another tab is editing it.');
      return this.link.save(served, over);
    });
  }

  /** Takes the file on disk in place of the unsaved edits. */
  reloadServed(): Promise<void> {
    return this.inTurn('The file was not reloaded.', async () => {
      if (this.state.served) await this.link.reload(this.state.served, true);
    });
  }

  /** If this cannot be stored, the next write of the project is what tells of the failure. */
  amend(changes: Partial<Pick<Shelved, 'fileName' | 'copiedAt'>>): Promise<void> {
    const { autosave } = this;
    autosave.entry = { ...autosave.entry, ...changes };
    this.store.setState(changes);
    return autosave
      .flush()
      .then(() => amendShelved(autosave.entry.id, changes))
      .catch(() => {});
  }

  async reporting(failure: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.editor.notify(`${failure} ${messageOf(error)}`, 'error');
    }
  }

  /** One at a time, or a save would be taken for someone else's change to the file. */
  private inTurn(failure: string, work: () => Promise<void>): Promise<void> {
    return (this.fileWork = this.fileWork.then(() => this.reporting(failure, work)));
  }

  private watchDisk(): void {
    const check = async (): Promise<void> => {
      const { served } = this.state;
      // A file that goes missing between two requests is found missing the next time.
      if (served && !document.hidden && !this.editor.state.isReadOnly) await this.link.check(served).catch(() => {});
    };
    setTimeout(() => void this.inTurn('', check).then(() => this.watchDisk()), DISK_CHECK_MS);
  }

  private async saveToFile(asksWhere: boolean): Promise<void> {
    const [project, { opening }] = [durableProject(this.editor.state), this.editor.state];
    const isChanged = !asksWhere && this.saved && (await hasChanged(this.saved));
    if (isChanged) this.editor.notify(`${this.saved!.handle.name} has changed on disk, so choose where to save.`);
    const saved = await saveProject(project, this.state.fileName, asksWhere || isChanged ? null : this.saved);
    if (saved === undefined || opening !== this.editor.state.opening) return;
    this.saved = saved;
    const handle = saved?.handle;
    this.noteCopy(project, this.state.served ? undefined : handle?.name);
    this.editor.notify(handle ? `Saved ${handle.name}.` : `Downloaded ${this.state.fileName}.`);
  }

  private noteCopy(project: Project, fileName = this.state.fileName): void {
    this.copied = project;
    void this.amend({ fileName, copiedAt: Date.now() });
  }

  private notesOn(project: Project): Notes {
    const { served } = this.state;
    const { history, openEdit, pane, levelId, cursor } = this.editor.state;
    if (pane === 'level' && cursor) this.scene = { level: levelId, ...cursor };
    return {
      step: openEdit?.label ?? (history.index > 0 ? currentStep(history).label : ''),
      scene: this.scene,
      draftOf: served && { file: served.id, version: served.version, hasEdits: project !== served.project },
    };
  }

  private adopt({ project, entry, isStored, served, remark }: Opened): void {
    const autosave: Autosave = new Autosave(entry, project, {
      write: (...order) => writer.write(...order),
      notesOn: (version) => this.notesOn(version),
      onState: (state) => autosave === this.autosave && this.showState(state),
      onFork: () => autosave === this.autosave && this.adoptFork(),
    });
    const isFirst = !this.custody;
    [this.autosave, this.saved, this.scene] = [autosave, null, entry.scene];
    this.store.setState({ autosave: { kind: 'saved' }, served, trouble: undefined, remark, report: [] });
    if (!isFirst) this.editor.open(project);
    this.claim();
    if (!isStored) autosave.save(project);
  }

  private adoptFork(): void {
    const remark = `Another tab had changed ${this.state.fileName}, so your work here is now a copy. Both are under File, Projects.`;
    this.store.setState({ served: undefined, trouble: undefined, remark });
    this.saved = null;
    this.claim();
  }

  private claim(): void {
    const { id, fileName, copiedAt } = this.autosave.entry;
    this.store.setState({ fileName, copiedAt });
    tabMemory.setItem(OPEN_PROJECT_KEY, id);
    this.custody?.end();
    this.custody = new Custody(this.editor, this.autosave, (entry, project) => this.showSeen(entry, project));
  }

  private showSeen({ fileName, copiedAt, draftOf }: Shelved, project: Project | undefined): void {
    this.store.setState({ fileName, copiedAt });
    if (!project || !draftOf || !this.state.served) return;
    const served = { id: draftOf.file, version: draftOf.version, project: draftOf.hasEdits ? undefined : project };
    this.store.setState({ served });
  }

  private showState(state: AutosaveState): void {
    this.store.setState({ autosave: state });
    // Firefox asks the designer, so this waits until there is work to keep.
    if (this.autosave.entry.revision > 0) this.persisting ??= navigator.storage?.persist().catch(() => {});
  }
}
