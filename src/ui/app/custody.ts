import type { Editor } from '../../editor/editor';
import { durableProject } from '../../editor/state';
import type { Project } from '../../model/project';
import type { Autosave } from '../../storage/autosave';
import { WriterLock } from '../../storage/lock';
import type { Shelved } from '../../storage/records';
import { findDraft, findShelved } from '../../storage/shelf';
import { readStored } from '../../storage/stored-project';

/** Which tab may edit the open project. The others are read-only, and follow what it stores. */
export class Custody {
  private readonly lock: WriterLock;
  private isHeld = true;
  private isOver = false;
  private following: Promise<void> = Promise.resolve();

  constructor(
    private readonly editor: Editor,
    private readonly autosave: Autosave,
    /** Hears of the stored entry, with its project if that is about to be shown. */
    private readonly onSeen: (entry: Shelved, project?: Project) => void,
  ) {
    this.lock = new WriterLock(autosave.entry, (isHeld) => void this.change(isHeld));
  }

  takeOver(): void {
    this.lock.takeOver();
  }

  end(): void {
    this.isOver = true;
    this.lock.release();
  }

  /** Shows what another tab has stored, unless this one has work of its own, which will then become a copy. */
  catchUp(): Promise<void> {
    // What cannot be read is left alone, and the revision check keeps this tab from writing over it.
    return (this.following = this.following.then(() => this.follow()).catch(() => {}));
  }

  private async change(isHeld: boolean): Promise<void> {
    this.isHeld = isHeld;
    if (!isHeld) {
      this.editor.commit();
      this.editor.set({ isReadOnly: true });
      await this.autosave.flush();
    }
    await this.catchUp();
    if (this.isHeld && !this.isOver && this.editor.state.isReadOnly)
      this.editor.set({ isReadOnly: false, notice: null });
  }

  private async follow(): Promise<void> {
    const { autosave, editor } = this;
    const { entry } = autosave;
    const isIdle = (): boolean =>
      !this.isOver && autosave.isSaved && autosave.entry === entry && !editor.state.openEdit;
    const found = await (entry.draftOf && entry.revision === 0 ? findDraft(entry.draftOf.file) : findShelved(entry.id));
    if (!isIdle()) return;
    if (!found) {
      // The site's data has been cleared under the page.
      if (entry.revision > 0 && this.isHeld) autosave.save(durableProject(editor.state));
      return;
    }
    if (found.revision <= entry.revision) return this.onSeen(found);
    const stored = await readStored(found.id);
    if (!isIdle()) return;
    autosave.follow(stored.entry, stored.project);
    this.onSeen(stored.entry, stored.project);
    editor.follow(stored.project);
  }
}
