import { noteIndex, noteLength, type Bar } from '../../audio/score';
import { pitchName } from '../../model/notes';
import { MAX_NOTES, MAX_PITCH, MAX_VOLUME, type Note, type Sound } from '../../model/sound';
import { EFFECT_LANE, GUTTER, RULER, type NoteGrid } from './note-grid';
import { EFFECT_PATHS, WAVEFORM_COLOURS, isBlackKey } from './symbols';

export interface NoteScene {
  readonly sound: Sound | undefined;
  /** In the piano roll: the pattern, with the other channels that are heard. */
  readonly bar?: Bar;
  /** Samples a step. */
  readonly stepLength: number;
  readonly cursor: number;
  readonly selection: readonly [number, number] | undefined;
  /** In steps. */
  readonly playhead: number | undefined;
  readonly pointer: { readonly step: number; readonly pitch: number } | undefined;
}

const DEEP = '#101118';
const BACK = '#191b24';
const RAISED = '#242736';
const EDGE = '#3a3e52';
const TEXT = '#e4e6ef';
const QUIET = '#9da3b9';
const ACCENT = '#ffb238';
const STEPS = Array.from({ length: MAX_NOTES }, (_, step) => step);
const EFFECT_SHAPES = EFFECT_PATHS.map((path) => new Path2D(path));

type Context = CanvasRenderingContext2D;

function fill(context: Context, colour: string, alpha: number, ...box: [number, number, number, number]): void {
  context.fillStyle = colour;
  context.globalAlpha = alpha;
  context.fillRect(...box);
  context.globalAlpha = 1;
}

