import type { Option } from 'commander';
import type { Project } from '../../model/project';
import type { Surroundings } from '../command';

export type Exported =
  | { readonly content: string | Uint8Array }
  /** A script's error, which ends the command with exit code 1. */
  | { readonly failure: string };

/** One kind of file that `coyote export` writes. */
export interface Exporter<Options = never> {
  /** In lower case, with its dot. */
  readonly extension: string;
  /** Its own. All may read `--level`. */
  options(): Option[];
  /** A `Refusal` ends the command with exit code 2. */
  make(project: Project, options: Options, surroundings: Surroundings): Promise<Exported>;
}
