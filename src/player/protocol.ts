import type { Outcome } from '../engine/world';
import type { AbilitySet } from '../model/abilities';
import type { Box, Point, Size } from '../model/geometry';
import type { Buttons } from '../model/inputs';
import type { Ghost, AttemptSummary, Trail } from '../playtest/attempt';
import type { NewAttempt } from '../playtest/session';
import type { DebugView } from '../render/world-picture';
import type { MusicState, Cue } from '../runtime/music';
import type { Save } from '../runtime/flow-state';
import type { Phase } from '../runtime/phase';
import type { GameStart } from '../runtime/game';
import type { Definitions } from '../script/definitions';
import type { LogLine, ScriptFailure } from '../script/sandbox';
import type { Patch } from '../model/patch';

/** Logged by a script, or else one side of an exchange with the prompt. */
export interface ConsoleLine extends LogLine {
  readonly kind?: 'asked' | 'answer' | 'error';
}

/** What the designer has done since the last request. It is carried out in this order, after any edit. */
export interface PendingActions {
  begin?: NewAttempt;
  seek?: number;
  /** In ticks, either way. */
  step?: number;
  takesOver?: boolean;
  ticks: Buttons[];
  /** Lines from the prompt. */
  evaluate?: string[];
}

export interface FrameRequest extends Readonly<PendingActions> {
  readonly isPaused: boolean;
  readonly debug: DebugView;
}

/** The game at the playhead. */
export interface Frame {
  /** Palette indices. Four times as many bytes a frame would keep the page's garbage collector busy. */
  readonly pixels: Uint8Array<ArrayBuffer>;
  readonly palette: readonly string[];
  readonly screen: Size;
  /** Within the attempt. */
  readonly ticks: number;
  /** The buttons of the ticks that have passed since the last frame. */
  readonly played: readonly Buttons[];
  readonly phase: Phase;
  readonly outcome: Outcome;
  readonly attempt: number;
  readonly start: GameStart;
  readonly lastDeath: string | undefined;
  readonly level: string;
  readonly hero: Box;
  /** What he can do now. */
  readonly abilities: AbilitySet;
  readonly camera: Point;
  readonly music: MusicState;
  /** The sounds that began since the last frame. */
  readonly cues: readonly Cue[];
  readonly log: readonly ConsoleLine[];
  /** What the scripts define, in the first frame after that has changed. */
  readonly definitions?: Definitions;
  /** What the scripts took in a tick of the latest play. */
  readonly scriptMs?: number;
  readonly failure: ScriptFailure | undefined;
  /** Along the timeline, whose last position is `length`. */
  readonly position: number;
  readonly length: number;
  readonly hasFuture: boolean;
  /** The playhead was moved by a seek or a step. */
  readonly isAfterSeek: boolean;
  readonly attempts: readonly AttemptSummary[];
  /** What the page should store, when that has changed in a game that began with a save. */
  readonly save?: Save;
  /** Only while paused. */
  readonly trail?: Trail;
  readonly figure?: Ghost;
  readonly hash?: string;
}

/** A frame, without what the page has already. */
export interface FrameReply extends Omit<Frame, 'attempts' | 'trail' | 'palette'> {
  readonly attempts: Patch;
  readonly trail?: Trail | 'same';
  /** A playback has reached the end of the recording. */
  readonly hasEnded: boolean;
}
