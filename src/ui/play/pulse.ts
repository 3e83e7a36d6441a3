import type { PlayerState } from '../../player/player';

/** In a playback the eye follows the playhead. In live play it is on the game. */
const TICKS_A_PULSE = { playback: 6, live: 30 };

/**
 * A value that changes whenever what shows the game's progress should be drawn again. While the game runs, that is a few
 * times a second, and in the same frame for all: each such frame costs a weak computer as much as several of the game's.
 */
export function pulseOf({ isRunning, frame }: PlayerState): unknown {
  if (!isRunning || !frame) return frame;
  return `${frame.attempt} ${Math.floor(frame.ticks / (frame.hasFuture ? TICKS_A_PULSE.playback : TICKS_A_PULSE.live))}`;
}
