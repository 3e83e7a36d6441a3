import { describe, expect, test } from 'vitest';
import { singleLevel } from '../../formats/export/single-level';
import { SOUND_STARTERS, mutateSound, startSound, type SoundStarter } from '../../generate/sound';
import { addSoundsFrom } from '../../model/edits/sounds';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { formatNotes, parseNotes } from '../../model/notes';
import type { Project } from '../../model/project';
import { nextRandom } from '../../model/random';
import { smallProject } from '../../model/testing/small-project';
import { findProblems } from '../../playtest/problems';
import { Editor } from '../editor';
import { currentSong, currentSound, moveFocus } from '../sound-focus';
import type { SoundFocus } from '../state';
import * as notes from './notes';
import { answerRenameOffer } from './relabel';
import * as songs from './songs';
import * as sounds from './sounds';

const small = smallProject();
const PROJECT: Project = {
  ...small,
  levels: small.levels.map((level) => ({ ...level, song: 0 })),
  sounds: [
    { id: 0, name: 'tune', speed: 8, notes: parseNotes('C4:350 E4:350 . G4:355') },
    { id: 1, name: 'beat', speed: 16, loop: [0, 2], notes: parseNotes('C3:073 A5:645') },
    { id: 2, name: 'spare', speed: 8, notes: parseNotes('D#7:050') },
  ],
  songs: [
    {
      id: 0,
      name: 'theme',
      loop: 1,
      patterns: [
        [0, 1, null, null],
        [0, null, null, null],
      ],
    },
  ],
  eventSounds: { jump: 0 },
  titleSong: 0,
};

function open(focus: Partial<SoundFocus> = {}) {
  const editor = new Editor(PROJECT);
  editor.set({ pane: 'sound' });
  moveFocus(editor, focus);
  return editor;
}
const text = ({ state }: Editor) => formatNotes(currentSound(state)!.notes);
const [A4] = parseNotes('A4:070');

test('typing moves on and lengthens the sound, and undo goes back to it from another', () => {
  const editor = open({ step: 5 });
  notes.typeNote(editor, A4!);
  expect([text(editor), editor.state.soundFocus.step]).toEqual(['C4:350 E4:350 . G4:355 . A4:070', 6]);
  moveFocus(editor, { soundId: 2 });
  editor.undo();
  expect([editor.state.project, currentSound(editor.state)!.name]).toEqual([PROJECT, 'tune']);
});

test("a loop's repeats in the piano roll are the notes that they repeat, and are transposed once", () => {
  const editor = open({ tab: 'music', channel: 1, step: 9 });
  notes.typeNote(editor, A4!);
  notes.transposeNotes(editor, 1, 'all');
  expect(text(editor)).toBe('C#3:073 A#4:070');
});

test('a note in an empty channel makes a sound like its neighbours, in one step', () => {
  const editor = open({ tab: 'music', channel: 3 });
  notes.clearNotes(editor, 'Delete', 'all');
  notes.typeNote(editor, A4!);
  expect([text(editor), currentSound(editor.state)!.speed, editor.state.history.index]).toEqual(['A4:070 . . .', 8, 1]);
});

test('transposing out of range is refused whole, and a song keeps its drums', () => {
  const editor = open({ soundId: 2 });
  notes.transposeNotes(editor, 1, 'all');
  expect([editor.state.project, editor.state.notice?.text]).toEqual([
    PROJECT,
    'D#7 would leave the range from C2 to D#7.',
  ]);
  notes.transposeSong(editor, 2);
  songs.setSongSpeed(editor, 5);
  expect(editor.state.project.sounds.map((sound) => `${sound.speed} ${formatNotes(sound.notes)}`)).toEqual([
    // An event uses the tune too, so the song gets a copy.
    '8 C4:350 E4:350 . G4:355',
    '10 C3:073 A5:645',
    '8 D#7:050',
    '5 D4:350 F#4:350 . A4:355',
  ]);
});

test('a paste tells of what did not fit, and refuses what is no notes', () => {
  const editor = open({ step: 1, anchor: 3 });
  const copy = notes.notesAsText(editor.state);
  moveFocus(editor, { step: 30 });
  notes.pasteNotes(editor, `${copy}\r\n`);
  expect(text(editor)).toMatch(/ (\. ){26}E4:350$/);
  expect(editor.state.notice?.text).toContain('the last 1 did not fit');
  expect(() => notes.pasteNotes(editor, 'hello')).toThrow('no notes');
  expect(() => songs.pastePattern(editor, '[0, 9, null, null]')).toThrow('sound 9');
});

