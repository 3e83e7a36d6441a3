import type { Option } from 'commander';
import type { Exported } from '../../formats/export/exported';
import { singleLevel } from '../../formats/export/single-level';
import { chooseLevel } from '../../model/lookup';
import type { Project } from '../../model/project';
import type { CommandContext } from '../command';

/** A script's error, which ends the command with exit code 1. */
export interface Failed {
  readonly failure: string;
}

export interface ExportOptions {
  readonly output: string;
  readonly level?: string;
  readonly playTest?: boolean;
}

/** One kind of file that `coyote export` writes. */
export interface Exporter<Options = never> {
  /** In lower case, with its dot. */
  readonly extension: string;
  /** Whether it takes `--play-test`. */
  readonly mayBePlayTest?: boolean;
  /** The options that only this kind of file takes. Any exporter may also read `--level`. */
  options(): Option[];
  /** A `Refusal` ends the command with exit code 2. */
  make(project: Project, options: Options, surroundings: CommandContext): Promise<Exported | Failed>;
}

/** The whole game, or with `--level` that level alone. */
export function chooseGame(project: Project, { level }: ExportOptions): { project: Project; report: string[] } {
  return level === undefined ? { project, report: [] } : singleLevel(project, chooseLevel(project, level));
}
