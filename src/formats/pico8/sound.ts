import { CHANNELS, MAX_NOTES, type Note, type Pattern, type Song, type Sound } from '../../model/sound';
import type { ImportJob } from '../job';
import { viewOf } from '../source/unpack';
import { ADDRESS, SOUND_BYTES } from './memory';

const COUNT = 64;
const CUSTOM_INSTRUMENT = 0x8000;

function wordsOf(memory: Uint8Array, id: number): number[] {
  return Array.from({ length: MAX_NOTES }, (_, index) =>
    viewOf(memory).getUint16(ADDRESS.sounds + id * SOUND_BYTES + index * 2, true),
  );
}

function noteOf(word: number): Note {
  return { pitch: word & 63, waveform: (word >> 6) & 7, volume: (word >> 9) & 7, effect: (word >> 12) & 7 };
}

function readSound(memory: Uint8Array, id: number, job: ImportJob): Sound {
  const name = `sfx-${id}`;
  const [filters = 0, speed = 0, start = 0, end = 0] = memory.subarray(
    ADDRESS.sounds + id * SOUND_BYTES + MAX_NOTES * 2,
  );
  if (filters > 1) job.note('Filters were left out of', name);
  const notes = wordsOf(memory, id).map((word) => {
    const note = noteOf(word);
    if (!(word & CUSTOM_INSTRUMENT)) return note;
    if (note.volume > 0) job.note('Custom instruments became the waveforms that they begin with, in', name);
    return { ...note, waveform: noteOf(wordsOf(memory, note.waveform)[0]!).waveform };
  });
  const last = Math.min(end, MAX_NOTES);
  return {
    id,
    name,
    speed: Math.max(1, speed),
    ...(start < last && { loop: [start, last] as const }),
    notes: end === 0 && start > 0 ? notes.slice(0, start) : notes,
  };
}

interface Step {
  readonly pattern: Pattern;
  /** The number of the pattern that follows, unless it stops. */
  readonly next: number | undefined;
}

/** Undefined for a pattern that is empty. */
function readSteps(memory: Uint8Array): (Step | undefined)[] {
  let loopStart = 0;
  return Array.from({ length: COUNT }, (_, index) => {
    const bytes = [...memory.subarray(ADDRESS.music + index * CHANNELS).subarray(0, CHANNELS)];
    const [begins, loopsBack, stops] = bytes.map((byte) => byte & 128);
    const pattern = bytes.map((byte) => (byte & 64 ? null : byte & 63));
    if (begins) loopStart = index;
    let next: number | undefined = index + 1;
    if (stops) next = undefined;
    else if (loopsBack) next = loopStart;
    return pattern.some((sound) => sound !== null) ? { pattern, next } : undefined;
  });
}

/** A song begins at each pattern that the one before does not lead to, and goes on until it stops or repeats. */
function readSongs(memory: Uint8Array): Song[] {
  const steps = readSteps(memory);
  return steps.flatMap((first, id) => {
    if (!first || steps[id - 1]?.next === id) return [];
    const played: number[] = [];
    let at = id;
    while (steps[at] && !played.includes(at)) {
      played.push(at);
      at = steps[at]!.next ?? -1;
    }
    const patterns = played.map((index) => steps[index]!.pattern);
    return { id, name: `music-${id}`, ...(steps[at] && { loop: played.indexOf(at) }), patterns };
  });
}

/** Sounds and songs keep their numbers. A silent sound stays only if a song uses it, where it may set a pattern's length. */
export function readSoundtrack(memory: Uint8Array, job: ImportJob): { sounds: Sound[]; songs: Song[] } {
  const audible = new Set(
    [...Array(COUNT).keys()].filter((id) => wordsOf(memory, id).some((word) => noteOf(word).volume > 0)),
  );
  const songs = readSongs(memory).filter(({ patterns }) => patterns.flat().some((id) => audible.has(id!)));
  const ids = new Set([...audible, ...songs.flatMap(({ patterns }) => patterns.flat().filter((id) => id !== null))]);
  return { sounds: [...ids].sort((a, b) => a - b).map((id) => readSound(memory, id, job)), songs };
}
