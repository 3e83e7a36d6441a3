import { createStore } from 'zustand/vanilla';
import { SAMPLE_RATE, type Score } from '../audio/score';
import { Playback } from './playback';

export interface Loudness {
  /** From 0 to 1. */
  readonly volume: number;
  readonly isMuted: boolean;
}

export const DEFAULT_LOUDNESS: Loudness = { volume: 0.8, isMuted: false };

/** A song's four channels and four effects together stay below 1. */
const HEADROOM = 0.5;
const GLIDE_SECONDS = 0.01;

function gainOf({ volume, isMuted }: Loudness): number {
  return isMuted ? 0 : HEADROOM * Math.min(1, volume * volume);
}

/** The page's audio output. Where the browser has none, everything here does nothing. */
export class Speakers {
  readonly store = createStore<Loudness>(() => DEFAULT_LOUDNESS);
  /** Null if the browser has refused. */
  private master: GainNode | null | undefined;

  constructor() {
    this.store.subscribe((loudness, before) => {
      if (!this.master) return;
      // A ramp has an end. An open-ended glide would wait out a silence, and then be heard at the start of the next sound.
      const now = this.master.context.currentTime;
      this.master.gain
        .cancelScheduledValues(now)
        .setValueAtTime(gainOf(before), now)
        .linearRampToValueAtTime(gainOf(loudness), now + GLIDE_SECONDS);
    });
  }

  /** Undefined while nothing can be heard. */
  play(score: () => Score | undefined, from = 0): Playback | undefined {
    // Before the first gesture, a browser would refuse with a warning.
    if (this.master === undefined && navigator.userActivation?.hasBeenActive !== false) this.master = this.open();
    return this.master ? new Playback(this.master, score, from) : undefined;
  }

  private open(): GainNode | null {
    try {
      const context = new AudioContext({ sampleRate: SAMPLE_RATE });
      // Safari starts only within a gesture, and stops again after a call or a spell in the background.
      const wake = (): void => {
        if (context.state !== 'running') context.resume().catch(() => {});
      };
      for (const type of ['keydown', 'pointerup']) addEventListener(type, wake, { capture: true });
      const master = new GainNode(context, { gain: gainOf(this.store.getState()) });
      master.connect(context.destination);
      return master;
    } catch {
      return null;
    }
  }
}
