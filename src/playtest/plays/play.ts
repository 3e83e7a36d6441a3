import type { Point } from '../../model/geometry';
import { TICKS_PER_SECOND } from '../../model/tuning';

// A play-test build of a game records what its player presses, and what comes of it. `docs/friends-plays.md` has the format.

export const PLAYS_FORMAT = 'coyote-plays';
/** A later Coyote must go on reading every earlier version. */
export const PLAYS_VERSION = 1;
export const PLAYS_ENDING = '.plays.json';

export const PLAY_LIMITS = {
  /** Two hours. */
  ticks: 2 * 3600 * TICKS_PER_SECOND,
  fileBytes: 16 * 1024 * 1024,
  /** In a file, and in all the files that are looked at together. */
  plays: 1000,
} as const;

/** Where the hero's middle was, in px of a level, and at which tick of the play. */
export interface PlayMoment extends Readonly<Point> {
  readonly level: string;
  readonly tick: number;
}

export interface Death extends PlayMoment {
  readonly cause: string;
}

/** All the time that one play spent in one level. */
export interface Visit {
  readonly level: string;
  /** The tick of the play at which he first came there. */
  readonly from: number;
  /** How many ticks he had spent there at his first win. */
  readonly wonAfter?: number | undefined;
  readonly cells: readonly (readonly [column: number, row: number, ticks: number])[];
}

/** From opening the page to closing it. What happened is kept beside the inputs, since a changed game cannot play it again. */
export interface Play {
  readonly id: string;
  /** The `buildOf` the game that was played. */
  readonly build: string;
  /** As an ISO date and time. */
  readonly began: string;
  /** The text of the player's save as the page opened, from which Continue went on. */
  readonly save: string;
  readonly inputs: string;
  readonly hasSeenEnding: boolean;
  readonly visits: readonly Visit[];
  readonly deaths: readonly Death[];
  /** Where he last was, unless he had just won a level. */
  readonly quit?: PlayMoment | undefined;
}

export interface PlaysFile {
  /** The project's id, if it has one. */
  readonly game?: string | undefined;
  readonly title: string;
  readonly plays: readonly Play[];
}

export function writePlays({ game, title, plays }: PlaysFile): string {
  return `${JSON.stringify({ format: PLAYS_FORMAT, version: PLAYS_VERSION, game, title, plays })}\n`;
}
