import { updateSteps } from '../../editor/actions/notes';
import { moveFocus, noteAt } from '../../editor/sound-focus';
import type { Point } from '../../model/geometry';
import { isSameNote } from '../../model/notes';
import { REST, type Note } from '../../model/sound';
import type { App } from '../app/app';
import { previewOf } from './preview';
import { GUTTER, type Lane, type NoteGrid } from './note-grid';

export interface Stroke {
  move(to: Point): void;
  end(): void;
}

const LABELS = { pitch: 'Draw notes', effect: 'Draw effects', volume: 'Draw volume' };

function selecting({ editor }: App, grid: NoteGrid, from: Point, selectsOne: boolean): Stroke {
  const anchor = grid.stepAt(from.x);
  const move = ({ x }: Point): void => {
    const step = grid.stepAt(x);
    moveFocus(editor, { step, anchor: step === anchor && !selectsOne ? null : anchor });
  };
  move(from);
  return { move, end: () => {} };
}

function drawing(app: App, grid: NoteGrid, lane: Exclude<Lane, 'ruler'>, from: Point, erases: boolean): Stroke {
  const { editor } = app;
  const preview = previewOf(app);
  const { pen } = preview.state;
  const painted = (old: Note, y: number): Note => {
    if (lane === 'effect') return old.volume ? { ...old, effect: erases ? 0 : pen.effect } : old;
    if (erases) return REST;
    if (lane === 'volume') return old.volume ? { ...old, volume: grid.volumeAt(y) } : old;
    // In the roll a drag holds one pitch. A note that is there keeps its volume, which is drawn apart.
    return { ...pen, volume: old.volume || pen.volume, pitch: grid.pitchAt(grid.isRoll ? from.y : y) };
  };
  editor.begin(erases ? 'Erase notes' : LABELS[lane]);
  const { openEdit } = editor.state;
  let last = from;
  let heard = REST;
  const move = (to: Point): void => {
    // Esc or Undo may have ended the edit with the button still down.
    if (editor.state.openEdit !== openEdit) return;
    const start = grid.stepAt(last.x);
    const end = grid.stepAt(to.x);
    const { y } = last;
    const heightAt = (step: number): number =>
      start === end ? to.y : y + ((to.y - y) * (step - start)) / (end - start);
    editor.attempt(() =>
      updateSteps(editor, Math.min(start, end), Math.max(start, end) + 1, (old, step) => painted(old, heightAt(step))),
    );
    moveFocus(editor, { step: end });
    last = to;
    const note = noteAt(app.editor.state, end);
    if (note.volume === 0 || isSameNote(note, heard)) return;
    heard = note;
    preview.playNote(note);
  };
  move(from);
  const end = (): void => {
    if (editor.state.openEdit !== openEdit) return;
    editor.commit();
    if (!grid.isRoll) preview.playChange();
  };
  return { move, end };
}

/** What a press on the notes' canvas begins, if anything. */
export function beginStroke(
  app: App,
  grid: NoteGrid,
  at: Point,
  { button, shiftKey, altKey }: PointerEvent,
): Stroke | undefined {
  const lane = grid.laneAt(at.y);
  const preview = previewOf(app);
  const { pitch, ...pen } = noteAt(app.editor.state, grid.stepAt(at.x));
  if (button === 1) return undefined;
  if (at.x < GUTTER) {
    if (lane === 'pitch') preview.playNote({ ...preview.state.pen, pitch: grid.pitchAt(at.y) });
    return undefined;
  }
  if (lane === 'ruler' || shiftKey) return selecting(app, grid, at, shiftKey);
  if (altKey) {
    if (pen.volume > 0) preview.store.setState({ pen });
    return undefined;
  }
  const isOnNote = grid.isRoll && lane === 'pitch' && pen.volume > 0 && pitch === grid.pitchAt(at.y);
  return drawing(app, grid, lane, at, button === 2 || isOnNote);
}
