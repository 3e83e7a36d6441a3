import type { AbilityName } from './abilities';
import type { Point } from './geometry';

/** Stands in place of a level's id for the replays of the whole game. No level has this id. */
export const WHOLE_GAME = '';
export const WHOLE_GAME_NAME = 'Whole game';

export const REPLAY_OUTCOMES = ['won', 'died', 'running'] as const;

/** A play of one level with a small hero, or of the whole game from its title, kept as a test. */
export interface Replay {
  readonly name: string;
  /** How it must end. `running` is alive, and short of the goal, when the inputs end. */
  readonly outcome: (typeof REPLAY_OUTCOMES)[number];
  /** For `died`: what he must die of, as the `die` event names it. Without it, only the place is checked. */
  readonly cause?: string | undefined;
  /** The least that it must collect. */
  readonly coins: number;
  /** The most that it may take; 0 is no limit. */
  readonly ticks: number;
  /** The middle of the hero's feet in px, if he does not begin at the level's start. */
  readonly from?: Readonly<Point> | undefined;
  /** The abilities that he has gained by `from`, if not those that he would arrive with. */
  readonly gained?: readonly AbilityName[] | undefined;
  readonly inputs: string;
  /** See `parseTrace`. It tells where a broken replay went wrong. Its last point is where a death must come. */
  readonly trace: string;
}

/** Ticks between two points of a trace. */
export const TRACE_TICKS = 12;

/** The middle of the hero's feet in whole px, every `TRACE_TICKS` ticks and at the end. Null in another level. */
export type Trace = readonly (Readonly<Point> | null)[];

/** Words are `x,y`, or `.` for another level. A word that is neither counts as `.`, since a trace is only a hint. */
export function parseTrace(text: string): Trace {
  return (text.match(/\S+/g) ?? []).map((word) => {
    const [, x, y] = /^(-?\d{1,9}),(-?\d{1,9})$/.exec(word) ?? [];
    return x ? { x: Number(x), y: Number(y) } : null;
  });
}

export function formatTrace(trace: Trace): string {
  return trace.map((point) => (point ? `${Math.round(point.x)},${Math.round(point.y)}` : '.')).join(' ');
}
