import { scoreOfSong, scoreOfSound } from '../../audio/score';
import { wavPieces } from '../../audio/wav';
import { clearNotes, notesAsText, pasteNotes, transposeNotes } from '../../editor/actions/notes';
import {
  addBlankSong,
  currentPattern,
  duplicateSong,
  insertPattern,
  pastePattern,
  removePattern,
} from '../../editor/actions/songs';
import { addBlankSound, changeSound, duplicateSound, applyGeneratedSound } from '../../editor/actions/sounds';
import { rememberCopy } from '../../editor/copies';
import { currentSong, currentSound, moveFocus } from '../../editor/sound-focus';
import { mutateSound, startSound, type Recipe, type SoundStarter } from '../../generate/sound';
import { MAX_NOTES } from '../../model/sound';
import { safeFileName } from '../../model/file-name';
import { download } from '../../storage/files';
import type { App } from '../app/app';
import { writeClipboard } from '../commands/clipboard';
import type { SoundAction } from './action-names';
import { previewOf } from './preview';

/** Copying and deleting take whole patterns while the focus is among them. */
function isArranging(): boolean {
  return Boolean(document.activeElement?.closest('.arrangement'));
}

export function copyPattern(app: App): void {
  copyText(app, JSON.stringify(currentPattern(app.editor.state)));
}

function copyText(app: App, text: string): void {
  rememberCopy(app.editor, text);
  writeClipboard(app, text);
}

function copy(app: App): void {
  if (isArranging()) copyPattern(app);
  else copyText(app, notesAsText(app.editor.state));
}

function transpose(app: App, semitones: number): void {
  transposeNotes(app.editor, semitones, 'all');
  previewOf(app).playChange();
}

export const MAX_SEED = 99_999;

/** The first after the present one that has made nothing yet. */
function nextSeed(app: App): number {
  const { seed, made } = previewOf(app).state;
  let next = (seed % MAX_SEED) + 1;
  while (made.has(next) && next < MAX_SEED) next++;
  return next;
}

function applyRecipe(app: App, starter: SoundStarter | null, seed: number, recipe: Recipe): void {
  const preview = previewOf(app);
  preview.store.setState({ starter, seed, made: new Map(preview.state.made).set(seed, { starter, recipe }) });
  if (starter) applyGeneratedSound(app.editor, `Generate ${starter}`, starter, recipe);
  else changeSound(app.editor, 'Mutate sound', (sound) => ({ ...sound, ...recipe }));
  preview.playChange();
}

export function applyStarter(app: App, starter: SoundStarter, seed = nextSeed(app)): void {
  applyRecipe(app, starter, seed, startSound(starter, seed));
}

export function typeSeed(app: App, seed: number): void {
  const { store, state } = previewOf(app);
  const earlier = state.made.get(seed);
  if (earlier) applyRecipe(app, earlier.starter, seed, earlier.recipe);
  else if (state.starter) applyStarter(app, state.starter, seed);
  else store.setState({ seed });
}

async function saveWav(pieces: Iterable<BlobPart>, name: string): Promise<void> {
  const blobs: Blob[] = [];
  for (const piece of pieces) {
    blobs.push(new Blob([piece]));
    await new Promise((resolve) => setTimeout(resolve));
  }
  download(new Blob(blobs, { type: 'audio/wav' }), safeFileName(name, '.wav'));
}

/** What the sound pane does for the page's commands. */
export const SOUND_ACTIONS: Readonly<Record<SoundAction, (app: App, text?: string) => void>> = {
  play: (app) => previewOf(app).toggle(),
  addSound: ({ editor }) => addBlankSound(editor),
  addSong: ({ editor }) => addBlankSong(editor),
  up: (app) => transpose(app, 1),
  down: (app) => transpose(app, -1),
  octaveUp: (app) => transpose(app, 12),
  octaveDown: (app) => transpose(app, -12),
  mutate(app) {
    const sound = currentSound(app.editor.state);
    const seed = nextSeed(app);
    if (sound) applyRecipe(app, null, seed, mutateSound(sound, seed));
  },
  exportWav({ editor: { state } }) {
    const sound = currentSound(state);
    const song = currentSong(state);
    const isMusic = state.soundFocus.tab === 'music';
    if (!isMusic && sound) void saveWav(wavPieces(scoreOfSound(sound)), sound.name);
    if (isMusic && song) void saveWav(wavPieces(scoreOfSong(state.project, song)), song.name);
  },
  copy,
  cut(app) {
    copy(app);
    if (isArranging()) removePattern(app.editor);
    else clearNotes(app.editor, 'Cut notes', 'all');
  },
  paste(app, text = '') {
    if (app.editor.state.soundFocus.tab === 'events') return;
    if (/^\s*\[/.test(text) && app.editor.state.soundFocus.tab === 'music') return pastePattern(app.editor, text);
    pasteNotes(app.editor, text);
    previewOf(app).playChange();
  },
  duplicate({ editor }) {
    if (isArranging()) insertPattern(editor, 'Duplicate pattern', currentPattern(editor.state));
    else (editor.state.soundFocus.tab === 'music' ? duplicateSong : duplicateSound)(editor);
  },
  delete({ editor }) {
    if (isArranging()) removePattern(editor);
    else clearNotes(editor, 'Delete notes', 'cursor');
  },
  selectAll({ editor }) {
    moveFocus(editor, { anchor: (currentSound(editor.state)?.notes.length ?? MAX_NOTES) - 1, step: 0 });
  },
  cancel(app) {
    if (app.editor.state.openEdit) return app.editor.cancel();
    previewOf(app).stop();
    moveFocus(app.editor, {});
  },
};

export function openSound(app: App, soundId: number): void {
  moveFocus(app.editor, { tab: 'effects', soundId, step: 0 });
  previewOf(app).store.setState({ starter: null });
  previewOf(app).stop();
  previewOf(app).playChange();
}

export function openSong(app: App, songId: number): void {
  moveFocus(app.editor, { tab: 'music', songId, pattern: 0, step: 0 });
  previewOf(app).playFromChosenPattern();
}
