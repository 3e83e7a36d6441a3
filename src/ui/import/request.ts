import type { Import } from '../../formats';
import type { Meanings } from '../../formats/meanings';
import type { Earlier } from '../../formats/reimport';
import type { Chunk } from '../../model/grid';
import type { Project } from '../../model/project';

/** By their paths, with forward slashes. */
export type GivenFiles = ReadonlyMap<string, File>;

export interface ChosenFiles {
  readonly files: GivenFiles;
  /** Handed over when some were missing, and read only where they are named. */
  readonly extras?: GivenFiles;
  /** The names of the missing files for which one was picked, which may have been the wrong one. */
  readonly picked?: readonly string[];
}

/** A new project, more levels and art for the open one, or a new version of levels that it has. */
export type Destination = 'new' | 'add' | 'update';

export interface ImportRequest extends ChosenFiles {
  readonly title?: string;
  readonly meanings?: Meanings;
  /** What the open project remembers of its imports. */
  readonly imports?: Project['imports'];
  /** The project that it is to go into, to hear what that would change. */
  readonly into?: Project;
  /** The name of the earlier import that it is to update. */
  readonly updates?: string;
}

export interface ImportOutcome {
  readonly opened?: Import;
  /** Why it cannot be imported or, if it is `opened`, merged. */
  readonly fault?: string;
  readonly missing: readonly string[];
  readonly earlier?: Earlier;
  readonly mergeReport?: readonly string[];
}

export interface ImportReply {
  readonly outcome: ImportOutcome;
  readonly emptyChunk: Chunk;
}
