import { changeNotes, transposeNotes, typeNote } from '../../editor/actions/notes';
import { moveFocus } from '../../editor/sound-focus';
import { clamp } from '../../model/geometry';
import { MAX_NOTES, MAX_PITCH, MAX_VOLUME, REST } from '../../model/sound';
import type { App } from '../app/app';
import { previewOf } from './preview';

/** Two octaves and a third, as trackers lay them out. They go by position, so every layout has the same piano. */
export const PIANO_KEYS = [...'ZSXDCVGBHNJMQ2W3ER5T6Y7UI9O0P'];
export const HIGHEST_OCTAVE_KEY = 48;

export function pressPianoKey(app: App, semitone: number): void {
  const preview = previewOf(app);
  const note = { ...preview.state.pen, pitch: preview.state.lowestKey + semitone };
  if (note.pitch > MAX_PITCH) return;
  typeNote(app.editor, note);
  preview.playNote(note);
}

export function shiftOctave(app: App, by: number): void {
  const { store, state } = previewOf(app);
  store.setState({ lowestKey: clamp(state.lowestKey + 12 * by, 0, HIGHEST_OCTAVE_KEY) });
}

function canvasAction(app: App, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const { editor } = app;
  const preview = previewOf(app);
  const { step, anchor } = editor.state.soundFocus;
  const goTo = (to: number) => () =>
    moveFocus(editor, { step: clamp(to, 0, MAX_NOTES - 1), anchor: shiftKey ? (anchor ?? step) : null });
  const transpose = (way: number) => () => {
    transposeNotes(editor, way * (shiftKey ? 12 : 1), 'cursor');
    preview.playChange();
  };
  const louden = (by: number) => () => {
    changeNotes(editor, 'Change volume', 'cursor', (note) => ({
      ...note,
      volume: clamp(note.volume + by, 1, MAX_VOLUME),
    }));
    preview.playChange();
  };
  return {
    ' ': () => preview.toggle(),
    ArrowLeft: goTo(step - 1),
    ArrowRight: goTo(step + 1),
    Home: goTo(0),
    End: goTo(MAX_NOTES),
    ArrowUp: transpose(1),
    ArrowDown: transpose(-1),
    PageUp: louden(1),
    PageDown: louden(-1),
    // As in a text, it takes back what was just typed.
    Backspace: anchor === null && step > 0 ? () => eraseBefore(app, step) : undefined,
  }[key];
}

function eraseBefore({ editor }: App, step: number): void {
  moveFocus(editor, { step: step - 1 });
  typeNote(editor, REST);
  moveFocus(editor, { step: step - 1 });
}

/** For a key in the sound pane, before the page's shortcuts, which the piano overlaps. True if it was taken. */
export function pressSoundKey(app: App, event: KeyboardEvent): boolean {
  const { editor } = app;
  if (event.ctrlKey || event.metaKey || event.altKey || editor.state.openEdit?.kind === 'drag') return false;
  if (editor.state.soundFocus.tab === 'events') return false;
  const action = event.target instanceof HTMLCanvasElement ? canvasAction(app, event) : undefined;
  const semitone = PIANO_KEYS.indexOf(event.code.replace(/^(Key|Digit)/, ''));
  if (action) action();
  else if (event.shiftKey) return false;
  else if (semitone >= 0 && event.repeat) return true;
  else if (semitone >= 0) pressPianoKey(app, semitone);
  else if (event.code === 'KeyA') typeNote(editor, REST);
  else if (event.code === 'Minus' || event.code === 'Equal') shiftOctave(app, event.code === 'Minus' ? -1 : 1);
  else return false;
  return true;
}
