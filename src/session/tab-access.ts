import { durableProject } from '../editor/state';
import type { OpenDocument } from './document';
import type { StoredProject, TabLock } from './environment';
import { findDraft, lockName, type ProjectRecord } from './records';

/** Decides whether this tab may edit the open project. If it may not, it shows what the writer stores. */
export class TabAccess {
  private readonly lock: TabLock;
  private isHeld = false;
  private following: Promise<void> = Promise.resolve();

  constructor(
    private readonly open: OpenDocument,
    private readonly onBecomingWriter: () => void,
  ) {
    const name = lockName(open.autosave.record);
    this.lock = open.environment.requestLock(name, (isHeld) => void this.onLockChange(isHeld));
    open.closed.addEventListener('abort', () => this.lock.release());
  }

  takeOver(): void {
    this.lock.takeOver();
  }

  /** Shows what another tab has stored, unless this one has work of its own, which will then become a copy. */
  catchUp(): Promise<void> {
    // What cannot be read is left alone, and the revision check keeps this tab from writing over it.
    this.following = this.following.then(() => this.followStorage()).catch(() => {});
    return this.following;
  }

  private async onLockChange(isHeld: boolean): Promise<void> {
    const { editor, store, autosave, closed, commitEdits } = this.open;
    this.isHeld = isHeld;
    if (!isHeld) {
      commitEdits();
      editor.set({ isReadOnly: true });
      store.setState({ access: 'reader' });
      await autosave.flush();
    }
    // Editing begins only from the last writer's final version.
    await this.catchUp();
    if (!this.isHeld || closed.aborted) return;
    this.onBecomingWriter();
    store.setState({ access: 'writer' });
    if (editor.state.isReadOnly) editor.set({ isReadOnly: false, notice: null });
  }

  private async followStorage(): Promise<void> {
    const { editor, store, environment, autosave, closed } = this.open;
    const { record } = autosave;
    const hasOwnWork = (): boolean =>
      autosave.hasUnstoredProject || autosave.record !== record || !!editor.state.openEdit || store.getState().isTyping;
    const found = await this.findStored(record);
    if (closed.aborted || hasOwnWork()) return;
    if (!found) {
      // The site's data has been cleared under the page.
      if (record.revision > 0 && this.isHeld) autosave.save(durableProject(editor.state));
      return;
    }
    store.setState({ fileName: found.fileName, copiedAt: found.copiedAt });
    if (found.revision <= record.revision) return;
    const stored = await environment.storage.read(found.id);
    if (!closed.aborted && !hasOwnWork()) this.show(stored);
  }

  /** Two tabs that open a file for the first time do not know each other's record yet. */
  private async findStored({ id, revision, draftOf }: ProjectRecord): Promise<ProjectRecord | undefined> {
    const { storage } = this.open.environment;
    if (!draftOf || revision > 0) return storage.find(id);
    return findDraft(await storage.list(), draftOf.file);
  }

  private show({ record, project }: StoredProject): void {
    const { editor, store, autosave } = this.open;
    const { draftOf } = record;
    autosave.follow(record, project);
    if (draftOf && store.getState().base) {
      const base = { id: draftOf.file, version: draftOf.version, project: draftOf.hasEdits ? undefined : project };
      store.setState({ base, disk: { kind: 'checking' } });
    }
    editor.follow(project);
  }
}
