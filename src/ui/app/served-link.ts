import type { Editor } from '../../editor/editor';
import { durableProject } from '../../editor/state';
import { decodeText, readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { messageOf } from '../../model/refusal';
import { download, taggedFileName } from '../../storage/files';
import { readServedFile, servedVersion, writeServedFile } from '../../storage/served-file';
import { keepText } from '../../storage/shelf';
import type { Desk } from './desk';
import type { Served } from './opened';

/** How the file on disk has parted from the version that the open project comes from. */
export type DiskTrouble =
  | { readonly kind: 'changed'; readonly version: string }
  | { readonly kind: 'unreadable'; readonly version: string; readonly cause: string }
  | { readonly kind: 'deleted' }
  | { readonly kind: 'unreachable'; readonly cause: string };

/** Keeps the open project and the file of `coyote edit` in step. The desk runs one of these at a time. */
export class ServedLink {
  constructor(
    private readonly desk: Desk,
    private readonly editor: Editor,
  ) {}

  /** Reloads a file that has changed, unless that would lose edits. */
  async check(served: Served): Promise<void> {
    const found = await servedVersion(served.id).then(
      (version) => ({ version }),
      (error: unknown) => ({ cause: messageOf(error) }),
    );
    const { trouble } = this.desk.state;
    if (served !== this.desk.state.served) return;
    if ('cause' in found) return this.report({ kind: 'unreachable', cause: found.cause });
    const { version } = found;
    if (version === served.version) return this.report(undefined);
    if (version === null) return this.report({ kind: 'deleted' });
    const isTold = trouble && 'version' in trouble && trouble.version === version;
    if (!isTold || (trouble.kind === 'changed' && !this.hasEdits(served))) await this.reload(served, false);
  }

  /** It is one undo step, and edits that it replaces are a checkpoint too. */
  async reload(served: Served, replacesEdits: boolean): Promise<void> {
    const { desk, editor } = this;
    const { version, bytes } = await readServedFile(served.id);
    if (served !== desk.state.served || editor.state.isReadOnly || (editor.state.openEdit && !replacesEdits)) return;
    let project;
    try {
      project = readProject(decodeText(bytes));
    } catch (error) {
      return this.report({ kind: 'unreadable', version, cause: messageOf(error) });
    }
    // As after a save whose answer never came.
    const open = durableProject(editor.state);
    if (writeProject(project) === writeProject(open)) return this.settle({ ...served, version, project: open });
    if (replacesEdits) desk.checkpoint('Your edits, before the file was reloaded');
    else if (this.hasEdits(served)) return this.report({ kind: 'changed', version });
    editor.replace('Reload the file', project);
    this.settle({ ...served, version, project });
    editor.notify(`${desk.state.fileName} changed on disk, and was reloaded.`);
  }

  /** `over` is a version on disk that the designer has agreed to overwrite. */
  async save(served: Served, over?: string): Promise<void> {
    const { desk, editor } = this;
    const project = durableProject(editor.state);
    if (over !== undefined) await this.keepOverwritten(served);
    const { isWritten, version } = await writeServedFile(project, { ...served, version: over ?? served.version });
    if (served !== desk.state.served) return;
    if (!isWritten) {
      this.report({ kind: 'changed', version });
      return editor.notify('Nothing was saved, because the file has changed on disk. Choose a version above.', 'error');
    }
    this.settle({ ...served, project, version });
  }

  private settle(served: Served): void {
    this.desk.store.setState({ served, trouble: undefined, remark: undefined });
    this.editor.set({ notice: null });
    this.desk.storeAgain();
    void this.desk.storeNow();
  }

  private async keepOverwritten({ id }: Served): Promise<void> {
    const { bytes } = await readServedFile(id);
    await this.desk.storeNow();
    const { entry } = this.desk;
    const label = 'The file on disk, before it was overwritten';
    await keepText(entry, new TextDecoder().decode(bytes), { kind: 'guard', label }).catch(() =>
      download(new Blob([bytes]), taggedFileName(entry.fileName, 'conflict')),
    );
  }

  private hasEdits({ project }: Served): boolean {
    return durableProject(this.editor.state) !== project;
  }

  private report(trouble: DiskTrouble | undefined): void {
    if (JSON.stringify(trouble) === JSON.stringify(this.desk.state.trouble)) return;
    this.desk.store.setState({ trouble });
    // What is open may now be the only copy.
    if (trouble?.kind === 'deleted' || trouble?.kind === 'unreadable') this.desk.storeAgain();
  }
}
