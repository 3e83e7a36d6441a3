import type { Outcome } from '../engine/world';
import type { Point } from '../model/geometry';
import type { Buttons } from '../model/inputs';
import type { Ghost } from '../playtest/session';
import type { DebugView } from '../render/world-picture';
import type { Phase } from '../runtime/flow';
import type { GameStart } from '../runtime/game';
import type { ScriptFailure } from '../script/sandbox';
import type { Patch } from './patch';

/** All that has happened on the page since the last request. The worker answers each with one `Frame`. */
export interface Request {
  readonly project?: Patch;
  readonly restart?: GameStart;
  readonly ticks: readonly Buttons[];
  readonly isPaused: boolean;
  readonly debug: DebugView;
}

export interface Frame {
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  readonly ticks: number;
  readonly phase: Phase;
  readonly outcome: Outcome;
  readonly attempt: number;
  readonly lastDeath: string;
  readonly level: string;
  readonly hero: Point;
  readonly camera: Point;
  readonly log: readonly string[];
  readonly failure: ScriptFailure | undefined;
  /** Only while paused. */
  readonly trail?: readonly Ghost[];
  readonly hash?: string;
}

/** `loading` holds the watchdog off while a VM is fetched, and `working` winds it again. */
export type Reply = Frame | 'loading' | 'working' | { readonly crash: string };
