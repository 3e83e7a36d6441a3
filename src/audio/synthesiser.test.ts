import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { parseNotes } from '../model/notes';
import { WAVEFORMS, type Sound } from '../model/sound';
import { SAMPLE_RATE, placeAfter, scoreOfSong, scoreOfSound } from './score';
import { Synthesiser, piecesOf } from './synthesiser';
import { cycles, peak, steepest, strongestHertz, synthesise } from './testing/measure';

const STEP_SECONDS = 183 / 22050;
const sound = (notes: string, speed = 120, more: Partial<Sound> = {}) => ({
  id: 0,
  name: 'a',
  speed,
  notes: parseNotes(notes),
  ...more,
});
const samplesOf = (notes: string, speed?: number) => synthesise(scoreOfSound(sound(notes, speed)));
const song = (sounds: Sound[], patterns: (number | null)[][], loop?: number) =>
  scoreOfSong({ sounds: sounds.map((each, id) => ({ ...each, id })) }, { id: 0, name: 'a', patterns, loop });
const part = (samples: Float32Array, from: number, to: number) =>
  samples.subarray(from * samples.length, to * samples.length);
const hertzAt = (samples: Float32Array, share: number) =>
  cycles(samples).find(({ time }) => time >= (share * samples.length) / SAMPLE_RATE)!.hertz;
const loudnessAt = (samples: Float32Array, share: number) => peak(part(samples, share - 0.003, share + 0.003)) / 0.24;

test.each(WAVEFORMS.map((name, index) => [name, index]).filter(([name]) => name !== 'noise'))(
  'pitch 33 is 440 Hz as a %s',
  (_name, waveform) => {
    const notes = `A4:${waveform}70`;
    expect(parseNotes(notes)[0]!.pitch).toBe(33);
    expect(Math.abs(strongestHertz(samplesOf(notes, 12)) / 440 - 1)).toBeLessThan(0.0005);
  },
);

test('every pitch is in equal temperament', () => {
  for (let pitch = 0; pitch < 64; pitch++) {
    const samples = synthesise(scoreOfSound(sound('.', 12, { notes: [{ pitch, waveform: 0, volume: 7, effect: 0 }] })));
    expect(hertzAt(samples, 0.5) / (440 * 2 ** ((pitch - 33) / 12))).toBeCloseTo(1, 4);
  }
});

test('noise has no steady pitch, and gets brighter with its own', () => {
  const low = cycles(samplesOf('C3:670'));
  const high = cycles(samplesOf('C6:670'));
  expect(high.length / low.length).toBeGreaterThan(6);
  expect(new Set(low.map(({ hertz }) => Math.round(hertz / 20))).size).toBeGreaterThan(20);
});

test.each([1, 7, 16, 255])('at speed %i, a note lasts that many times 183/22050 s', (speed) => {
  const samples = samplesOf('A4:370 A4:370 .', speed);
  expect(samples.length / SAMPLE_RATE).toBeCloseTo(3 * speed * STEP_SECONDS, 9);
  const overhang = samples.findLastIndex(Boolean) / SAMPLE_RATE - 2 * speed * STEP_SECONDS;
  expect(overhang).toBeGreaterThan(0);
  expect(overhang).toBeLessThan(0.003);
});

describe('effects', () => {
  test('none holds its pitch, at a level in step with the volume', () => {
    const samples = samplesOf('A4:070 A4:030');
    for (const { hertz } of cycles(part(samples, 0.01, 0.49))) expect(hertz).toBeCloseTo(440, 1);
    expect(loudnessAt(samples, 0.25)).toBeCloseTo(1, 1);
    expect(loudnessAt(samples, 0.75)).toBeCloseTo(3 / 7, 1);
  });

  test('slide goes from the pitch and the volume before it to its own', () => {
    const samples = part(samplesOf('A4:010 A5:071'), 0.5, 1);
    for (const share of [0.05, 0.5, 0.95]) {
      expect(hertzAt(samples, share) / (440 + 440 * share)).toBeCloseTo(1, 2);
      expect(loudnessAt(samples, share)).toBeCloseTo((1 + 6 * share) / 7, 1);
    }
  });

  test('vibrato swings through a quarter tone, 7.5 times a second', () => {
    const pitches = cycles(part(samplesOf('A4:072', 241), 0.002, 0.998)).map(
      ({ hertz }) => 12 * Math.log2(hertz / 440),
    );
    expect(Math.max(...pitches)).toBeCloseTo(0.25, 1);
    expect(Math.min(...pitches)).toBeCloseTo(-0.25, 1);
    expect(pitches.filter((pitch, at) => pitch < 0 && pitches[at - 1]! >= 0)).toHaveLength(15);
  });

  test('drop falls evenly to nothing', () => {
    const samples = samplesOf('A5:073');
    const measured = cycles(part(samples, 0, 0.95));
    expect(measured.at(-1)!.hertz).toBeLessThan(80);
    for (const { time, hertz } of measured)
      expect(Math.abs(hertz - 880 * (1 - time / (120 * STEP_SECONDS)))).toBeLessThan(1);
  });

  test('the fades rise from silence and fall to it', () => {
    const rising = samplesOf('A4:074');
    const falling = samplesOf('A4:075');
    for (const share of [0.02, 0.25, 0.5, 0.98]) {
      expect(loudnessAt(rising, share)).toBeCloseTo(share, 1);
      expect(loudnessAt(falling, share)).toBeCloseTo(1 - share, 1);
    }
  });

  test.each([
    ['fast', 6, 32, 4],
    ['slow', 7, 32, 8],
    ['fast', 6, 8, 2],
    ['slow', 7, 8, 4],
  ])('the %s arpeggio (%i) at speed %i takes each pitch of its four for %i steps', (_name, effect, speed, steps) => {
    const group = ['A4', 'A5', 'E5', 'A6'].map((pitch) => `${pitch}:07${effect}`).join(' ');
    const samples = part(samplesOf(`. . . . ${group}`, speed), 0.5, 1);
    const measured = Array.from({ length: 8 }, (_, turn) =>
      Math.round(hertzAt(samples, ((turn + 0.5) * steps) / (4 * speed))),
    );
    expect(measured).toEqual([440, 880, 659, 1760, 440, 880, 659, 1760]);
  });
});

