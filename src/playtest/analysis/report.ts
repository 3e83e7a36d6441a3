import type { AbilityName } from '../../model/abilities';
import type { Box, Point } from '../../model/geometry';

// All places are in px of the level that is reported on. All inputs start where the level does, with a small hero.

/** Footing that the hero can get to alive, and from which he cannot win. */
export interface Trap {
  /** The middle of his feet, where `inputs` leave him. */
  readonly at: Point;
  readonly inputs: string;
  /** `stuck` if he was not seen to die there, the timer aside. */
  readonly kind: 'stuck' | 'doomed';
  /** False where a search only failed. */
  readonly proven: boolean;
  /**
   * - `place`: no play was seen to win from here, as in a well.
   * - `leftBehind`: he has come a one-way path, without something with which other plays win from here.
   * - `mechanism`: he has spent a key on the wrong lock, or left a switch wrong.
   * - `camera`: the camera will not let him go back.
   * - `checkpoint`: he can still win, but not once he has lost a life and starts again here.
   */
  readonly cause: 'place' | 'leftBehind' | 'mechanism' | 'camera' | 'checkpoint';
  /** With `mechanism`, the lock or switch, as in "the red lock". */
  readonly culprit?: string;
  /** The cells that he can stand in while he is caught, joined along their rows. */
  readonly extent: readonly Box[];
  /** Where a lost life starts again, if that is within the trap, so that dying is no way out either. */
  readonly checkpoint?: Point;
  /** The name of the level that the places are in, if a door has led to another. */
  readonly inLevel?: string;
}

export type JumpKind = 'jump' | AbilityName;

/** A press of a button that the route cannot do without. */
export interface Jump {
  /** The middle of his feet at the route's own press. */
  readonly at: Point;
  /** How many successive ticks would do for the press, up to `MOST_SLACK`. */
  readonly slack: number;
  readonly kind: JumpKind;
  /** How many ticks of the route come before the press. */
  readonly tick: number;
  /** Where his feet are at the first and the last tick that would do. */
  readonly window: { readonly from: Point; readonly to: Point };
  readonly landing: Point;
  readonly inLevel?: string;
}

/** In ticks. A press with a second to spare needs no timing, so counting stops there. */
export const MOST_SLACK = 60;

export interface SlackSummary {
  /** The slack of the tightest jump, or `MOST_SLACK` without any. */
  readonly least: number;
  /** The mean of the three tightest, which one odd jump moves less. Missing jumps count as `MOST_SLACK`. */
  readonly typical: number;
}

interface Thing<Kind> {
  readonly kind: Kind;
  /** Its middle. */
  readonly at: Point;
  readonly box: Box;
  /** The id of its placement, unless it is a tile. */
  readonly id?: string;
}

export type SkippableKind = 'key' | 'switch' | 'ability' | 'boss' | 'room';

/** Something that a winning play leaves out. */
export interface Skippable extends Thing<SkippableKind> {
  /** As in "the red key". */
  readonly name: string;
  readonly inputs: string;
}

/** A coin or a gem that no winning play was seen to get. */
export interface Missed extends Thing<'coin' | 'gem'> {
  /** `neverGot`: no play got it. `costsTheWin`: `inputs` get it, but no play that did went on to win. */
  readonly why: 'neverGot' | 'costsTheWin';
  /** False where a search only failed. */
  readonly proven: boolean;
  readonly inputs?: string;
}

/** The parts of the work, in their order. */
export const STAGES = ['solving', 'slack', 'traps', 'misses', 'skips'] as const;
export type Stage = (typeof STAGES)[number];

export interface LevelReport {
  readonly verdict: 'solved' | 'unreachable' | 'unknown';
  /** The kindest route that was found or, with `unknown`, the one that got furthest. */
  readonly inputs: string;
  /** Unless it is solved: why not, and where. */
  readonly reason?: string;
  readonly at?: Point;
  readonly traps: readonly Trap[];
  /** Those that the designer has marked as meant. They are not among `traps`. */
  readonly meantTraps: readonly Trap[];
  readonly jumps: readonly Jump[];
  /** Only once the jumps have been measured. */
  readonly slack?: SlackSummary;
  readonly skippable: readonly Skippable[];
  readonly missed: readonly Missed[];
  /** The stages that were not finished, because the time ran out, it was cancelled, or the level has too many states. */
  readonly unfinished: readonly Stage[];
  readonly ms: number;
}

/** Stands in for the report of an analysis that hung or crashed. */
export function failedReport(reason: string, ms = 0): LevelReport {
  const nothing = { traps: [], meantTraps: [], jumps: [], skippable: [], missed: [] };
  return { verdict: 'unknown', inputs: '', reason, ...nothing, unfinished: STAGES, ms };
}

export interface AnalysisProgress {
  readonly ms: number;
  readonly stage: Stage;
  /** The report as far as it has got. Its `unfinished` lists the stages that are still to come. */
  readonly report?: LevelReport;
}

export interface AnalyseOptions {
  seconds: number;
  /** Inputs to try first, such as the route of the last report. */
  lastRoute?: string;
  /** Awaited about every 50 ms. It has a `report` the first time after each stage. */
  onProgress?: (progress: AnalysisProgress) => void | Promise<void>;
  /** Called before every tick, for a watchdog. */
  onTick?: () => void;
  isCancelled?: () => boolean;
}
