import { BEHAVIOUR_TEXTS, DEFAULT_FLAGS, flagByte, type Behaviour, type Flag } from '../model/flags';
import { Refusal } from '../model/refusal';
import { getOrCreate } from './get-or-create';
import type { Meanings, Slicing } from './meanings';
import { Guesses } from './meanings/guesses';
import type { Picture } from './picture/picture';
import { Budget } from './source/budget';
import { describeFile, type SourceFile } from './source/file';
import { NO_FOLDER, placesFor, type Folder } from './source/folder';

export function listed(names: Iterable<string>, most = 8): string {
  const all = [...names].map((name) => (name.length > 80 ? `${name.slice(0, 79)}…` : name || '(no name)'));
  return all.length > most ? `${all.slice(0, most).join(', ')} and ${all.length - most} more` : all.join(', ');
}

export class MissingFiles extends Refusal {
  constructor(readonly names: readonly string[]) {
    super(`It needs ${names.length === 1 ? 'a file that was' : 'files that were'} not found: ${listed(names, 20)}.`);
  }
}

/** What the readers of one import share: its files, its budget, and the report and guesses so far. */
export class ImportJob {
  readonly guesses: Guesses;
  readonly missing = new Set<string>();
  readonly lackingStart = new Set<string>();
  /** The files that others name, by path. */
  readonly named = new Map<string, SourceFile>();
  flags: readonly Flag[] = DEFAULT_FLAGS;
  sheet?: { readonly picture: Picture; readonly slicing: Slicing };
  private notes = new Map<string, Set<string>>();
  private readonly cache = new Map<string, unknown>();

  constructor(
    readonly meanings: Meanings = {},
    private readonly folder: Folder = NO_FOLDER,
    readonly budget = new Budget(),
  ) {
    this.guesses = new Guesses(meanings);
  }

  /** Adds a sentence to the report. Given a name, `text` is a sentence's start, and all its names are listed after it. */
  note(text: string, name?: string): void {
    const names = this.notes.get(text) ?? new Set();
    this.notes.set(text, name === undefined ? names : names.add(name));
  }

  get report(): string[] {
    return [...this.notes].map(([text, names]) => (names.size > 0 ? `${text}: ${listed(names)}.` : text));
  }

  /** Runs work, and takes its notes out of the report again if it throws. */
  withNotesUndoneOnError<Result>(work: () => Result): Result {
    const before = structuredClone(this.notes);
    try {
      return work();
    } catch (error) {
      this.notes = before;
      throw error;
    }
  }

  /** Guesses between a few ways to read the levels, and gives the designer's choice or else the guess. */
  choose<Option extends string>(label: string, options: readonly Option[], guessed: Option, context?: string): Option {
    return this.guesses.ask({ section: 'layers', label, options, guessed, context }).choice as Option;
  }

  /** The file that another one names. If there is none, it is counted as missing. */
  open(from: SourceFile, name: string): SourceFile | undefined {
    const path = this.once(`find ${from.path} ${name}`, () => this.find(from, name));
    if (path === undefined) {
      this.missing.add(name);
      return undefined;
    }
    return this.read(path);
  }

  /** The file of this extension that lies nearest above another, if there is one. */
  openNearest(from: SourceFile, extension: string): SourceFile | undefined {
    const path = this.once(`nearest ${from.path} ${extension}`, () => this.folder.findNearest(extension, from.path));
    return path === undefined ? undefined : this.read(path);
  }

  /** The names of the files in the folder of this one. */
  namesBeside(file: SourceFile): string[] {
    return this.folder.namesBeside(file.path);
  }

  /** Stops the import, and names every file that is missing so far. */
  refuseForMissing(): never {
    throw new MissingFiles([...this.missing]);
  }

  /** Caches a value by key, so that an image or a tileset is read once, however often it is named. */
  once<Value>(key: string, make: () => Value): Value {
    return getOrCreate(this.cache, key, make) as Value;
  }

  /** Runs work with other flags, for a source that has flag bits of its own. */
  withFlags<Result>(flags: readonly Flag[], work: () => Result): Result {
    const before = this.flags;
    this.flags = flags;
    try {
      return work();
    } finally {
      this.flags = before;
    }
  }

  /** The bit mask of a behaviour's flag. If it has no flag yet, it takes a free one. 0 if none is free. */
  flagFor(behaviour: Behaviour): number {
    return flagByte(this.flags, [behaviour]) || this.namedFlag(BEHAVIOUR_TEXTS[behaviour].name, behaviour);
  }

  namedFlag(name: string, behaviour: Behaviour | null = null): number {
    const known = this.flags.findIndex((flag) => flag.name === name && flag.behaviour === behaviour);
    const bit = known >= 0 ? known : this.flags.findIndex((flag) => !flag.name && !flag.behaviour);
    if (bit < 0) {
      this.note('No flag bit was free for', name);
      return 0;
    }
    this.flags = this.flags.with(bit, { name, behaviour });
    return 1 << bit;
  }

  private read(path: string): SourceFile {
    return getOrCreate(this.named, path, () => {
      const bytes = this.folder.read(path);
      this.budget.spend('read', bytes.length);
      return describeFile(path, bytes);
    });
  }

  private find(from: SourceFile, name: string): string | undefined {
    for (const place of placesFor(from.path, name)) {
      const found = this.folder.find(place, from.path);
      if (found !== undefined) return found;
    }
    return undefined;
  }
}
