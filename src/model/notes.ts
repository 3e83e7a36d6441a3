import { Refusal } from './refusal';
import { MAX_NOTES, MAX_PITCH, REST, type Note } from './sound';

const NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
const LOWEST_OCTAVE = 2;
/** Semitones by sign. A flat is `B` here, since pitches are read in capitals. */
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, B: -1 };

export function pitchName(pitch: number): string {
  return `${NAMES[pitch % 12]}${Math.floor(pitch / 12) + LOWEST_OCTAVE}`;
}

/** From `C2` to `D#7`, with `#` or `b`, in any letter case. */
function parsePitch(text: string): number | undefined {
  const [, letter, sign, octave] = /^([A-G])([#B]?)(\d)$/.exec(text.toUpperCase()) ?? [];
  if (!letter) return undefined;
  const natural = (Number(octave) - LOWEST_OCTAVE) * 12 + NAMES.indexOf(letter);
  const pitch = natural + (ACCIDENTALS[sign!] ?? 0);
  return pitch >= 0 && pitch <= MAX_PITCH ? pitch : undefined;
}

export function isSameNote(a: Note, b: Note): boolean {
  return a.pitch === b.pitch && a.waveform === b.waveform && a.volume === b.volume && a.effect === b.effect;
}

/** `A4:350` is a pitch, then a digit each for waveform, volume and effect. `.` is a rest. */
export function formatNotes(notes: readonly Note[]): string {
  return notes
    .map((note) =>
      isSameNote(note, REST) ? '.' : `${pitchName(note.pitch)}:${note.waveform}${note.volume}${note.effect}`,
    )
    .join(' ');
}

export function parseNotes(text: string): Note[] {
  const words = text.trim().split(/\s+/, MAX_NOTES + 1);
  if (words[0] === '' || words.length > MAX_NOTES) throw new Refusal(`A sound has 1 to ${MAX_NOTES} notes.`);
  return words.map((word) => {
    if (word === '.') return REST;
    const [, name = '', waveform, volume, effect] = /^([^:]+):([0-7])([0-7])([0-7])$/.exec(word) ?? [];
    const pitch = parsePitch(name);
    if (pitch === undefined) {
      const form = 'a pitch from C2 to D#7, a colon, and three digits from 0 to 7, as in "A4:350"';
      throw new Refusal(`"${word.slice(0, 20)}" is not a note. Expected ${form}.`);
    }
    return { pitch, waveform: Number(waveform), volume: Number(volume), effect: Number(effect) };
  });
}
