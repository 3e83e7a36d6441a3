import { useEffect, useRef, type ReactNode } from 'react';
import { noteIndex, noteLength, scoreOfSong } from '../../audio/score';
import { currentSong, currentSound, describeCursorNote, patternIndex, selectedSteps } from '../../editor/sound-focus';
import type { Point } from '../../model/geometry';
import { MAX_NOTES, type Note } from '../../model/sound';
import type { App } from '../app/app';
import { useApp, useEditor } from '../app/context';
import { keepDrawn } from '../canvas/live-canvas';
import { onEvents } from '../canvas/redraw-sources';
import { previewOf, isAudible } from './preview';
import { drawNotes, type NoteScene } from './draw-notes';
import { beginStroke, type Stroke } from './note-gestures';
import { NoteGrid } from './note-grid';

function sceneOf(app: App, isRoll: boolean): Omit<NoteScene, 'pointer'> {
  const { state } = app.editor;
  const preview = previewOf(app);
  const { place } = preview;
  const sound = currentSound(state);
  const song = currentSong(state);
  const shared = { sound, cursor: state.soundFocus.step, selection: selectedSteps(state) };
  if (!isRoll || !song) {
    const { playing } = preview.state;
    const stepLength = sound ? noteLength(sound) : 1;
    const steps =
      playing?.kind === 'sound' && playing.id === sound?.id && place !== undefined ? place / stepLength : undefined;
    return { ...shared, stepLength, playhead: sound && steps && noteIndex(sound, Math.floor(steps)) + (steps % 1) };
  }
  const bar = scoreOfSong(state.project, song).bars[patternIndex(state)]!;
  const pace = sound ?? bar.sounds.find((other) => other && !other.loop);
  const stepLength = pace ? noteLength(pace) : bar.length / MAX_NOTES;
  const others = bar.sounds.filter(
    (_, channel) => channel !== state.soundFocus.channel && isAudible(preview.state, channel),
  );
  const playhead = preview.heardPattern === patternIndex(state) ? (place! - bar.start) / stepLength : undefined;
  return { ...shared, bar: { ...bar, sounds: others }, stepLength, playhead };
}

/** The roll scrolls to a newly chosen sound, and to a note that the keyboard has made or moved. */
function followNotes({ editor }: App, grid: NoteGrid): { reveal: () => void; stop: () => void } {
  const reveal = (before: readonly Note[] = []): void => {
    const notes = currentSound(editor.state)?.notes ?? [];
    grid.reveal(notes.filter((note, index) => note.volume && note !== before[index]).map(({ pitch }) => pitch));
  };
  const stop = editor.store.subscribe((state, before) => {
    if (state.openEdit?.label.match(/^(Draw|Erase)/)) return;
    if (currentSound(state) !== currentSound(before)) reveal(currentSound(before)?.notes);
  });
  return { reveal: () => reveal(), stop };
}

function connect(app: App, canvas: HTMLCanvasElement, grid: NoteGrid): () => void {
  const preview = previewOf(app);
  const listening = new AbortController();
  const { signal } = listening;
  const following = followNotes(app, grid);
  let pointer: NoteScene['pointer'];
  let stroke: Stroke | undefined;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const onPress = (event: PointerEvent): void => {
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
    stroke ??= beginStroke(app, grid, pointOf(event), event);
  };
  const onMove = (event: PointerEvent): void => {
    const { x, y } = pointOf(event);
    pointer = grid.laneAt(y) === 'pitch' ? { step: grid.stepAt(x), pitch: grid.pitchAt(y) } : undefined;
    stroke?.move({ x, y });
  };
  const onRelease = (): void => {
    stroke?.end();
    stroke = undefined;
  };
  canvas.addEventListener('pointerdown', onPress, { signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  for (const type of ['pointerup', 'pointercancel']) canvas.addEventListener(type, onRelease, { signal });
  canvas.addEventListener('pointerleave', () => (pointer = undefined), { signal });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  canvas.addEventListener('wheel', ({ deltaY }) => grid.scrollBy(deltaY / 3), { signal, passive: true });
  const stopDrawing = keepDrawn(canvas, {
    sources: [app.editor.store, preview.store, onEvents(canvas, 'pointermove', 'pointerleave', 'wheel')],
    redrawAfter: () => (preview.state.playing ? 0 : undefined),
    onResize(width, height, ratio) {
      grid.width = width / ratio;
      grid.height = height / ratio;
      following.reveal();
    },
    draw(context) {
      context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      drawNotes(context, grid, { ...sceneOf(app, grid.isRoll), pointer });
      canvas.dataset.grid = [grid.left(0), grid.column, grid.pitchBottom + grid.lowest * grid.row, grid.row].join(' ');
    },
  });
  return () => {
    onRelease();
    listening.abort();
    following.stop();
    stopDrawing();
  };
}

/** Tells a screen reader the note at the cursor, which the status bar shows. */
function SpokenNote(): ReactNode {
  return (
    <p className="spoken" aria-live="polite">
      {useEditor(describeCursorNote)}
    </p>
  );
}

export function NoteCanvas({ isRoll }: { isRoll: boolean }): ReactNode {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => connect(app, canvas.current!, new NoteGrid(isRoll)), [app, isRoll]);
  return (
    <div className="stage notes">
      <canvas ref={canvas} tabIndex={0} role="application" aria-label={isRoll ? 'Piano roll' : 'Notes of the sound'} />
      <SpokenNote />
    </div>
  );
}
