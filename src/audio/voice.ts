import type { Sound } from '../model/sound';
import { toneAt } from './effects';
import { SAMPLE_RATE } from './score';
import { Oscillator } from './waveforms';

/** Four voices at their loudest stay below 1. */
export const VOICE_PEAK = 0.24;
/** Pitch and loudness are worked out once for this many samples, which divides every note's length. */
const BLOCK_SAMPLES = 61;
/** A change of loudness or waveform is spread over this many samples, or it would click. */
export const RAMP = 2 * BLOCK_SAMPLES;

/** One channel. It glides from whatever it played last into what it is asked for. */
export class Voice {
  private readonly oscillator: Oscillator;
  private step = 0;
  private gain = 0;
  private waveform = 0;
  private oldWaveform = 0;
  /** How many samples the old waveform still has to fade. */
  private fading = 0;

  constructor(channel: number) {
    this.oscillator = new Oscillator(channel);
  }

  /** Adds a sound, from a time in it, to the samples from `from` up to `to`. */
  play(sound: Sound | undefined, time: number, samples: Float32Array, from: number, to: number): void {
    let at = from;
    while (at < to) {
      const now = time + at - from;
      const blockStart = now - (now % BLOCK_SAMPLES);
      const end = Math.min(to, at + blockStart + BLOCK_SAMPLES - now);
      const tone = sound && toneAt(sound, blockStart + BLOCK_SAMPLES / 2);
      if (tone) {
        this.step = tone.hertz / SAMPLE_RATE;
        this.changeWaveform(tone.waveform);
      }
      this.run((tone?.loudness ?? 0) * VOICE_PEAK, samples, at, end);
      at = end;
    }
  }

  private changeWaveform(waveform: number): void {
    if (waveform === this.waveform) return;
    this.oldWaveform = this.waveform;
    this.waveform = waveform;
    this.fading = this.gain > 0 ? RAMP : 0;
  }

  private run(target: number, samples: Float32Array, from: number, to: number): void {
    const { oscillator, step, waveform } = this;
    const slope = VOICE_PEAK / RAMP;
    let { gain, fading } = this;
    for (let at = from; at < to && (gain > 0 || target > 0); at++) {
      if (gain !== target) gain = gain < target ? Math.min(target, gain + slope) : Math.max(target, gain - slope);
      let level = oscillator.level(waveform, step);
      if (fading > 0) {
        level += ((oscillator.level(this.oldWaveform, step) - level) * fading) / RAMP;
        fading--;
      }
      samples[at]! += gain * level;
      oscillator.advance(step);
    }
    this.gain = gain;
    this.fading = fading;
  }
}
