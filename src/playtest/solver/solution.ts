import type { Box, Point } from '../../model/geometry';

export type Verdict = {
  /** The name of another level, if a route was found that wins there. Only a solved level's route counts. */
  winsIn?: string;
} &
  /** A fresh game has replayed the inputs to a win. */
  (
    | { verdict: 'solved'; inputs: string }
    /** A sentence for the designer, and where, in px. */
    | { verdict: 'unreachable'; reason: string; at: Point }
    /** How far the search got, and the inputs that get there. */
    | { verdict: 'unknown'; reason: string; inputs: string; at: Point }
  );

export interface Reach {
  /** In cells. */
  width: number;
  height: number;
  /** Row by row: 1 where the hero's box has been, in this level. */
  cells: Uint8Array;
  /** The coins, pickups, prizes and regions that were never touched, in px. */
  missed: Box[];
}

/** It has a `reach` if the search was told to explore. */
export type Solution = Verdict & { ms: number; reach?: Reach };

export interface Progress {
  ms: number;
  /** The moves tried. */
  states: number;
  /** How much of the way to the goal the search has come, from 0 to 1. */
  part: number;
}

export interface SolveOptions {
  seconds: number;
  /** A limit in moves tried, which gives the same result on any machine. */
  states?: number;
  /** Inputs to try first, before the level's stored replays. */
  lastRoute?: string;
  /** Goes on after the verdict until nothing new is reached or the time is up, and gives the `reach`. */
  explores?: boolean;
  /** Awaited about every 50 ms. */
  onProgress?: (progress: Progress) => void | Promise<void>;
  /** Called before every tick, for a watchdog. */
  onTick?: () => void;
  isCancelled?: () => boolean;
}
