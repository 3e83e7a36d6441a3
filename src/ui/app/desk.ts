import { createStore } from 'zustand/vanilla';
import type { Editor } from '../../editor/editor';
import { durableProject } from '../../editor/state';
import { decodeText, readProject } from '../../model/file/read';
import { checkLimit } from '../../model/limits';
import type { Project } from '../../model/project';
import { messageOf } from '../../model/refusal';
import { Autosave, newEntry, type AutosaveState } from '../../storage/autosave';
import { downloadProject, pickFile, projectFileName, saveProject } from '../../storage/files';
import { preferences, tabMemory } from '../../storage/preferences';
import { writeServedFile, type ServedFile } from '../../storage/served-file';
import { readShelved, removeShelved, type Shelved } from '../../storage/shelf';

/** A project with the place where it is kept. */
export interface Opened {
  readonly project: Project;
  readonly entry: Shelved;
  /** False for a new or imported project, which is stored at once. */
  readonly isStored: boolean;
  readonly served?: ServedFile;
}

export interface DeskState {
  readonly fileName: string;
  readonly autosave: AutosaveState;
  /** The file of `coyote edit` as it is on disk, while that is what is open. */
  readonly served: ServedFile | undefined;
  /** The version on disk, when a save found that it had changed there. */
  readonly conflict: string | undefined;
  /** What an import changed or left out. */
  readonly report: readonly string[];
}

export const OPEN_PROJECT_KEY = 'project';

export async function openShelved(id: string): Promise<Opened | undefined> {
  const stored = await readShelved(id);
  return (
    stored && {
      project: readProject(decodeText(stored.bytes)),
      entry: { ...stored.entry, draftOf: undefined },
      isStored: true,
    }
  );
}

/** Where the open project came from and where it goes: the browser's storage, a file, or `coyote edit`. */
export class Desk {
  readonly store = createStore<DeskState>(() => ({
    fileName: '',
    autosave: { kind: 'saved' },
    served: undefined,
    conflict: undefined,
    report: [],
  }));
  private autosave!: Autosave;
  private handle: FileSystemFileHandle | null = null;
  /** The version that a copy outside the browser is known to hold. */
  private copied: Project | undefined;
  private saving: Promise<void> = Promise.resolve();

  constructor(
    private readonly editor: Editor,
    opened: Opened,
  ) {
    this.adopt(opened);
    editor.store.subscribe((state) => this.autosave.change(durableProject(state)));
    document.addEventListener('visibilitychange', () => void this.autosave.flush());
    addEventListener('beforeunload', (event) => {
      if (this.autosave.isSaved) return;
      void this.autosave.flush();
      event.preventDefault();
    });
  }

  get state(): DeskState {
    return this.store.getState();
  }

  get openId(): string {
    return this.autosave.entry.id;
  }

  /** The project that was open stays in the browser's storage. If it cannot be kept, it stays open. */
  async open(opened: Opened): Promise<boolean> {
    this.editor.commit();
    await this.autosave.flush();
    if (!this.autosave.isSaved && this.copied !== durableProject(this.editor.state)) {
      this.editor.notify('The open project could not be saved. Download it before you open another.', 'error');
      return false;
    }
    this.adopt(opened);
    this.editor.open(opened.project);
    return true;
  }

  /** Opens a project that has yet to be fetched or made. */
  openWhenReady(failure: string, opening: () => Promise<Opened>): Promise<void> {
    return this.reporting(failure, async () => void (await this.open(await opening())));
  }

  pick(): Promise<void> {
    return this.reporting('No file could be opened.', async () => {
      const { OPENABLE_EXTENSIONS } = await import('../../formats');
      pickFile(OPENABLE_EXTENSIONS, (file) => void this.openFile(file));
    });
  }

  openFile(file: File): Promise<void> {
    return this.reporting(`${file.name} was not opened.`, async () => {
      checkLimit('fileBytes', file.size);
      const { openFile } = await import('../../formats');
      const { project, report } = openFile(file.name, new Uint8Array(await file.arrayBuffer()));
      if (await this.open({ project, entry: newEntry(projectFileName(file.name)), isStored: false }))
        this.store.setState({ report });
    });
  }

  openRecent({ id, fileName }: Shelved): Promise<void> {
    return this.reporting(`${fileName} was not opened.`, async () => {
      const opened = id === this.openId ? undefined : await openShelved(id);
      if (opened) await this.open(opened);
    });
  }

  download(): void {
    this.editor.commit();
    downloadProject((this.copied = durableProject(this.editor.state)), this.state.fileName);
  }

  /** `over` is the version on disk that the designer has agreed to overwrite. */
  save(asksWhere = false, over?: string): Promise<void> {
    this.editor.commit();
    const write = (): Promise<void> =>
      this.state.served && !asksWhere ? this.saveServed(over) : this.saveToFile(asksWhere);
    // One at a time, or a second press would take the first one's write for someone else's.
    return (this.saving = this.saving.then(() => this.reporting('The file was not saved.', write)));
  }

  private async saveToFile(asksWhere: boolean): Promise<void> {
    const [project, { opening }] = [durableProject(this.editor.state), this.editor.state];
    const handle = await saveProject(project, this.state.fileName, asksWhere ? null : this.handle);
    if (handle === undefined || opening !== this.editor.state.opening) return;
    [this.handle, this.copied] = [handle, project];
    if (handle && !this.state.served) this.rename(handle.name);
    this.editor.notify(handle ? `Saved ${handle.name}.` : `Downloaded ${this.state.fileName}.`);
  }

  private async saveServed(over: string | undefined): Promise<void> {
    const project = durableProject(this.editor.state);
    const { autosave } = this;
    const served = this.state.served!;
    const { isWritten, version } = await writeServedFile(project, over ?? served.version);
    if (autosave !== this.autosave) return;
    if (!isWritten) return this.store.setState({ conflict: version });
    this.store.setState({ served: { ...served, project, version }, conflict: undefined });
    autosave.entry = { ...autosave.entry, draftOf: { file: served.id, version } };
    await autosave.flush();
    // The draft has served its purpose, unless the designer has gone on meanwhile.
    if (durableProject(this.editor.state) === project) await removeShelved(autosave.entry.id).catch(() => {});
  }

  private rename(fileName: string): void {
    this.autosave.entry = { ...this.autosave.entry, fileName };
    this.store.setState({ fileName });
  }

  private adopt({ project, entry, isStored, served }: Opened): void {
    const rememberOpen = ({ id }: Shelved): void =>
      [tabMemory, preferences].forEach((memory) => memory.setItem(OPEN_PROJECT_KEY, id));
    const autosave: Autosave = new Autosave(entry, isStored ? project : undefined, {
      onState: (state) => autosave === this.autosave && this.store.setState({ autosave: state }),
      onFork: (copy) => {
        rememberOpen(copy);
        this.editor.notify(
          'Another tab changed this project, so your work here is kept as a copy. Both are under File, Open recent.',
        );
      },
    });
    this.autosave = autosave;
    this.handle = null;
    this.store.setState({
      fileName: entry.fileName,
      autosave: { kind: 'saved' },
      served,
      conflict: undefined,
      report: [],
    });
    rememberOpen(entry);
    autosave.change(project);
  }

  private async reporting(failure: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.editor.notify(`${failure} ${messageOf(error)}`, 'error');
    }
  }
}