function write(context: Context, colour: string, text: string, x: number, y: number): void {
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

function drawRows(context: Context, grid: NoteGrid, { pointer }: NoteScene): void {
  for (let pitch = 0; pitch <= MAX_PITCH; pitch++) {
    const top = grid.top(pitch);
    const bottom = grid.top(pitch - 1);
    if (grid.isRoll) {
      if (!isBlackKey(pitch)) fill(context, BACK, 1, GUTTER, top, grid.width, bottom - top);
      fill(context, isBlackKey(pitch) ? RAISED : QUIET, 1, GUTTER - 9, top, 8, bottom - top - 1);
    }
    if (pitch === pointer?.pitch) fill(context, TEXT, 0.08, GUTTER, top, grid.width, bottom - top);
    if (pitch % 12 > 0) continue;
    fill(context, EDGE, 0.7, GUTTER, bottom - 1, grid.width, 1);
    write(context, QUIET, pitchName(pitch), 6, bottom - 5);
  }
}

function drawOtherChannels(context: Context, grid: NoteGrid, { bar, stepLength }: NoteScene): void {
  for (const sound of bar?.sounds ?? []) {
    if (!bar || !sound) continue;
    const steps = noteLength(sound) / stepLength;
    for (let nth = 0; nth * steps < MAX_NOTES && nth * noteLength(sound) < bar.length; nth++) {
      const note = sound.notes[noteIndex(sound, nth)];
      if (!note?.volume) continue;
      const left = grid.left(nth * steps);
      const width = Math.max(1, grid.left((nth + 1) * steps) - left - 1);
      fill(context, QUIET, 0.3, left + 1, grid.top(note.pitch) + 1, width, grid.row - 2);
    }
  }
}

/** The notes to draw, each with its opacity: a loop's repeats are paler. */
function shownNotes({ isRoll }: NoteGrid, { sound }: NoteScene): { step: number; note: Note; alpha: number }[] {
  return STEPS.flatMap((step) => {
    const index = sound && isRoll ? noteIndex(sound, step) : step;
    const note = sound?.notes[index];
    return note?.volume ? { step, note, alpha: index === step ? 1 : 0.55 } : [];
  });
}

function drawPitches(context: Context, grid: NoteGrid, scene: NoteScene): void {
  for (const { step, note, alpha } of shownNotes(grid, scene)) {
    const left = grid.left(step) + 1;
    const top = grid.top(note.pitch);
    const colour = WAVEFORM_COLOURS[note.waveform]!;
    const width = grid.left(step + 1) - left;
    // One that is scrolled out of view leaves a mark on that edge.
    if (top + grid.row <= RULER || top >= grid.pitchBottom)
      fill(context, colour, alpha, left, top < RULER ? RULER : grid.pitchBottom - 2, width, 2);
    if (!grid.isRoll) fill(context, colour, 0.22, left, top, width, grid.pitchBottom - top);
    fill(context, colour, alpha, left, top, width, Math.max(3, Math.round(grid.row) - 1));
  }
}

function drawLanes(context: Context, grid: NoteGrid, scene: NoteScene): void {
  const { pitchBottom, volumeTop, height } = grid;
  fill(context, BACK, 1, 0, pitchBottom, grid.width, EFFECT_LANE);
  write(context, QUIET, 'Fx', 6, pitchBottom + EFFECT_LANE / 2);
  write(context, QUIET, 'Vol', 6, (volumeTop + height) / 2);
  for (const { step, note, alpha } of shownNotes(grid, scene)) {
    const left = grid.left(step) + 1;
    const width = grid.left(step + 1) - left;
    const tall = Math.round(((height - volumeTop - 2) * note.volume) / MAX_VOLUME);
    fill(context, WAVEFORM_COLOURS[note.waveform]!, 0.6 * alpha, left, height - tall, width, tall);
    context.save();
    context.translate(left + width / 2 - 5, pitchBottom + 3);
    context.strokeStyle = TEXT;
    context.stroke(EFFECT_SHAPES[note.effect]!);
    context.restore();
  }
}

function drawSpans(
  context: Context,
  grid: NoteGrid,
  { sound, bar, stepLength, selection, cursor, playhead }: NoteScene,
): void {
  const span = (
    colour: string,
    alpha: number,
    [from, to]: readonly [number, number],
    top: number,
    bottom: number,
  ): void => fill(context, colour, alpha, grid.left(from), top, grid.left(to) - grid.left(from), bottom - top);
  const end = bar ? bar.length / stepLength : (sound?.notes.length ?? 0);
  if (end < MAX_NOTES) span(DEEP, 0.6, [end, MAX_NOTES + 1], 0, grid.height);
  if (end < MAX_NOTES) fill(context, QUIET, 0.6, grid.left(end), 0, 1, grid.height);
  if (sound?.loop) span('#7cb4ff', 1, sound.loop, RULER - 3, RULER - 1);
  span(ACCENT, selection ? 0.16 : 0.08, selection ?? [cursor, cursor + 1], 0, grid.height);
  span(ACCENT, 1, [cursor, cursor + 1], 0, 2);
  if (playhead !== undefined && playhead < MAX_NOTES) fill(context, TEXT, 1, grid.left(playhead), 0, 2, grid.height);
}

export function drawNotes(context: Context, grid: NoteGrid, scene: NoteScene): void {
  const { width, height, pitchBottom } = grid;
  context.font = '10px Inter, system-ui, sans-serif';
  context.textBaseline = 'middle';
  fill(context, DEEP, 1, 0, 0, width, height);
  context.save();
  context.beginPath();
  context.rect(0, RULER, width, pitchBottom - RULER);
  context.clip();
  drawRows(context, grid, scene);
  for (const step of STEPS) fill(context, step % 4 ? RAISED : EDGE, 0.7, grid.left(step), 0, 1, height);
  drawOtherChannels(context, grid, scene);
  drawPitches(context, grid, scene);
  context.restore();
  drawLanes(context, grid, scene);
  fill(context, RAISED, 1, 0, 0, width, RULER);
  for (const step of STEPS) if (step % 4 === 0) write(context, QUIET, String(step + 1), grid.left(step) + 3, RULER / 2);
  drawSpans(context, grid, scene);
  if (scene.pointer) write(context, ACCENT, pitchName(scene.pointer.pitch), 6, RULER / 2);
}
