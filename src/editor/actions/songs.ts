import { moveItem, withChanges, withOverride } from '../../model/edits/lists';
import { addSong, addSound, deleteSong, updateSong, updateSound, withSoundReplaced } from '../../model/edits/sounds';
import { nextNumber } from '../../model/numbering';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { CHANNELS, MAX_NOTES, MAX_SPEED, findSound, type Pattern, type Song, type Sound } from '../../model/sound';
import { UseIndex } from '../../model/uses';
import { counted } from '../../model/wording';
import type { Editor } from '../editor';
import { currentSong, currentSound, withSoundFocus, patternIndex } from '../sound-focus';
import type { EditorState } from '../state';
import { rename, renumber } from './relabel';
import { renamed, rests } from './sounds';

export const EMPTY_PATTERN: Pattern = new Array<null>(CHANNELS).fill(null);
const NEW_SONG_SPEED = 16;

function changeSong(
  editor: Editor,
  label: string,
  change: (song: Song, index: number) => Song,
  pattern?: number,
): void {
  const { state } = editor;
  const song = currentSong(state);
  const view = pattern === undefined ? {} : withSoundFocus(state, { pattern });
  if (song)
    editor.edit(label, (project) => updateSong(project, song.id, (old) => change(old, patternIndex(state))), view);
}

export function addBlankSong(editor: Editor): void {
  editor.inOneStep('Add song', () => {
    const id = nextNumber(editor.state.project, 'songs');
    const view = withSoundFocus(editor.state, { tab: 'music', songId: id, pattern: 0, channel: 0, step: 0 });
    editor.update((project) => addSong(project, { id, name: 'song', loop: 0, patterns: [EMPTY_PATTERN] }), view);
  });
}

/** Adds a sound under a new number, which the song then plays in place of the sound with its `id`. */
function withCopyInSong(project: Project, songId: number, { id, ...sound }: Sound): Project {
  const withCopy = addSound(project, sound);
  return updateSong(withCopy, songId, (song) => withSoundReplaced(song, id, withCopy.sounds.at(-1)!.id));
}

/** The copy has sounds of its own, so that work on it leaves the original alone. */
export function duplicateSong(editor: Editor): void {
  const song = currentSong(editor.state);
  if (!song) return;
  editor.inOneStep('Duplicate song', () => {
    const songId = nextNumber(editor.state.project, 'songs');
    const duplicate = (project: Project): Project =>
      soundsOf(project, song).reduce(
        (result, sound) => withCopyInSong(result, songId, sound),
        addSong(project, { ...song, id: songId }),
      );
    editor.update(duplicate, withSoundFocus(editor.state, { songId }));
  });
}

/** Changes every sound of the open song. One that an event, a script or another song uses too is copied first. */
export function changeSongSounds(editor: Editor, label: string, change: (sound: Sound) => Sound): void {
  const song = currentSong(editor.state);
  if (!song) return;
  const soundCount = editor.state.project.sounds.length;
  editor.edit(label, (project) => {
    const uses = new UseIndex(project, 'sound');
    return soundsOf(project, song).reduce((result, sound) => {
      const changed = change(sound);
      if (changed === sound) return result;
      const isShared = uses.usersOf(sound.id).some((user) => user.song !== song.id);
      return isShared ? withCopyInSong(result, song.id, changed) : updateSound(result, sound.id, () => changed);
    }, project);
  });
  const copies = editor.state.project.sounds.length - soundCount;
  if (copies > 0) editor.notify(`The song now has its own copy of ${counted(copies, 'sound')} that it shared.`);
}

export function soundsOf(project: Project, { patterns }: Song): Sound[] {
  const ids = new Set(patterns.flat());
  return project.sounds.filter(({ id }) => ids.has(id));
}

/** Whatever used it gets the replacement, scripts too, or falls silent. */
export function removeSong(editor: Editor, replacement?: number): void {
  const song = currentSong(editor.state);
  if (!song) return;
  renumber(editor, {
    label: 'Delete song',
    kind: 'song',
    change: (project) => deleteSong(project, song.id, replacement),
    newIds: ({ id }) => (id === song.id ? replacement : undefined),
    view: withSoundFocus(editor.state, { pattern: 0 }),
  });
}

export function renameSong(editor: Editor, name: string): void {
  const song = currentSong(editor.state);
  if (!song) return;
  rename(editor, 'song', (project) => updateSong(project, song.id, (old) => renamed(old, project.songs, 'song', name)));
}

