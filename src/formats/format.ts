import type { Project } from '../model/project';

export interface SourceFile {
  /** The name without folders and extension. */
  readonly stem: string;
  /** In lower case, with its dot, or empty. */
  readonly extension: string;
  /** The first bytes as text, without a byte order mark or leading white space. */
  readonly opening: string;
  readonly bytes: Uint8Array;
}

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
