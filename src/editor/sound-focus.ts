import { noteIndex } from '../audio/score';
import { pitchName } from '../model/notes';
import { EFFECTS, REST, WAVEFORMS, findSong, findSound, type Note, type Song, type Sound } from '../model/sound';
import type { Editor } from './editor';
import type { EditorState, SoundFocus } from './state';

// The focus may point at what an undo has taken away, so it is read only through these.

export function currentSong({ project, soundFocus }: EditorState): Song | undefined {
  return findSong(project, soundFocus.songId) ?? project.songs[0];
}

export function patternIndex(state: EditorState): number {
  return Math.min(state.soundFocus.pattern, (currentSong(state)?.patterns.length ?? 1) - 1);
}

/** The sound whose notes are showing. In the music editor, that of the chosen channel. */
export function currentSound(state: EditorState): Sound | undefined {
  const { project, soundFocus } = state;
  if (soundFocus.tab !== 'music') return findSound(project, soundFocus.soundId) ?? project.sounds[0];
  return findSound(project, currentSong(state)?.patterns[patternIndex(state)]![soundFocus.channel] ?? -1);
}

/** The index of the note that is heard at a step. The piano roll shows a loop's repeats, and each stands for the note that it repeats. */
export function indexAt({ soundFocus }: EditorState, sound: Sound, step: number): number {
  return soundFocus.tab === 'music' ? noteIndex(sound, step) : step;
}

export function noteAt(state: EditorState, step: number): Note {
  const sound = currentSound(state);
  return sound?.notes[indexAt(state, sound, step)] ?? REST;
}

export function describeCursorNote(state: EditorState): string {
  const { step } = state.soundFocus;
  const { pitch, waveform, volume, effect } = noteAt(state, step);
  const parts = [pitchName(pitch), WAVEFORMS[waveform], `volume ${volume}`, ...(effect ? [EFFECTS[effect]] : [])];
  return `Note ${step + 1}: ${volume ? parts.join(', ') : 'rest'}`;
}

/** The first selected step, and the one after the last. */
export function selectedSteps({ soundFocus: { step, anchor } }: EditorState): readonly [number, number] | undefined {
  return anchor === null ? undefined : [Math.min(step, anchor), Math.max(step, anchor) + 1];
}

/** The change of state that moves the focus. It clears the selection of notes, unless `changes` has an `anchor`. */
export function withSoundFocus(
  { soundFocus }: EditorState,
  changes: Partial<SoundFocus>,
): Pick<EditorState, 'soundFocus'> {
  return { soundFocus: { ...soundFocus, anchor: null, ...changes } };
}

export function moveFocus(editor: Editor, changes: Partial<SoundFocus>): void {
  editor.set(withSoundFocus(editor.state, changes));
}