/** A song's speed is that of its quickest sound. */
export function songSpeed(project: Project, song: Song): number | undefined {
  const speeds = soundsOf(project, song).map(({ speed }) => speed);
  return speeds.length > 0 ? Math.min(...speeds) : undefined;
}

/** Slower sounds keep their proportion to the quickest, as nearly as whole numbers allow. */
export function setSongSpeed(editor: Editor, speed: number): void {
  const song = currentSong(editor.state);
  if (!song) return;
  const oldSpeed = songSpeed(editor.state.project, song) ?? speed;
  changeSongSounds(editor, 'Change speed', (sound) =>
    withChanges(sound, { speed: Math.min(MAX_SPEED, Math.round((sound.speed * speed) / oldSpeed)) }),
  );
}

/** Inserts a pattern after the chosen one. */
export function insertPattern(editor: Editor, label: string, pattern: Pattern): void {
  const insert = (song: Song, index: number): Song => ({
    ...withOverride(song, 'loop', song.loop !== undefined && song.loop > index ? song.loop + 1 : song.loop),
    patterns: song.patterns.toSpliced(index + 1, 0, pattern),
  });
  changeSong(editor, label, insert, patternIndex(editor.state) + 1);
}

export function currentPattern(state: EditorState): Pattern {
  return currentSong(state)?.patterns[patternIndex(state)] ?? EMPTY_PATTERN;
}

/** Removes the chosen pattern. A song's only pattern is emptied instead. */
export function removePattern(editor: Editor): void {
  changeSong(editor, 'Delete pattern', (song, index) => {
    const patterns = song.patterns.length > 1 ? song.patterns.toSpliced(index, 1) : [EMPTY_PATTERN];
    const loop = song.loop && Math.min(song.loop > index ? song.loop - 1 : song.loop, patterns.length - 1);
    return { ...withOverride(song, 'loop', loop), patterns };
  });
}

/** The start of the loop moves with its pattern. A loop of the whole song stays one. */
export function movePattern(editor: Editor, from: number, to: number): void {
  const move = (song: Song): Song => {
    const loop = song.loop && moveItem([...song.patterns.keys()], from, to).indexOf(song.loop);
    return withChanges(withOverride(song, 'loop', loop), { patterns: moveItem(song.patterns, from, to) });
  };
  changeSong(editor, 'Move pattern', move, to);
}

/** Makes the song go back to the chosen pattern or, if it does already, end. */
export function toggleSongLoop(editor: Editor): void {
  changeSong(editor, "Change the song's loop", (song, index) =>
    withOverride(song, 'loop', song.loop === index ? undefined : index),
  );
}

function withChannel(project: Project, state: EditorState, id: number | null): Project {
  const index = patternIndex(state);
  const { channel } = state.soundFocus;
  return updateSong(project, currentSong(state)!.id, (song) => {
    const pattern = song.patterns[index]!;
    return pattern[channel] === id ? song : { ...song, patterns: song.patterns.with(index, pattern.with(channel, id)) };
  });
}

export function setChannel(editor: Editor, id: number | null): void {
  editor.edit("Change a channel's sound", (project) => withChannel(project, editor.state, id));
}

/** Gives the chosen channel a sound that nothing else uses: a copy of what it has, or rests as long as its neighbours. */
export function withOwnSound(project: Project, state: EditorState): Project {
  const song = currentSong(state)!;
  const neighbours = [...currentPattern(state), ...song.patterns.flat()].flatMap(
    (id) => findSound(project, id ?? -1) ?? [],
  );
  const { speed, notes } = neighbours.find(({ loop }) => !loop) ?? {
    speed: neighbours[0]?.speed,
    notes: rests(MAX_NOTES),
  };
  const blank = { name: `${song.name}-part-1`, speed: speed ?? NEW_SONG_SPEED, notes: rests(notes.length) };
  const id = nextNumber(project, 'sounds');
  return withChannel(addSound(project, { ...(currentSound(state) ?? blank), id }), state, id);
}

/** Takes a pattern as the file spells it. */
export function pastePattern(editor: Editor, text: string): void {
  const pattern = (text.match(/null|\d+/g) ?? []).map((word) => (word === 'null' ? null : Number(word)));
  if (pattern.length !== CHANNELS) throw new Refusal('The clipboard holds no pattern.');
  const missing = pattern.find((id) => id !== null && !findSound(editor.state.project, id));
  if (missing !== undefined) throw new Refusal(`The pattern uses sound ${missing}, which this project does not have.`);
  insertPattern(editor, 'Paste pattern', pattern);
}
