import type { Import } from '../../formats';
import type { Choices } from '../../formats/job';
import type { Chunk } from '../../model/grid';
import type { Project } from '../../model/project';

/** By their paths, with forward slashes. */
export type GivenFiles = ReadonlyMap<string, File>;

export interface ChosenFiles {
  readonly files: GivenFiles;
  /** Handed over when some were missing, and read only where they are named. */
  readonly extras?: GivenFiles;
}

export interface ImportRequest extends ChosenFiles {
  readonly title?: string;
  readonly choices?: Choices;
  /** The project that it is to be merged into, to hear what that would change. */
  readonly into?: Project;
}

export interface ImportOutcome {
  readonly opened?: Import;
  /** Why it cannot be imported or, if it is `opened`, merged. */
  readonly fault?: string;
  readonly missing: readonly string[];
  readonly mergeReport?: readonly string[];
}

export interface ImportReply {
  readonly outcome: ImportOutcome;
  readonly emptyChunk: Chunk;
}
