import type { Project } from '../model/project';
import type * as Merging from './merging';
import type { CheckpointReason, ProjectRecord, RecordChanges } from './records';

// All that a session needs from outside. The page supplies the real things (`ui/app/browser-session.ts`), and the tests
// supply ones that they can delay, break and kill.

/** The text of a project file, or the bytes of a file on disk, which need not be valid. */
export type FileContent = string | Uint8Array<ArrayBuffer>;

export interface StoredProject {
  readonly record: ProjectRecord;
  readonly project: Project;
}

/** The browser's storage, which all tabs share. */
export interface ProjectStorage {
  /** The latest first, with those in the bin. */
  list(): Promise<ProjectRecord[]>;
  find(id: string): Promise<ProjectRecord | undefined>;
  /** Refuses a project that is damaged, newer or gone. */
  read(id: string): Promise<StoredProject>;
  /** What is left of a project that `read` refuses: its spare copy, or else a checkpoint, with the time of that. */
  salvage(id: string): Promise<{ project: Project; savedAt?: number } | undefined>;
  /**
   * Stores the next revision and gives its record, or gives nothing if another tab has written since `record` was read.
   * With a reason, the version is a checkpoint too. The signal says that the answer is no longer awaited.
   */
  write(
    record: ProjectRecord,
    project: Project,
    reason?: CheckpointReason,
    signal?: AbortSignal,
  ): Promise<ProjectRecord | undefined>;
  /** Adds a checkpoint, and leaves the project as it is. */
  addCheckpoint(record: ProjectRecord, content: FileContent, reason: CheckpointReason): Promise<void>;
  /** What the file of `coyote edit` held in one of its versions, if a checkpoint still has that. */
  readFileVersion(id: string, version: string): Promise<Project | undefined>;
  amend(id: string, changes: RecordChanges): Promise<void>;
}

/** The right to write one project. A tab that lacks it waits in line, and gets it when the holder closes. */
export interface TabLock {
  takeOver(): void;
  release(): void;
}

/** `id` stands for the file's path, and `version` for its bytes. A deleted file has no version. */
export type DiskFile =
  | { readonly id: string; readonly version: string; readonly bytes: Uint8Array<ArrayBuffer> }
  | { readonly id: string; readonly version: null };

/** The file of `coyote edit`. Given its id, a server that has since been started for another file refuses. */
export interface Disk {
  readonly fileName: string;
  /** The file's usual port was taken. The browser keeps its storage for each port, so later visits will not find this page's. */
  readonly isOnFallbackPort: boolean;
  read(id?: string): Promise<DiskFile>;
  version(id: string): Promise<string | null>;
  /** Writes only over the given version. Gives the new version, or nothing if the file was another. */
  write(id: string, text: string, over: string): Promise<string | undefined>;
  /** The text of the version that both sides of an unfinished git merge began from, if there is one. */
  readGitBase(id: string): Promise<string | undefined>;
  loadMerging(): Promise<typeof Merging>;
}

/** A file that the designer chose with the browser's picker, as Coyote last wrote it. */
export interface PickedFile {
  readonly name: string;
  /** True also if it is gone. */
  hasChanged(): Promise<boolean>;
  write(text: string): Promise<PickedFile | 'cancelled'>;
}

export interface Files {
  download(content: FileContent, fileName: string): void;
  /** Asks where to write. A browser that cannot ask downloads the text. */
  saveAs(text: string, fileName: string): Promise<PickedFile | 'downloaded' | 'cancelled'>;
}

export interface Clock {
  now(): number;
  /** Gives a function that cancels the action. */
  after(ms: number, action: () => void): () => void;
}

export interface Environment {
  readonly storage: ProjectStorage;
  /** `onChange` hears first whether the lock was free, and then each time that it is won or lost. */
  readonly requestLock: (name: string, onChange: (isHeld: boolean) => void) => TabLock;
  /** Only in a page that `coyote edit` serves. */
  readonly disk: Disk | undefined;
  readonly files: Files;
  readonly clock: Clock;
  /** Belongs to this tab alone, and survives its reload. It is written at once, and may silently refuse. */
  readonly tabMemory: { getItem(key: string): string | null; setItem(key: string, value: string): void };
}
