import { MAX_NOTES, findSound, type Song, type Sound, type Soundtrack } from '../model/sound';

export const SAMPLE_RATE = 44_100;
/** How many samples a note lasts for each step of its sound's speed. */
export const SPEED_SAMPLES = 366;
const EMPTY_PATTERN_SPEED = 16;

/** Sounds that start together. All times are in samples. */
export interface Bar {
  readonly start: number;
  readonly length: number;
  /** By channel. */
  readonly sounds: readonly (Sound | undefined)[];
}

/** A sound or a song, laid out in time. */
export interface Score {
  readonly bars: readonly Bar[];
  readonly length: number;
  /** Where it goes back to at its end, if it loops. */
  readonly loopStart?: number;
}

export function noteLength({ speed }: Sound): number {
  return speed * SPEED_SAMPLES;
}

/** In samples, for one time through its notes, whether it loops or not. */
export function soundLength(sound: Sound): number {
  return sound.notes.length * noteLength(sound);
}

/** Which of its notes a sound plays as its nth. Past the end of one that does not loop, there is no such note. */
export function noteIndex({ loop }: Sound, nth: number): number {
  if (!loop) return nth;
  const [start, end] = loop;
  return nth < end ? nth : start + ((nth - start) % (end - start));
}

/** A looping sound goes on for ever, unless it is played `once`. */
export function scoreOfSound(sound: Sound, mode: 'once' | 'looping' = 'once'): Score {
  const loop = mode === 'looping' ? sound.loop : undefined;
  const length = loop ? Infinity : soundLength(sound);
  return { bars: [{ start: 0, length, sounds: [{ ...sound, loop }] }], length };
}

/** As in PICO-8: the first sound that does not loop decides, or else 32 notes of the slowest. */
function patternLength(channels: Bar['sounds']): number {
  const sounds = channels.filter((sound) => sound !== undefined);
  const firstUnlooped = sounds.find(({ loop }) => !loop);
  if (firstUnlooped) return soundLength(firstUnlooped);
  return MAX_NOTES * (Math.max(0, ...sounds.map(noteLength)) || EMPTY_PATTERN_SPEED * SPEED_SAMPLES);
}

export function scoreOfSong(soundtrack: Pick<Soundtrack, 'sounds'>, { patterns, loop }: Song): Score {
  let length = 0;
  const bars = patterns.map((pattern): Bar => {
    const sounds = pattern.map((id) => (id === null ? undefined : findSound(soundtrack, id)));
    const bar = { start: length, length: patternLength(sounds), sounds };
    length += bar.length;
    return bar;
  });
  return { bars, length, loopStart: loop === undefined ? undefined : bars[loop]!.start };
}

/** The position in a score, in samples, after it has played for this long. One past its length means that it has ended. */
export function placeAfter({ length, loopStart }: Score, samples: number): number {
  if (loopStart === undefined || samples < length) return samples;
  return loopStart + ((samples - loopStart) % (length - loopStart));
}

export function barAt({ bars }: Score, place: number): Bar | undefined {
  return bars.find(({ start, length }) => place < start + length);
}
