import { mapChanged, withChanges } from '../../model/edits/lists';
import { updateSound } from '../../model/edits/sounds';
import { formatNotes, isSameNote, parseNotes, pitchName } from '../../model/notes';
import { Refusal } from '../../model/refusal';
import { MAX_NOTES, MAX_PITCH, REST, WAVEFORMS, type Note, type Sound } from '../../model/sound';
import type { Editor } from '../editor';
import { currentSong, currentSound, withSoundFocus, indexAt, noteAt, selectedSteps } from '../sound-focus';
import type { EditorState } from '../state';
import { changeSongSounds, withOwnSound } from './songs';
import { changeSound, withLength } from './sounds';

type NoteChange = (note: Note, step: number) => Note;

/** A sound grows to hold a note past its end. */
function withNote(sound: Sound, index: number, note: Note): Sound {
  if (isSameNote(sound.notes[index] ?? REST, note)) return sound;
  const long = withLength(sound, Math.max(sound.notes.length, index + 1));
  return { ...long, notes: long.notes.with(index, note) };
}

/** Within an open edit, changes the steps from `from` up to `to`. An empty channel gets a sound for them. */
export function updateSteps(editor: Editor, from: number, to: number, change: NoteChange): void {
  const steps = Array.from({ length: Math.min(to, MAX_NOTES) - from }, (_, offset) => from + offset);
  const isEmptyChannel =
    editor.state.soundFocus.tab === 'music' && currentSong(editor.state) && !currentSound(editor.state);
  if (isEmptyChannel && steps.some((step) => change(REST, step).volume > 0))
    editor.update((project) => withOwnSound(project, editor.state));
  const old = currentSound(editor.state);
  if (!old) return;
  // A note is changed once, however many of its repeats are among the steps.
  const stepsByIndex = new Map(steps.toReversed().map((step) => [indexAt(editor.state, old, step), step]));
  let sound = old;
  for (const [index, step] of stepsByIndex) sound = withNote(sound, index, change(old.notes[index] ?? REST, step));
  editor.update((project) => updateSound(project, old.id, () => sound));
}

function editSteps(
  editor: Editor,
  label: string,
  [from, to]: readonly [number, number],
  change: NoteChange,
  next?: number,
): void {
  editor.inOneStep(label, () => {
    updateSteps(editor, from, to, change);
    if (next !== undefined) editor.set(withSoundFocus(editor.state, { step: Math.min(next, MAX_NOTES - 1) }));
  });
}

/** What an edit works on when nothing is selected: the note at the cursor, or all. */
export type NoteScope = 'cursor' | 'all';

function stepsInScope(state: EditorState, scope: NoteScope): readonly [number, number] {
  const { step } = state.soundFocus;
  return selectedSteps(state) ?? (scope === 'cursor' ? [step, step + 1] : [0, MAX_NOTES]);
}

/** Puts a note at the cursor, which then moves on. */
export function typeNote(editor: Editor, note: Note): void {
  const { step } = editor.state.soundFocus;
  editSteps(editor, 'Type note', [step, step + 1], () => note, step + 1);
}

/** Changes the selected notes, but not the rests among them. */
export function changeNotes(editor: Editor, label: string, scope: NoteScope, change: (note: Note) => Note): void {
  editSteps(editor, label, stepsInScope(editor.state, scope), (note) => (note.volume ? change(note) : note));
}

export function clearNotes(editor: Editor, label: string, scope: NoteScope): void {
  editSteps(editor, label, stepsInScope(editor.state, scope), () => REST);
}

/** A pitch out of range is refused. Clamping it would lose the tune's intervals for good. */
function transposed(note: Note, semitones: number): Note {
  const pitch = note.pitch + semitones;
  if (pitch >= 0 && pitch <= MAX_PITCH) return { ...note, pitch };
  if (note.volume === 0) return note;
  throw new Refusal(`${pitchName(note.pitch)} would leave the range from ${pitchName(0)} to ${pitchName(MAX_PITCH)}.`);
}

/** A rest that has a pitch is transposed too, since a slide or an arpeggio may use it. */
function transposing(semitones: number): (note: Note) => Note {
  return (note) => (isSameNote(note, REST) ? note : transposed(note, semitones));
}

export function transposeNotes(editor: Editor, semitones: number, scope: NoteScope): void {
  editSteps(editor, 'Transpose', stepsInScope(editor.state, scope), transposing(semitones));
}

/** Sounds with noise in them are taken for drums, and are left as they are. */
export function transposeSong(editor: Editor, semitones: number): void {
  const isDrums = ({ notes }: Sound): boolean =>
    notes.some(({ waveform, volume }) => volume && WAVEFORMS[waveform] === 'noise');
  changeSongSounds(editor, 'Transpose song', (sound) =>
    isDrums(sound) ? sound : withChanges(sound, { notes: mapChanged(sound.notes, transposing(semitones)) }),
  );
}

export function reverseSound(editor: Editor): void {
  changeSound(editor, 'Reverse sound', (sound) => ({ ...sound, notes: sound.notes.toReversed() }));
}

/** The selection or the whole sound, as the file spells notes. */
export function notesAsText(state: EditorState): string {
  const sound = currentSound(state);
  const [from, to] = selectedSteps(state) ?? [0, sound?.notes.length ?? 1];
  return formatNotes(Array.from({ length: to - from }, (_, offset) => noteAt(state, from + offset)));
}

/** Pastes from the start of the selection, or else from the cursor. */
export function pasteNotes(editor: Editor, text: string): void {
  if (!/^\s*(\.|[^\s:]{2,3}:\d)/.test(text)) throw new Refusal('The clipboard holds no notes.');
  const notes = parseNotes(text);
  const [from] = stepsInScope(editor.state, 'cursor');
  const lost = notes.slice(MAX_NOTES - from).filter(({ volume }) => volume).length;
  editSteps(
    editor,
    'Paste notes',
    [from, from + notes.length],
    (_old, step) => notes[step - from]!,
    from + notes.length,
  );
  if (lost > 0) editor.notify(`A sound ends after ${MAX_NOTES} notes, so the last ${lost} did not fit.`);
}
