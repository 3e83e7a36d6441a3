import { clamp } from '../model/geometry';
import { EFFECTS, MAX_PITCH, MAX_SPEED, MAX_VOLUME, WAVEFORMS, type Note, type Sound } from '../model/sound';
import { Dice } from './dice';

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
function run(count: number, make: (share: number, index: number) => Note): Note[] {
  const notes = Array.from({ length: count }, (_, index) => make(index / (count - 1), index));
  return notes.with(-1, { ...notes.at(-1)!, effect: EFFECTS.indexOf('fade out') });
}

export const SOUND_STARTERS = {
  jump(dice) {
    const low = dice.roll(14, 28);
    const rise = dice.roll(12, 22);
    const waveform = dice.pick(BRIGHT);
    const notes = run(dice.roll(6, 9), (share) => note(low + rise * share, waveform, 5.5 - 4 * share * share, 'slide'));
    return { speed: dice.roll(2, 4), notes };
  },
  coin(dice) {
    const low = dice.roll(40, 50);
    const waveform = dice.pick(BRIGHT);
    const leaps = dice.pick([
      [0, 7],
      [0, 12],
      [0, 4, 12],
      [0, 7, 12],
      [0, 9],
    ]);
    const notes = run(dice.roll(6, 9), (share, index) =>
      note(low + (leaps[index] ?? leaps.at(-1)!), waveform, 5.5 - 4 * share),
    );
    return { speed: dice.roll(4, 6), notes };
  },
  hit(dice) {
    const high = dice.roll(24, 40);
    const fall = dice.roll(12, 24);
    const waveform = dice.pick<Waveform>(['saw', 'square', 'noise']);
    const notes = run(dice.roll(4, 7), (share, index) =>
      note(high - fall * share, index ? waveform : 'noise', 7 - 5 * share, 'slide'),
    );
    return { speed: dice.roll(2, 4), notes };
  },
  explosion(dice) {
    const high = dice.roll(22, 40);
    const notes = run(dice.roll(10, 18), (share) =>
      note(high * (1 - 0.8 * share) + dice.roll(-3, 3), 'noise', 7.4 - 6 * share, 'slide'),
    );
    return { speed: dice.roll(5, 9), notes };
  },
  'power-up'(dice) {
    const low = dice.roll(22, 32);
    const climb = dice.pick([2, 3, 5]);
    const waveform = dice.pick(BRIGHT);
    const chord = dice.pick([
      [0, 4, 7],
      [0, 7, 12],
      [0, 5, 9],
      [0, 7, 4, 12],
    ]);
    const notes = run(chord.length * dice.roll(3, 4), (share, index) =>
      note(low + chord[index % chord.length]! + climb * Math.floor(index / chord.length), waveform, 5.5 - 2 * share),
    );
    return { speed: dice.roll(4, 6), notes };
  },
} satisfies Record<string, (dice: Dice) => Recipe>;

export type SoundStarter = keyof typeof SOUND_STARTERS;

/** The same kind and seed give the same sound everywhere. */
export function startSound(kind: SoundStarter, seed: number): Recipe {
  return SOUND_STARTERS[kind](new Dice(`${kind} ${seed}`));
}

/** A near relation: shifted, bent, and perhaps of another pace or colour. Its length and its rests stay. */
export function mutateSound({ speed, notes }: Recipe, seed: number): Recipe {
  const dice = new Dice(`mutation ${seed}`);
  const shift = dice.pick([-2, -1, 1, 2]);
  const bend = dice.roll(-3, 3);
  const colour = dice.roll(0, 3) === 0 ? WAVEFORMS.indexOf(dice.pick(BRIGHT)) : undefined;
  const mutated = (old: Note, index: number): Note => ({
    ...old,
    pitch: clamp(old.pitch + shift + Math.round((bend * index) / notes.length), 0, MAX_PITCH),
    waveform: WAVEFORMS[old.waveform] === 'noise' ? old.waveform : (colour ?? old.waveform),
  });
  return {
    speed: clamp(speed + dice.pick([-1, 0, 0, 1]), 1, MAX_SPEED),
    notes: notes.map((old, index) => (old.volume ? mutated(old, index) : old)),
  };
}
