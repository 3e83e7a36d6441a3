/** All that crosses between a script and the game. Anything larger travels as JSON text. */
export type Value = number | string | boolean | undefined;

export type ScriptName = 'project' | 'level';

export interface ScriptSource {
  readonly name: ScriptName;
  readonly code: string;
}

/** Why a script was stopped, and where, if that is known. */
export interface ScriptFailure {
  readonly message: string;
  readonly script?: ScriptName;
  readonly line?: number;
  /** The id of the level that was in play. A failure is still reported after the hero has left it. */
  readonly level?: string;
}

export function describeFailure({ message, script, line }: ScriptFailure): string {
  if (!script) return message;
  return `${script === 'level' ? 'Level' : 'Project'} script${line ? `, line ${line}` : ''}: ${message}`;
}

export class ScriptError extends Error {
  constructor(readonly failure: ScriptFailure) {
    super(describeFailure(failure));
  }
}

export type HostFunction = (args: readonly Value[]) => Value;

/** A language's virtual machine. `start` and `step` throw a `ScriptError`; after one, only `start` or `restore` may follow. */
export interface Sandbox {
  /** Forgets everything, runs the sources in order, and then `_init`. */
  start(sources: readonly ScriptSource[]): void;
  /** Hands events, as a JSON list, to their handlers. Then runs the loop functions, if `runsLoop`. */
  step(events: string, runsLoop: boolean): void;
  snapshot(): Uint8Array;
  restore(memory: Uint8Array): void;
}
