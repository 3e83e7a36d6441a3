import { SAMPLE_RATE, type Score } from '../score';
import { piecesOf } from '../synthesiser';

export function peak(samples: ArrayLike<number>) {
  return Array.from(samples).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** The frequency with the most energy between two others, by a windowed Fourier sum on an ever finer grid. */
export function strongestHertz(samples: Float32Array, low = 50, high = 2600) {
  const windowed = samples.map((sample, at) => sample * Math.sin((Math.PI * at) / samples.length) ** 2);
  const energy = (hertz: number) => {
    const factor = 2 * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE);
    let last = 0;
    let older = 0;
    for (const sample of windowed) {
      const next = sample + factor * last - older;
      older = last;
      last = next;
    }
    return last * last + older * older - factor * last * older;
  };
  let best = low;
  for (let step = SAMPLE_RATE / samples.length; step > 0.01; step /= 8) {
    let most = 0;
    for (let hertz = low; hertz <= high; hertz += step) {
      const found = energy(hertz);
      if (found > most) {
        best = hertz;
        most = found;
      }
    }
    low = best - step;
    high = best + step;
  }
  return best;
}

/** The frequency of each cycle, from where the samples rise through zero, and the time of its middle. */
export function cycles(samples: Float32Array) {
  const rises: number[] = [];
  for (let at = 1; at < samples.length; at++) {
    const before = samples[at - 1]!;
    const after = samples[at]!;
    if (before < 0 && after > 0) rises.push(at - after / (after - before));
  }
  return rises.slice(1).map((end, index) => ({
    time: (end + rises[index]!) / 2 / SAMPLE_RATE,
    hertz: SAMPLE_RATE / (end - rises[index]!),
  }));
}

/** The greatest difference between neighbours. */
export function steepest(samples: Float32Array) {
  return peak([0, ...samples, 0].map((sample, at, all) => sample - (all[at - 1] ?? 0)));
}

export function synthesise(score: Score): Float32Array {
  const [samples] = piecesOf(score, score.length);
  return samples!;
}
