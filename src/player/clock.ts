import { TICKS_PER_SECOND } from '../model/tuning';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall or a hidden tab, the game carries on instead of racing to catch up. */
const MAX_TICKS_A_FRAME = 4;

/** Turns display frames, at any rate, into 60 ticks a second. */
export class Clock {
  private last: number | undefined;
  private owed = 0;

  reset(): void {
    this.last = undefined;
  }

  /** `speed` is the game's time for each unit of the display's, and may change from frame to frame. */
  ticksDue(now: number, speed = 1): number {
    // Starting half a tick in keeps a 60 Hz display's jitter from giving none on one frame and two on the next.
    this.owed = this.last === undefined ? TICK_MS * 1.5 : this.owed + (now - this.last) * speed;
    this.last = now;
    const ticks = Math.floor(this.owed / TICK_MS);
    this.owed -= ticks * TICK_MS;
    return Math.min(ticks, MAX_TICKS_A_FRAME);
  }
}
