import type { Project } from '../model/project';
import type { Draft } from './draft/draft';
import type { ImportJob } from './job';
import type { Guess, Slicing } from './meanings';
import type { Picture } from './picture/picture';
import type { SourceFile } from './source/file';

export type { SourceFile };

export interface OpenedFile {
  readonly project: Project;
  /** What was changed or left out, a sentence each. */
  readonly report: readonly string[];
  /** The file is not a project, so saving must not replace it. */
  readonly isImport: boolean;
  /** It is a finished game as players get it: a link or a cartridge. */
  readonly isPublished?: boolean;
  /** What a merge takes, if not all of the project: it lacks what was added to make a game, and may have no level. */
  readonly part?: Project;
  /** Nothing in it is a guess that could be corrected, although it has a `part`. So it can open without the dialog. */
  readonly isExact?: boolean;
  /** By a sprite's id, the label of the guess that decides it. */
  readonly spriteLabels?: ReadonlyMap<number, string>;
}

/** All that came of some files. */
export interface Import extends OpenedFile {
  /** By which a project knows these files when they come again. */
  readonly name: string;
  /** Of the files that went into it. */
  readonly paths: readonly string[];
  readonly guesses: readonly Guess[];
  /** Files that were named and not found, and that the import could do without. */
  readonly missing: readonly string[];
  /** The names of the levels whose start was only put on the first ground. */
  readonly lackingStart: readonly string[];
  /** The first image that was cut into sprites, and how. */
  readonly sheet?: { readonly picture: Picture; readonly slicing: Slicing };
}

export interface Format {
  /** In lower case, with their dots. */
  readonly extensions: readonly string[];
  /**
   * Among several files, a world goes before levels, which it names. Levels go before tilesets, and those before art. Links come last, since a folder's notes may
   * link to the very game that its other files make. A part is read only when another file names it.
   */
  readonly holds?: 'world' | 'levels' | 'tiles' | 'art' | 'link' | 'part';
  /** Whether the content looks like this format, whatever the file is called. */
  recognises(file: SourceFile): boolean;
  /** Gives a project, or a draft in true colour to make one of. Throws a `Refusal` that names the cause and the place. */
  read(file: SourceFile, job: ImportJob): OpenedFile | Draft;
}
