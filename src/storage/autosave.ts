import { randomId } from '../model/ids';
import type { Project } from '../model/project';
import { messageOf } from '../model/refusal';
import type { Shelved } from './shelf';
import { writer } from './writer';

const DELAY_MS = 250;
const RETRY_MS = 3000;

export type AutosaveState = { readonly kind: 'saved' | 'saving' } | { readonly kind: 'failed'; readonly cause: string };

export interface AutosaveListener {
  onState(state: AutosaveState): void;
  /** Another tab had changed the project, so this one's work went into a copy. */
  onFork(entry: Shelved): void;
}

export function newEntry(fileName: string): Shelved {
  return { id: randomId(), fileName, title: '', revision: 0, savedAt: 0 };
}

/** Keeps one project in the browser's storage. "Saved" is reported only when the latest version has been committed. */
export class Autosave {
  private wanted: Project | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> = Promise.resolve();
  private hasFailed = false;

  /** `stored` is what needs no saving: the project as it was read, or a sample that nobody has touched. */
  constructor(
    public entry: Shelved,
    private stored: Project | undefined,
    private readonly listener: AutosaveListener,
  ) {
    this.wanted = stored;
    writer.start();
  }

  get isSaved(): boolean {
    return this.wanted === this.stored;
  }

  change(project: Project): void {
    if (project === this.wanted) return;
    this.wanted = project;
    if (!this.hasFailed) this.listener.onState({ kind: 'saving' });
    this.schedule(DELAY_MS);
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
    const project = this.wanted;
    try {
      if (project && project !== this.stored) await this.store(project);
      this.hasFailed = false;
      this.listener.onState({ kind: this.isSaved ? 'saved' : 'saving' });
    } catch (error) {
      this.hasFailed = true;
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      this.listener.onState({ kind: 'failed', cause: isFull ? "The browser's storage is full." : messageOf(error) });
      this.schedule(RETRY_MS);
    }
  }

  private async store(project: Project): Promise<void> {
    const entry = { ...this.entry, title: project.title, revision: this.entry.revision + 1, savedAt: Date.now() };
    if ((await writer.write(entry, project)) === 'written') {
      this.entry = { ...this.entry, revision: entry.revision };
      this.stored = project;
      return;
    }
    this.entry = { ...this.entry, id: randomId(), revision: 0 };
    await this.store(project);
    this.listener.onFork(this.entry);
  }
}
