import { nextRandom, type Seeded } from '../model/random';

const TRIANGLE = 0;
const TILTED_SAW = 1;
const SAW = 2;
const SQUARE = 3;
const PULSE = 4;
const ORGAN = 5;
const NOISE = 6;
const TILT = 7 / 8;
const PULSE_WIDTH = 5 / 16;
/** The phaser adds a wave this much slower and one this much faster. They drift in and out of step, and keep the pitch. */
const PHASER_DETUNE = 1 / 110;
/** Random levels for each turn of the phase, which makes low noise rumble and high noise hiss. */
const NOISE_RATE = 16;

function wrap(phase: number): number {
  return phase < 1 ? phase : phase - 1;
}

function triangle(phase: number): number {
  return 1 - Math.abs(4 * phase - 2);
}

function tiltedSaw(phase: number): number {
  return phase < TILT ? (2 * phase) / TILT - 1 : (2 * (1 - phase)) / (1 - TILT) - 1;
}

/** Smooths a jump of +2 at phase 0 over the two samples around it (PolyBLEP), since a sharp jump would alias. */
function polyBlep(phase: number, step: number): number {
  if (phase < step) return -(1 - phase / step) * (1 - phase / step);
  return phase > 1 - step ? (1 + (phase - 1) / step) * (1 + (phase - 1) / step) : 0;
}

function pulse(phase: number, step: number, width: number): number {
  const level = phase < width ? 2 : 0;
  return level - 2 * width + polyBlep(phase, step) - polyBlep(wrap(phase + 1 - width), step);
}

/** Its phase is never reset, so a change of pitch makes no click. */
export class Oscillator {
  private phase = 0;
  private drift = 0;
  private noisePhase = 0;
  private noiseFrom = 0;
  private noiseTo = 0;
  private readonly noise: Seeded;

  constructor(seed: number) {
    this.noise = { seed };
  }

  /** `step` is in turns a sample. */
  advance(step: number): void {
    this.phase = wrap(this.phase + step);
    this.drift = wrap(this.drift + step * PHASER_DETUNE);
    this.noisePhase += step * NOISE_RATE;
  }

  /** Within -1 to 1, and 0 on average. The bright waveforms are turned down, to sound about as loud as the rest. */
  level(waveform: number, step: number): number {
    const { phase } = this;
    switch (waveform) {
      case TRIANGLE:
        return triangle(phase);
      case TILTED_SAW:
        return 0.9 * tiltedSaw(phase);
      case SAW:
        return 0.75 * (2 * phase - 1 - polyBlep(phase, step));
      case SQUARE:
        return 0.5 * pulse(phase, step, 0.5);
      case PULSE:
        return 0.5 * pulse(phase, step, PULSE_WIDTH);
      case ORGAN:
        return 0.6 * triangle(phase) + 0.4 * triangle(wrap(2 * phase));
      case NOISE:
        return this.noiseLevel();
      default:
        // The phaser.
        return (4 * triangle(phase) + triangle(wrap(phase + this.drift)) + triangle(wrap(phase + 1 - this.drift))) / 6;
    }
  }

  private noiseLevel(): number {
    if (this.noisePhase >= 1) {
      this.noisePhase -= Math.floor(this.noisePhase);
      this.noiseFrom = this.noiseTo;
      this.noiseTo = 2 * nextRandom(this.noise) - 1;
    }
    return this.noiseFrom + (this.noiseTo - this.noiseFrom) * this.noisePhase;
  }
}