test('the loop stays with its pattern as others come, go and move', () => {
  const editor = open({ tab: 'music' });
  const looped = () => currentSong(editor.state)!.patterns[currentSong(editor.state)!.loop!];
  const wanted = looped();
  songs.insertPattern(editor, 'Add', songs.EMPTY_PATTERN);
  expect(looped()).toBe(wanted);
  songs.movePattern(editor, 2, 1);
  expect(looped()).toBe(wanted);
  moveFocus(editor, { pattern: 0 });
  songs.removePattern(editor);
  expect(looped()).toBe(wanted);
});

test("a script's name that a rename leaves behind is a problem", () => {
  const editor = open();
  editor.edit('Script', (project) => ({ ...project, script: '// sfx("old")\nsfx("tune"); music(\'theme\')' }));
  const said = () => findProblems(editor.state.project).filter(({ script }) => script);
  expect(said()).toEqual([]);
  for (const name of ['beat', ' 7', '', 'air']) sounds.renameSound(editor, name);
  answerRenameOffer(editor, 'leaveScripts');
  expect(editor.state.history.index).toBe(2);
  expect(said()).toMatchObject([{ message: 'There is no sound named "tune".', script: 'project', line: 2 }]);
});

test('whatever is done, the file opens again, and undo leads back', () => {
  const editor = open();
  const random = { seed: 1 };
  const below = (count: number) => Math.floor(nextRandom(random) * count);
  const actions: ((editor: Editor) => void)[] = [
    ...[
      sounds.addBlankSound,
      sounds.duplicateSound,
      sounds.removeSound,
      notes.reverseSound,
      songs.addBlankSong,
      songs.duplicateSong,
    ],
    ...[songs.removeSong, songs.removePattern, songs.toggleSongLoop],
    () => songs.insertPattern(editor, 'Add', songs.currentPattern(editor.state)),
    () => songs.movePattern(editor, 0, below(4)),
    () => songs.setSongSpeed(editor, 1 + below(255)),
    () => notes.typeNote(editor, A4!),
    () => notes.transposeNotes(editor, below(25) - 12, 'all'),
    () => notes.pasteNotes(editor, notes.notesAsText(editor.state)),
    () => sounds.changeSound(editor, 'Loop', (sound) => sounds.withLoop(sound, [below(32), 32])),
    () => sounds.changeSound(editor, 'Length', (sound) => sounds.withLength(sound, 1 + below(32))),
    () => sounds.applyGeneratedSound(editor, 'Start', 'hit', startSound('hit', below(99))),
  ];
  for (let turn = 0; turn < 150; turn++) {
    const tab = below(2) ? 'music' : 'effects';
    moveFocus(editor, {
      tab,
      soundId: below(5),
      songId: below(3),
      pattern: below(4),
      channel: below(4),
      step: below(32),
      anchor: below(2) ? null : below(32),
    });
    editor.attempt(() => actions[below(actions.length)]!(editor));
    const file = writeProject(editor.state.project);
    expect(writeProject(readProject(file))).toBe(file);
  }
  expect(editor.state.history.index).toBeGreaterThan(75);
  editor.goToStep(0);
  expect(editor.state.project).toBe(PROJECT);
});

test.each(Object.keys(SOUND_STARTERS) as SoundStarter[])(
  'each seed gives its own %s, which mutates within range',
  (kind) => {
    const all = Array.from({ length: 40 }, (_, seed) => startSound(kind, seed));
    expect(startSound(kind, 7)).toEqual(all[7]);
    expect(new Set(all.map((recipe) => JSON.stringify(recipe))).size).toBeGreaterThan(35);
    for (const [seed, recipe] of all.entries()) {
      const mutated = mutateSound(recipe, seed);
      expect(mutated).not.toEqual(recipe);
      for (const { notes: made } of [recipe, mutated]) expect(parseNotes(formatNotes(made))).toEqual(made);
    }
  },
);

describe('between projects', () => {
  test('only what can be played goes along', () => {
    const soundsWith = (script: string) =>
      singleLevel({ ...PROJECT, script }, PROJECT.levels[0]!).project.sounds.map(({ name }) => name);
    expect(soundsWith('// sfx(2)')).toEqual(['tune', 'beat']);
    expect([soundsWith('sfx(2)'), soundsWith('sfx(1 + 1)')].map(({ length }) => length)).toEqual([3, 3]);
  });

  test('sounds that are added get free ids and names, and are not added twice', () => {
    const own = { ...small, sounds: [{ id: 0, name: 'tune', speed: 1, notes: [A4!] }] };
    const { project } = addSoundsFrom(own, PROJECT);
    const [first, second] = project.songs[0]!.patterns[0]!.map(
      (id) => project.sounds.find((sound) => sound.id === id)?.name,
    );
    expect([first, second]).toEqual(['tune-2', 'beat']);
    expect(addSoundsFrom(project, PROJECT).project).toBe(project);
    // A script may know them by number.
    expect(project.sounds.filter(({ name }) => name !== 'tune-2').map(({ id }) => id)).toEqual([0, 1, 2]);
  });
});
