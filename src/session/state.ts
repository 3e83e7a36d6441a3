import { durableProject, type EditorState } from '../editor/state';
import type { Project } from '../model/project';

/** Whether the browser's storage has the latest version. A sample that nobody has edited is `saved` without a write. */
export type AutosaveState =
  | { readonly kind: 'saved' }
  | { readonly kind: 'saving' }
  | { readonly kind: 'failed'; readonly cause: string; readonly isFull: boolean };

/** One tab at a time is a project's writer. A tab is `asking` for the moment that it takes to learn which it is. */
export type Access = 'asking' | 'writer' | 'reader';

/** How the file on disk compares with the version that the open project comes from. */
export type DiskState =
  | { readonly kind: 'same' }
  /** It may differ, and the session is finding out or taking it in. */
  | { readonly kind: 'checking' }
  /** It differs, and the open project could not be merged with it. The designer must choose. */
  | { readonly kind: 'conflict'; readonly version: string }
  | { readonly kind: 'unreadable'; readonly version: string; readonly cause: string }
  | { readonly kind: 'deleted' }
  /** Its server does not answer. `wasSame` is how the file stood when it last did. */
  | { readonly kind: 'unreachable'; readonly cause: string; readonly wasSame: boolean };

/** The version of the file of `coyote edit` that the open project comes from. */
export interface DiskBase {
  readonly id: string;
  readonly version: string;
  /** What that version holds. It is missing after unsaved edits were brought back, and while the file has git's conflict marks. */
  readonly project: Project | undefined;
}

export interface SessionState {
  readonly fileName: string;
  /** When the project was last written to a file or downloaded. */
  readonly copiedAt: number | undefined;
  readonly access: Access;
  readonly autosave: AutosaveState;
  /** Only while the file of `coyote edit` is what is open. */
  readonly base: DiskBase | undefined;
  readonly disk: DiskState;
  /** A field holds text that is not in the project yet. */
  readonly isTyping: boolean;
  /** What the designer must know about where the project came from. It stays up until it is dismissed. */
  readonly remark: string | undefined;
}

/**
 * What the page says beside the file's name. `saving` and `failed` are about the browser's storage. `unsaved` and
 * `checking` take their place with `coyote edit`, and are about the file on disk.
 */
export type SaveStatus = 'saved' | 'saving' | 'typing' | 'failed' | 'unsaved' | 'checking' | 'readOnly';

/** While the server is away, what was saved is taken to be there still. */
export function isSameOnDisk(disk: DiskState): boolean {
  return disk.kind === 'same' || (disk.kind === 'unreachable' && disk.wasSame);
}

/**
 * The one place that decides whether the page may say "Saved". That means that the browser's storage has the latest edit
 * or, with `coyote edit`, that the file has it. A drag is an edit only once it is let go.
 */
export function saveStatus({ access, autosave, base, disk, isTyping }: SessionState, editor: EditorState): SaveStatus {
  // A tab that has lost the lock may still have work of its own to store, and tells of that first.
  if (access === 'reader' && autosave.kind === 'saved') return 'readOnly';
  if (isTyping) return 'typing';
  if (!base) return autosave.kind;
  // With `coyote edit`, only the file on disk counts. Projects are immutable, so any edit makes another object.
  if (durableProject(editor) !== base.project) return 'unsaved';
  if (disk.kind === 'checking') return 'checking';
  return isSameOnDisk(disk) ? 'saved' : 'unsaved';
}
