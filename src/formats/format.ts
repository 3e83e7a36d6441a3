import type { Project } from '../model/project';
import type { SourceFile } from './source/file';

export type { SourceFile };

export interface OpenedFile {
  readonly project: Project;
  /** What was changed or left out, a sentence each. */
  readonly report: readonly string[];
  /** The file is not a project, so saving must not replace it. */
  readonly isImport: boolean;
}

export interface Format {
  /** In lower case, with their dots. */
  readonly extensions: readonly string[];
  /** Whether the content looks like this format, whatever the file is called. */
  recognises(file: SourceFile): boolean;
  /** Throws a `Refusal` that names the cause and the place. */
  read(file: SourceFile): OpenedFile;
}
