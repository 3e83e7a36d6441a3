import type { Project } from '../model/project';
import { messageOf } from '../model/refusal';
import { isFull } from './database';
import { taggedFileName } from './files';
import type { Reason, Shelved } from './records';
import { newEntry } from './shelf';

const DELAY_MS = 250;
const RETRY_MS = 3000;

export type AutosaveState =
  { readonly kind: 'saved' | 'saving' } | { readonly kind: 'failed'; readonly cause: string; readonly isFull: boolean };

export type Notes = Pick<Shelved, 'step' | 'scene' | 'draftOf'>;

export interface AutosaveHost {
  /** As `writeShelved`. */
  write(entry: Shelved, project: Project, reason?: Reason): Promise<Shelved | undefined>;
  notesOn(project: Project): Notes;
  onState(state: AutosaveState): void;
  /** Another tab had changed the project, so this one's work went into a copy. */
  onFork(): void;
}

interface Version {
  readonly project: Project;
  readonly notes: Notes;
  readonly reason?: Reason;
}

/** Keeps one project in the browser's storage. "Saved" is reported only when the latest version has been committed. */
export class Autosave {
  /** Oldest first. All but the last are checkpoints, so nothing is stored before the checkpoint that guards against it. */
  private waiting: Version[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> = Promise.resolve();
  private hasFailed = false;

  /** `latest` needs no saving: it is the project as it was read, or a sample that nobody has touched. */
  constructor(
    public entry: Shelved,
    private latest: Project | undefined,
    private readonly host: AutosaveHost,
  ) {}

  get isSaved(): boolean {
    return this.waiting.length === 0;
  }

  change(project: Project): void {
    if (project !== this.latest) this.save(project);
  }

  /** Also if it has not changed. With a reason, it becomes a checkpoint. */
  save(project: Project, reason?: Reason): void {
    this.latest = project;
    const version = { project, notes: this.host.notesOn(project), reason };
    this.waiting = [...this.waiting.filter((each) => each.reason), version];
    if (!this.hasFailed) this.host.onState({ kind: 'saving' });
    this.schedule(DELAY_MS);
  }

  /** Takes what another tab has stored for the latest version. */
  follow(entry: Shelved, project: Project): void {
    [this.entry, this.latest] = [entry, project];
  }

  /** Resolves when the latest version is stored, or could not be. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.writing = this.writing.then(() => this.write()));
  }

  private schedule(delay: number): void {
    this.timer ??= setTimeout(() => void this.flush(), delay);
  }

  private async write(): Promise<void> {
    try {
      for (const version of this.waiting) {
        await this.store(version);
        this.waiting = this.waiting.filter((each) => each !== version);
      }
      this.hasFailed = false;
      this.host.onState({ kind: this.isSaved ? 'saved' : 'saving' });
    } catch (error) {
      this.hasFailed = true;
      const cause = isFull(error) ? "The browser's storage is full." : messageOf(error);
      this.host.onState({ kind: 'failed', cause, isFull: isFull(error) });
      this.schedule(RETRY_MS);
    }
  }

  private async store({ project, notes, reason }: Version): Promise<void> {
    // A copy is no longer the draft of a file.
    const draftOf = this.entry.draftOf && notes.draftOf;
    const entry = { ...this.entry, ...notes, draftOf, title: project.title };
    const written = await this.host.write(entry, project, reason);
    if (written) return void (this.entry = written);
    const copy = { ...entry, ...newEntry(taggedFileName(entry.fileName, 'conflict')), title: project.title };
    this.entry = (await this.host.write({ ...copy, draftOf: undefined, copiedAt: undefined }, project, reason))!;
    this.host.onFork();
  }
}
