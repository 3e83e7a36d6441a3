import { clamp } from '../../model/geometry';
import { MAX_NOTES, MAX_PITCH, MAX_VOLUME } from '../../model/sound';

export const GUTTER = 34;
export const RULER = 18;
export const EFFECT_LANE = 16;
const ROLL_ROW = 9;
const PITCHES = MAX_PITCH + 1;

export type Lane = 'ruler' | 'pitch' | 'effect' | 'volume';

/** Where things lie on the notes' canvas, in CSS px. The sound editor shows every pitch, and the piano roll scrolls. */
export class NoteGrid {
  width = 0;
  height = 0;
  /** The pitch in the middle of the piano roll. */
  middle = 33;

  constructor(readonly isRoll: boolean) {}

  get column(): number {
    return (this.width - GUTTER - 6) / MAX_NOTES;
  }

  get volumeTop(): number {
    return this.height - clamp(Math.round(this.height / 7), 28, 56);
  }

  get pitchBottom(): number {
    return this.volumeTop - EFFECT_LANE;
  }

  get row(): number {
    return Math.max(this.isRoll ? ROLL_ROW : 0.1, (this.pitchBottom - RULER) / PITCHES);
  }

  /** How many pitches are in view. */
  get rows(): number {
    return (this.pitchBottom - RULER) / this.row;
  }

  get lowest(): number {
    return clamp(this.middle - this.rows / 2, 0, Math.max(0, PITCHES - this.rows));
  }

  scrollBy(pixels: number): void {
    this.middle = this.lowest + this.rows / 2 - pixels / this.row;
  }

  /** Centres on these pitches, unless they are all in view. */
  reveal(pitches: readonly number[]): void {
    const low = Math.min(...pitches);
    const high = Math.max(...pitches) + 1;
    if (low < this.lowest || high > this.lowest + this.rows) this.middle = (low + high) / 2;
  }

  left(step: number): number {
    return Math.round(GUTTER + step * this.column);
  }

  top(pitch: number): number {
    return Math.round(this.pitchBottom - (pitch + 1 - this.lowest) * this.row);
  }

  laneAt(y: number): Lane {
    if (y < RULER) return 'ruler';
    if (y < this.pitchBottom) return 'pitch';
    return y < this.volumeTop ? 'effect' : 'volume';
  }

  stepAt(x: number): number {
    return clamp(Math.floor((x - GUTTER) / this.column), 0, MAX_NOTES - 1);
  }

  pitchAt(y: number): number {
    return clamp(Math.floor(this.lowest + (this.pitchBottom - y) / this.row), 0, MAX_PITCH);
  }

  /** Never 0, so that a stray stroke erases nothing. */
  volumeAt(y: number): number {
    return clamp(Math.ceil(((this.height - y) / (this.height - this.volumeTop)) * MAX_VOLUME), 1, MAX_VOLUME);
  }
}
