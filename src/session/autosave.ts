import { randomId } from '../model/ids';
import type { Project } from '../model/project';
import { messageOf } from '../model/refusal';
import type { Environment, FileContent, ProjectStorage } from './environment';
import { freeFileName, isFull, newRecord, taggedFileName, type CheckpointReason, type ProjectRecord } from './records';
import type { AutosaveState } from './state';

const DELAY_MS = 250;
const RETRY_MS = 3000;
/** A worker that dies says nothing, so a write that takes this long is given up. Each retry gets twice as long. */
const FIRST_TIMEOUT_MS = 5000;

/** What a record says about one version, apart from the project itself. */
export type VersionNotes = Pick<ProjectRecord, 'step' | 'scene' | 'draftOf'>;

export interface AutosaveHost {
  notesOn(project: Project): VersionNotes;
  onState(state: AutosaveState): void;
  /** Another tab had changed the project, so this one's work went into a copy. */
  onFork(): void;
}

interface ProjectWrite {
  readonly project: Project;
  readonly notes: VersionNotes;
  /** Makes this version a checkpoint too. */
  readonly reason?: CheckpointReason;
}

interface CheckpointWrite {
  readonly content: FileContent;
  readonly reason: CheckpointReason;
}

/** If another tab has written since the record was read, the project is stored as a copy, which has another id. */
export async function writeOrFork(
  storage: ProjectStorage,
  record: ProjectRecord,
  project: Project,
  reason?: CheckpointReason,
  signal?: AbortSignal,
): Promise<ProjectRecord> {
  const written = await storage.write(record, project, reason, signal);
  if (written) return written;
  const { title, step, scene, writer } = record;
  const fileName = freeFileName(taggedFileName(record.fileName, 'conflict'), await storage.list());
  const copy = { ...newRecord(fileName), title, step, scene, writer };
  return (await storage.write(copy, project, reason, signal))!;
}

/** Keeps one project in the browser's storage. "Saved" is reported only when the latest version has been committed. */
export class Autosave {
  /** Written in this order, so that no version is replaced before the checkpoint that keeps it is stored. */
  private queue: (ProjectWrite | CheckpointWrite)[] = [];
  private writing: Promise<void> = Promise.resolve();
  private cancelTimer: (() => void) | undefined;
  private hasFailed = false;
  private timeoutMs = FIRST_TIMEOUT_MS;
  /** Marks the revisions that this autosave writes, as the record's `writer`. It has nothing to do with the lock. */
  private readonly writerId = randomId();

  /** `latest` needs no saving: it is the project as it was read, or a sample that nobody has touched. */
  constructor(
    public record: ProjectRecord,
    private latest: Project,
    private readonly environment: Pick<Environment, 'storage' | 'clock'>,
    private readonly host: AutosaveHost,
  ) {}

  /** Nothing waits to be stored, not even a checkpoint. A write stays in the queue until it has been committed. */
  get isSaved(): boolean {
    return this.queue.length === 0;
  }

  /** Unlike `isSaved`, this overlooks what `addCheckpoint` has queued. */
  get hasUnstoredProject(): boolean {
    return this.queue.some((write) => 'project' in write);
  }

  /** The version that waits to be stored, with the record to store it under. Undefined while any checkpoint waits too. */
  get pending(): { record: ProjectRecord; project: Project } | undefined {
    const [write] = this.queue;
    if (!write || this.queue.some(({ reason }) => reason) || !('project' in write)) return undefined;
    return { record: this.recordFor(write), project: write.project };
  }

  saveIfChanged(project: Project): void {
    if (project !== this.latest) this.save(project);
  }

  /** With a reason, the version becomes a checkpoint too. */
  save(project: Project, reason?: CheckpointReason): void {
    this.latest = project;
    // A plain version that is still waiting is outdated by this one.
    this.queue = this.queue.filter((write) => write.reason);
    this.enqueue({ project, notes: this.host.notesOn(project), reason });
  }

  /** Keeps any version among the checkpoints, without making it the project. */
  addCheckpoint(content: FileContent, reason: CheckpointReason): void {
    this.enqueue({ content, reason });
  }

  /** Takes what another tab has stored for the latest version. */
  follow(record: ProjectRecord, project: Project): void {
    this.record = record;
    this.latest = project;
  }

  /** Writes now what is waiting. Gives false if that failed. */
  async flush(): Promise<boolean> {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    this.writing = this.writing.then(() => this.writeQueue());
    await this.writing;
    return !this.hasFailed;
  }

  private enqueue(write: ProjectWrite | CheckpointWrite): void {
    this.queue = [...this.queue, write];
    // A failure stays on show until a retry has worked.
    if (!this.hasFailed) this.host.onState({ kind: 'saving' });
    this.flushAfter(DELAY_MS);
  }

  private flushAfter(delay: number): void {
    this.cancelTimer ??= this.environment.clock.after(delay, () => void this.flush());
  }

  private async writeQueue(): Promise<void> {
    try {
      for (const write of this.queue) {
        await this.withTimeout((signal) => this.write(write, signal));
        this.queue = this.queue.filter((each) => each !== write);
      }
      this.hasFailed = false;
      this.host.onState({ kind: this.isSaved ? 'saved' : 'saving' });
    } catch (error) {
      this.hasFailed = true;
      const cause = isFull(error) ? "The browser's storage is full." : messageOf(error);
      this.host.onState({ kind: 'failed', cause, isFull: isFull(error) });
      this.flushAfter(RETRY_MS);
    }
  }

  private withTimeout(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const giveUp = new AbortController();
    return new Promise((resolve, reject) => {
      const cancel = this.environment.clock.after(this.timeoutMs, () => {
        this.timeoutMs *= 2;
        reject(new Error('The saving did not finish.'));
        giveUp.abort();
      });
      void work(giveUp.signal).then(resolve, reject).finally(cancel);
    });
  }

  private recordFor({ project, notes }: ProjectWrite): ProjectRecord {
    // A conflict copy is no longer the draft of a file, although notes that were queued before the fork say so.
    const draftOf = this.record.draftOf && notes.draftOf;
    return { ...this.record, ...notes, draftOf, title: project.title, writer: this.writerId };
  }

  private async write(write: ProjectWrite | CheckpointWrite, signal: AbortSignal): Promise<void> {
    const { storage } = this.environment;
    if ('content' in write) return storage.addCheckpoint(this.record, write.content, write.reason);
    const record = this.recordFor(write);
    const written = await writeOrFork(storage, record, write.project, write.reason, signal);
    if (signal.aborted) return;
    this.record = written;
    if (written.id !== record.id) this.host.onFork();
  }
}
