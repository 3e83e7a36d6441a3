import { CHANNELS } from '../model/sound';
import { barAt, placeAfter, type Score } from './score';
import { RAMP, Voice } from './voice';

/** Turns a score into samples, a piece at a time. The samples do not depend on how it is cut into pieces. */
export class Synthesiser {
  private readonly voices = Array.from({ length: CHANNELS }, (_, channel) => new Voice(channel));

  /** `place` is where in the score the next piece starts. */
  constructor(public place = 0) {}

  /** The score may have been edited since the last piece. Past its end there is silence. */
  next(score: Score, count: number): Float32Array<ArrayBuffer> {
    const samples = new Float32Array(count);
    let at = 0;
    while (at < count) {
      const place = placeAfter(score, this.place);
      const bar = barAt(score, place);
      const end = bar ? Math.min(count, at + bar.start + bar.length - place) : count;
      const time = place - (bar?.start ?? 0);
      this.voices.forEach((voice, channel) => voice.play(bar?.sounds[channel], time, samples, at, end));
      this.place = placeAfter(score, place + end - at);
      at = end;
    }
    return samples;
  }
}

/** A score once through, in pieces of at most `size` samples. Its last few fade, so that it ends without a click. */
export function* piecesOf(score: Score, size: number): Generator<Float32Array> {
  const synthesiser = new Synthesiser();
  for (let left = score.length; left > 0; left -= size) {
    const samples = synthesiser.next(score, Math.min(size, left));
    for (let at = Math.max(0, left - RAMP); at < samples.length; at++) samples[at]! *= (left - 1 - at) / RAMP;
    yield samples;
  }
}
