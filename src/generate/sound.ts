import { clamp } from '../model/geometry';
import { EFFECTS, MAX_PITCH, MAX_SPEED, MAX_VOLUME, WAVEFORMS, type Note, type Sound } from '../model/sound';
import { SeededRandom } from './seeded-random';

export type Recipe = Pick<Sound, 'speed' | 'notes'>;
type Waveform = (typeof WAVEFORMS)[number];
type Effect = (typeof EFFECTS)[number];

const BRIGHT: readonly Waveform[] = ['square', 'pulse', 'tilted saw', 'organ'];

function note(pitch: number, waveform: Waveform, volume: number, effect: Effect = 'none'): Note {
  return {
    pitch: clamp(Math.round(pitch), 0, MAX_PITCH),
    waveform: WAVEFORMS.indexOf(waveform),
    volume: clamp(Math.round(volume), 1, MAX_VOLUME),
    effect: EFFECTS.indexOf(effect),
  };
}

/** `make` is given how far along each note is, from 0 to 1. The last one fades out. */
function noteRun(count: number, make: (share: number, index: number) => Note): Note[] {
  const notes = Array.from({ length: count }, (_, index) => make(index / (count - 1), index));
  return notes.with(-1, { ...notes.at(-1)!, effect: EFFECTS.indexOf('fade out') });
}

export const SOUND_STARTERS = {
  jump(random) {
    const low = random.integer(14, 28);
    const rise = random.integer(12, 22);
    const waveform = random.pick(BRIGHT);
    const notes = noteRun(random.integer(6, 9), (share) =>
      note(low + rise * share, waveform, 5.5 - 4 * share * share, 'slide'),
    );
    return { speed: random.integer(2, 4), notes };
  },
  coin(random) {
    const low = random.integer(40, 50);
    const waveform = random.pick(BRIGHT);
    const leaps = random.pick([
      [0, 7],
      [0, 12],
      [0, 4, 12],
      [0, 7, 12],
      [0, 9],
    ]);
    const notes = noteRun(random.integer(6, 9), (share, index) =>
      note(low + (leaps[index] ?? leaps.at(-1)!), waveform, 5.5 - 4 * share),
    );
    return { speed: random.integer(4, 6), notes };
  },
  hit(random) {
    const high = random.integer(24, 40);
    const fall = random.integer(12, 24);
    const waveform = random.pick<Waveform>(['saw', 'square', 'noise']);
    const notes = noteRun(random.integer(4, 7), (share, index) =>
      note(high - fall * share, index ? waveform : 'noise', 7 - 5 * share, 'slide'),
    );
    return { speed: random.integer(2, 4), notes };
  },
  explosion(random) {
    const high = random.integer(22, 40);
    const notes = noteRun(random.integer(10, 18), (share) =>
      note(high * (1 - 0.8 * share) + random.integer(-3, 3), 'noise', 7.4 - 6 * share, 'slide'),
    );
    return { speed: random.integer(5, 9), notes };
  },
  'power-up'(random) {
    const low = random.integer(22, 32);
    const climb = random.pick([2, 3, 5]);
    const waveform = random.pick(BRIGHT);
    const chord = random.pick([
      [0, 4, 7],
      [0, 7, 12],
      [0, 5, 9],
      [0, 7, 4, 12],
    ]);
    const notes = noteRun(chord.length * random.integer(3, 4), (share, index) =>
      note(low + chord[index % chord.length]! + climb * Math.floor(index / chord.length), waveform, 5.5 - 2 * share),
    );
    return { speed: random.integer(4, 6), notes };
  },
} satisfies Record<string, (random: SeededRandom) => Recipe>;

export type SoundStarter = keyof typeof SOUND_STARTERS;

/** The same kind and seed give the same sound everywhere. */
export function startSound(kind: SoundStarter, seed: number): Recipe {
  return SOUND_STARTERS[kind](new SeededRandom(`${kind} ${seed}`));
}

/** A variation: transposed, bent, and perhaps of another speed or waveform. Its number of notes and its rests stay. */
export function mutateSound({ speed, notes }: Recipe, seed: number): Recipe {
  const random = new SeededRandom(`mutation ${seed}`);
  const shift = random.pick([-2, -1, 1, 2]);
  const bend = random.integer(-3, 3);
  const newWaveform = random.integer(0, 3) === 0 ? WAVEFORMS.indexOf(random.pick(BRIGHT)) : undefined;
  const mutated = (old: Note, index: number): Note => ({
    ...old,
    pitch: clamp(old.pitch + shift + Math.round((bend * index) / notes.length), 0, MAX_PITCH),
    waveform: WAVEFORMS[old.waveform] === 'noise' ? old.waveform : (newWaveform ?? old.waveform),
  });
  return {
    speed: clamp(speed + random.pick([-1, 0, 0, 1]), 1, MAX_SPEED),
    notes: notes.map((old, index) => (old.volume ? mutated(old, index) : old)),
  };
}