test.each(WAVEFORMS.map((name, index) => [name, index]))(
  'four loud channels of %s do not clip, and have no DC offset',
  (_name, waveform) => {
    const loud = sound(
      ['C2', 'A4', 'D#7']
        .flatMap((pitch) => [0, 1, 2, 3, 6].map((effect) => `${pitch}:${waveform}7${effect}`))
        .join(' '),
      12,
    );
    const samples = synthesise(song([loud], [[0, 0, 0, 0]]));
    expect(peak(samples)).toBeGreaterThan(0.45);
    expect(peak(samples)).toBeLessThanOrEqual(0.9601);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.02);
  },
);

test('starts, rests, leaps, changes of waveform, new patterns and the end make no click', () => {
  // These three waveforms have no jumps of their own. A click would be up to 0.48.
  const smooth = sound('C2:070 . E2:570 C3:710 G2:070 C2:774 C3:575 D2:070', 3);
  expect(steepest(synthesise(song([smooth], [[0], [null, 0], [0]])))).toBeLessThan(0.012);
});

describe('a song', () => {
  const short = sound('A4:070 A5:070', 10);
  const looping = sound('C2:070 E5:070 A6:070 C2:070', 5, { loop: [1, 3] });

  test('takes the length of a pattern from its first sound without a loop, or else from 32 of the slowest notes', () => {
    const { bars } = song([short, looping, sound('. . .', 20)], [[1, 0, 2], [null, 2, 0], [1], [null]]);
    expect(bars.map(({ length }) => length / 366)).toEqual([20, 60, 160, 512]);
  });

  test('repeats a looping sound through its pattern', () => {
    const samples = synthesise(song([looping], [[0]]));
    const measured = [1, 2, 3, 4, 31].map((nth) => Math.round(hertzAt(samples, (nth + 0.5) / 32)));
    expect(measured).toEqual([659, 1760, 659, 1760, 659]);
  });

  test('goes back to its loop, and can be taken up anywhere', () => {
    const score = song([sound('A3:070', 20), short], [[0], [1]], 1);
    const later = score.length + 1000 * score.bars[1]!.length;
    expect(placeAfter(score, later)).toBe(score.bars[1]!.start);
    const samples = new Synthesiser(later).next(score, 2 * score.bars[1]!.length);
    expect([1, 3, 5, 7].map((eighth) => Math.round(hertzAt(samples, eighth / 8)))).toEqual([440, 880, 440, 880]);
  });

  test('is the same in pieces of any size, and on every machine', () => {
    const all = sound(
      Array.from(
        { length: 32 },
        (_, at) => `${'CEGB'[at % 4]}${2 + (at % 5)}:${at % 8}${7 - (at % 3)}${(at + (at >> 3)) % 8}`,
      ).join(' '),
      3,
    );
    const score = song(
      [all, short, looping],
      [
        [0, 1, 2, 0],
        [1, 0, null, 2],
      ],
    );
    const digest = (size: number) =>
      [...piecesOf(score, size)].reduce((hash, piece) => hash.update(piece), createHash('sha1')).digest('hex');
    expect(digest(score.length)).toMatchInlineSnapshot(`"8a566185ab1adabb5d207245ecf354de956a4829"`);
    for (const size of [7, 100, 4410]) expect(digest(size)).toBe(digest(score.length));
  });
});
