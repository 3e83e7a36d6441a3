import { InvalidArgumentError, Option, type Command } from 'commander';
import { chooseLevel } from '../model/lookup';
import type { Level, Project } from '../model/project';
import { Refusal } from '../model/refusal';
import { concerning } from './files';
import { printJson, printLine, type Stream } from './print';

export const EXIT = {
  ok: 0,
  /** A failed check or a script error. */
  failed: 1,
  /** Bad usage or unreadable input. */
  refused: 2,
} as const;

const MOST_WORKERS = 256;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** All that a command takes from the process, so that tests can run it in theirs. */
export interface ProcessIo {
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly workerFile: string;
  readonly editorFolder: string;
  /** Ends a command that would otherwise go on for ever. */
  readonly stop?: AbortSignal;
}

/** What a subcommand is run with. */
export interface CommandContext extends ProcessIo {
  /** Tells someone at a terminal what is going on. The next output replaces it. */
  readonly progress: (text: string) => void;
}

export interface Subcommand<Options = never> {
  readonly name: string;
  readonly summary: string;
  readonly examples: readonly string[];
  /** Adds its arguments and options. `--json` is added for all. */
  declare(command: Command): void;
  /** A `Refusal` ends it with exit code 2. */
  run(files: readonly [string, ...string[]], options: Options, surroundings: CommandContext): Promise<ExitCode>;
}

export interface CommonOptions {
  readonly json?: boolean;
}

export function levelOption(byDefault = 'the first'): Option {
  return new Option('--level <level>', `a level's name, or its number from 1 (default: ${byDefault})`);
}

function parseWorkers(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_WORKERS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_WORKERS}.`);
}

export function workersOption(): Option {
  return new Option('--workers <n>', 'how many to run side by side (default: one for each core)').argParser(
    parseWorkers,
  );
}

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && Number.isFinite(seconds)) return seconds;
  throw new InvalidArgumentError('Give a number of seconds above 0.');
}

/** All of them, or the one that `--level` names. */
export async function chooseLevels(
  file: string,
  project: Project,
  level: string | undefined,
): Promise<readonly Level[]> {
  return level === undefined ? project.levels : [await concerning(file, () => chooseLevel(project, level))];
}

/** Prints why one of several files was refused, and returns the reason. Any other error is thrown again. */
export function reportRefusal(
  { stdout, stderr }: ProcessIo,
  { json }: CommonOptions,
  file: string,
  error: unknown,
): string {
  if (!(error instanceof Refusal)) throw error;
  printLine(stderr, `coyote: ${error.message}`);
  if (json) printJson(stdout, { file, ok: false, error: error.message });
  return error.message;
}
