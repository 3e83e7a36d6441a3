import type { VmSnapshot } from './vm-snapshotter';

/** All that crosses between a script and the game: plain data, copied on its way. */
export type Value = number | string | boolean | undefined | null | object;

export type ScriptName = 'project' | 'level';

export interface ScriptSource {
  readonly name: ScriptName;
  readonly code: string;
}

/** Where in the scripts something happened, as far as that is known. */
export interface ScriptPlace {
  readonly script?: ScriptName;
  readonly line?: number;
  /** The id of the level that was in play. A failure is still reported after the hero has left it. */
  readonly level?: string;
}

/** Why a script was stopped. */
export interface ScriptFailure extends ScriptPlace {
  readonly message: string;
}

export interface LogLine extends ScriptPlace {
  readonly text: string;
}

export function describeFailure({ message, script, line }: ScriptFailure): string {
  if (!script) return message;
  const owner = script === 'level' ? 'Level' : 'Project';
  return line ? `${owner} script, line ${line}: ${message}` : `${owner} script: ${message}`;
}

export class ScriptError extends Error {
  constructor(readonly failure: ScriptFailure) {
    super(describeFailure(failure));
  }
}

/** A limit was passed. No script can catch this, and the VM may have been cut off half way through a change. */
export class Overrun extends ScriptError {}

export const TOO_LONG = 'The script ran too long in one tick and was stopped. Is there an endless loop?';
export const TOO_DEEP = 'The script nested its calls too deeply and was stopped. Is there endless recursion?';

export function tooBig(megabytes: number): string {
  return `The script ran out of memory (about ${megabytes} MB) and was stopped.`;
}

export interface HostFunction {
  /**
   * `pset` is a global. `hero.x` reads a property of a global object, and `hero.x=` writes it. Those of `entity` take
   * an id first. A name that begins with `__` is for the prelude alone.
   */
  readonly name: string;
  readonly run: (args: readonly Value[]) => Value;
  /** A list that it gives is several results, in a language that has those. */
  readonly givesMany?: boolean;
}

/** A language's virtual machine. Whatever runs code throws a `ScriptError`; after an `Overrun`, only `start` or `restore` may follow. */
export interface Sandbox {
  /** Forgets everything, runs the sources in order, and then `_init`. */
  start(sources: readonly ScriptSource[]): void;
  /** `hear` hands events to their handlers, and `loop` runs the entities' hooks and the loop functions. */
  call(entry: 'hear' | 'loop'): void;
  /** Runs an expression or statements among the scripts' globals, and gives the result as text. */
  evaluate(code: string): string;
  /** Within a host function: the line that called it. */
  where(): ScriptPlace;
  /** Of the scripts' variables. It is the same on every machine, and after a restore. */
  hash(): number;
  heapBytes(): number;
  snapshot(): VmSnapshot;
  restore(snapshot: VmSnapshot): void;
}
