import { sine } from '../model/sine';
import { MAX_PITCH, MAX_VOLUME, REST, type Sound } from '../model/sound';
import { SAMPLE_RATE, SPEED_SAMPLES, noteIndex, noteLength } from './score';

const SLIDE = 1;
const VIBRATO = 2;
const DROP = 3;
const FADE_IN = 4;
const FADE_OUT = 5;
const FAST_ARPEGGIO = 6;
const SLOW_ARPEGGIO = 7;
const SEMITONE = 1.0594630943592953;
const A4 = 33;
const VIBRATO_HERTZ = 7.5;
/** A quarter of a semitone each way. */
const VIBRATO_DEPTH = 0.0145;
/** At this speed and below, arpeggios go twice as fast. */
const FAST_SPEED = 8;

/** Each pitch's frequency. It is multiplied out, since JavaScript engines differ in the last bits of a power. */
const HERTZ = Array.from({ length: MAX_PITCH + 1 }, (_, pitch) => {
  let hertz = 440;
  const ratio = pitch > A4 ? SEMITONE : 1 / SEMITONE;
  for (let left = Math.abs(pitch - A4); left > 0; left--) hertz *= ratio;
  return hertz;
});

export interface Tone {
  readonly hertz: number;
  /** From 0 to 1. */
  readonly loudness: number;
  readonly waveform: number;
}

/** The tone that a sound plays at a time, in samples from its start. Undefined in a rest, or once it has ended. */
export function toneAt(sound: Sound, time: number): Tone | undefined {
  const { notes, speed } = sound;
  const nth = Math.floor(time / noteLength(sound));
  const index = noteIndex(sound, nth);
  const note = notes[index];
  if (!note?.volume) return undefined;
  const progress = time / noteLength(sound) - nth;
  let hertz = HERTZ[note.pitch]!;
  let { volume } = note;
  switch (note.effect) {
    case SLIDE: {
      const before = notes[noteIndex(sound, nth - 1)] ?? note;
      hertz += (HERTZ[before.pitch]! - hertz) * (1 - progress);
      volume += ((before.volume || volume) - volume) * (1 - progress);
      break;
    }
    case VIBRATO:
      hertz *= 1 + VIBRATO_DEPTH * sine((time * VIBRATO_HERTZ) / SAMPLE_RATE);
      break;
    case DROP:
      hertz *= 1 - progress;
      break;
    case FADE_IN:
      volume *= progress;
      break;
    case FADE_OUT:
      volume *= 1 - progress;
      break;
    case FAST_ARPEGGIO:
    case SLOW_ARPEGGIO: {
      // An arpeggio cycles through the pitches of its group of four notes.
      const usualSteps = note.effect === FAST_ARPEGGIO ? 4 : 8;
      const stepsPerPitch = speed <= FAST_SPEED ? usualSteps / 2 : usualSteps;
      const pitchInGroup = Math.floor(time / (stepsPerPitch * SPEED_SAMPLES)) % 4;
      hertz = HERTZ[(notes[index - (index % 4) + pitchInGroup] ?? REST).pitch]!;
    }
  }
  return { hertz, loudness: volume / MAX_VOLUME, waveform: note.waveform };
}
