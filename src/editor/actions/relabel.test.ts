import { describe, expect, test } from 'vitest';
import { addSprite } from '../../model/edits/sprites';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { findSprite } from '../../model/lookup';
import { LANGUAGES, type Language, type Project } from '../../model/project';
import { nextRandom } from '../../model/random';
import { findSound } from '../../model/sound';
import { UseIndex } from '../../model/uses';
import { scriptReferences, thingsMeant } from '../../model/uses/script-references';
import { findProblems } from '../../playtest/problems';
import { pixelsOf, projectIn, reopen } from '../../script/testing/run';
import { currentSong, currentSound, moveFocus } from '../sound-focus';
import { TestEditor } from '../testing/test-editor';
import { moveColour, removeColour } from './colours';
import { chooseLevel, deleteLevel, moveLayer, moveLevel, renameLayer, renameLevel } from './levels';
import { transposeSong } from './notes';
import { answerRenameOffer } from './relabel';
import { renameSelected } from './settings';
import { deleteSprite, nameSprite } from './sheet';
import { addBlankSong, removeSong, renameSong, setChannel, setSongSpeed } from './songs';
import { addBlankSound, removeSound, renameSound } from './sounds';
import { changeFlag } from './sprites';

/** Levels Sketch, Two and Three, with the script in the first. */
function editScript(script: string, language: Language = 'typescript', projectScript = '') {
  const project = projectIn(language, script, '@.G\n###', {}, { song: 0 });
  const others = ['Two', 'Three'].map((name) => ({ ...project.levels[0]!, id: name, name, script: '' }));
  return new TestEditor({ ...project, script: projectScript, levels: [...project.levels, ...others] });
}

const idOf = ({ state }: TestEditor, name: string) => findSprite(state.project, name)!.id;
const problemsOf = ({ state }: TestEditor) => findProblems(state.project).map(({ message }) => message);
const reloaded = ({ state }: TestEditor) => new TestEditor(readProject(writeProject(state.project)));

describe.each(LANGUAGES)('in %s, renaming', (language) => {
  const nameGoal = (editor: TestEditor, name: string) => renameSelected(editor.keys('N').click([2, 0]), name);

  test.each<[string, string, (editor: TestEditor) => void]>([
    [
      "spr('coin', 0, 0); print('coin')",
      "spr('penny', 0, 0); print('coin')",
      (e) => nameSprite(e, idOf(e, 'coin'), 'penny'),
    ],
    ["spr('coin', 0, 0)", 'spr("it\'s", 0, 0)', (e) => nameSprite(e, idOf(e, 'coin'), "it's")],
    ['fget(1, "solid")', 'fget(1, "hard")', (e) => changeFlag(e, 0, { name: 'hard' })],
    ['fget(1, "solid")', 'fget(1, 0)', (e) => changeFlag(e, 0, { name: '' })],
    ['mget(0, 0, "ground")', 'mget(0, 0, "Floor")', (e) => renameLayer(e, 1, 'Floor')],
    ['warp("two")', 'warp("Cave")', (e) => renameLevel(e, 'Two', 'Cave')],
    ['sfx("jump"); sfx(0)', 'sfx("hop"); sfx(0)', (e) => renameSound(e, 'hop')],
    ['music("stroll")', 'music("walk")', (e) => renameSong(e, 'walk')],
  ])('turns %s into %s, in one step', async (before, after, rename) => {
    const editor = editScript(before, language);
    const { project } = editor.state;
    rename(editor);
    expect(editor.state.renameOffer?.rewrites).toHaveLength(1);
    answerRenameOffer(editor, 'updateScripts');
    expect([editor.level.script, editor.steps.length, problemsOf(editor)]).toEqual([after, 1, []]);
    expect((await reopen(editor.state.project)).failure).toBeUndefined();
    expect(editor.keys('Ctrl+Z').state.project).toBe(project);
  });

  test('an entity is followed in find, warp and comparisons', () => {
    const script = 'x = find("flag").name == "flag"; warp(1, "flag"); warp(2, "flag")';
    const editor = editScript(script, language);
    nameGoal(editor, 'flag');
    nameGoal(editor, 'pole');
    expect(editor.level.script).toBe('x = find("pole").name == "pole"; warp(1, "pole"); warp(2, "flag")');
  });
});

test('the offer can be declined, which Problems then tells of, or the rename cancelled', () => {
  const editor = editScript('spr("coin", 0, 0)');
  const { project } = editor.state;
  const coin = idOf(editor, 'coin');
  nameSprite(editor, coin, 'penny');
  answerRenameOffer(editor, 'cancel');
  expect(editor.state.project).toBe(project);
  nameSprite(editor, coin, 'penny');
  answerRenameOffer(editor, 'leaveScripts');
  expect([idOf(editor, 'penny'), editor.steps, editor.state.renameOffer]).toEqual([coin, ['Rename sprite'], null]);
  expect(problemsOf(editor)).toEqual(['There is no sprite named "coin".']);
});

test("a layer that the project's script names in every level is not rewritten for one of them", () => {
  const editor = editScript('', 'typescript', 'mget(0, 0, "Ground")');
  renameLayer(editor, 1, 'Floor');
  expect(editor.state.project.script).toBe('mget(0, 0, 1)');
  moveLayer(editor, 1, 0);
  expect([editor.state.project.script, editor.notice]).toEqual([
    'mget(0, 0, 1)',
    'No one name or number now fits all that a script meant. Check Project script, line 1.',
  ]);
});

test('a call of a function that the script has for itself is left alone', () => {
  const editor = editScript('line(1, 2, 3)', 'typescript', 'function line(a, b, c) {}');
  moveColour(editor, 3, 9);
  expect([editor.level.script, editor.notice]).toEqual([
    'line(1, 2, 3)',
    expect.stringContaining('Check Sketch script'),
  ]);
});

test('numbers of levels and layers follow when those move, and a deleted one does not become its neighbour', () => {
  const editor = editScript('warp(2); warp(3); mget(0, 0, 2)');
  moveLevel(editor, 1, 2);
  expect(editor.level.script).toBe('warp(3); warp(2); mget(0, 0, 2)');
  editor.run('layer.add').run('layer.back').run('level.duplicate');
  chooseLevel(editor, 'sketch');
  expect(editor.level.script).toBe('warp(4); warp(3); mget(0, 0, 3)');
  // The copy warps to the same levels as its original.
  expect(editor.state.project.levels[1]!.script).toBe(editor.level.script);
  chooseLevel(editor, 'Three');
  deleteLevel(editor);
  chooseLevel(editor, 'sketch');
  expect(editor.level.script).toBe('warp(3); warp("Three"); mget(0, 0, 3)');
  expect(problemsOf(editor)).toContain('There is no level named "Three".');
});

describe.each(LANGUAGES)('in %s, what a script draws', (language) => {
  const drawing =
    'rectfill(0, 0, 9, 9, 7); circfill(30, 30, 5, 12); print("7", 50, 50, 20); pal(7, 30); pset(99, 9, 7)';
  const script =
    language === 'lua' ? `function _draw() ${drawing} pal() end` : `function _draw() { ${drawing}; pal() }`;
  const picture = async (project: Project) =>
    Array.from(pixelsOf(await reopen(project, '-')), (index) => project.palette[index]).join('');

  test('stays the same when a colour is dragged, or one that it does not use is removed', async () => {
    const editor = editScript(script, language);
    const before = await picture(editor.state.project);
    moveColour(editor, 7, 25);
    expect(editor.notice).toBe('Updated 5 places in the scripts to match.');
    editor.edit('Add', (project) => ({ ...project, palette: [...project.palette, '#123456'] }));
    moveColour(editor, editor.state.project.palette.length - 1, 2);
    removeColour(editor, 2, 1);
    expect((await picture(editor.state.project)) === before).toBe(true);
  });
});

describe('removing a colour', () => {
  const withVariant = (pixels: number[], swaps: [number, number][]) => {
    const art = { group: '', flags: 0, width: pixels.length, height: 1, fps: 8, frames: [Uint8Array.from(pixels)] };
    const project = addSprite(editScript('').state.project, { ...art, name: 'source' });
    const variant = { of: findSprite(project, 'source')!.id, swaps };
    return new TestEditor(addSprite(project, { ...art, name: 'copy', variant }));
  };
  const copyOf = (editor: TestEditor) => findSprite(reloaded(editor).state.project, 'copy')!;

  test("keeps a variant's swap", () => {
    const editor = withVariant([3, 5], [[3, 9]]);
    removeColour(editor, 3, 2);
    expect(copyOf(editor)).toMatchObject({ frames: [Uint8Array.of(8, 4)], variant: { swaps: [[2, 8]] } });
  });

  test('detaches a variant that no swap can keep as it looks', () => {
    const editor = withVariant([3, 2], [[3, 9]]);
    removeColour(editor, 3, 2);
    expect([copyOf(editor).frames, copyOf(editor).variant]).toEqual([[Uint8Array.of(8, 2)], undefined]);
  });
});

describe('deleting', () => {
  test('a sprite that is drawn by number is a use, and its replacement takes its place in scripts', () => {
    const editor = editScript('').run('sprite.add');
    const { spriteId } = editor.state;
    editor.editLevel('Type', (level) => ({
      ...level,
      script: `\nspr(${spriteId}, 0, 0); spr("sprite", 0, 0)\nspr(n, 0, 0)`,
    }));
    const uses = new UseIndex(editor.state.project, 'sprite');
    expect([uses.usersOf(spriteId)[0]!.text, uses.possibleUsers[0]!.text]).toEqual([
      'Sketch script, line 2',
      'Sketch script, line 3',
    ]);
    deleteSprite(editor, idOf(editor, 'coin'));
    expect(editor.level.script).toBe(`\nspr(${idOf(editor, 'coin')}, 0, 0); spr("coin", 0, 0)\nspr(n, 0, 0)`);
  });

  test('the newest sprite, sound and song frees no number, also after a reload', () => {
    const addAll = (editor: TestEditor) => {
      editor.run('sprite.add');
      addBlankSong(editor);
      addBlankSound(editor);
      return [editor.state.spriteId, currentSound(editor.state)!.id, currentSong(editor.state)!.id] as const;
    };
    const editor = editScript('');
    const [sprite, sound, song] = addAll(editor);
    editor.editLevel('Type', (level) => ({ ...level, script: `spr(${sprite}, 0, 0); sfx(${sound}); music(${song})` }));
    deleteSprite(editor, 0);
    removeSound(editor);
    removeSong(editor);
    const reopened = reloaded(editor);
    expect(addAll(reopened)).toEqual([sprite + 1, sound + 1, song + 1]);
    expect(problemsOf(reopened)).toEqual([
      `There is no sprite ${sprite}: it was deleted.`,
      `There is no sound ${sound}: it was deleted.`,
      `There is no song ${song}: it was deleted.`,
    ]);
  });

  test('a sound or a song knows its users, and they all get the replacement', () => {
    const editor = editScript('sfx("jump"); music(0)');
    editor.edit('Title', (project) => ({ ...project, titleSong: 0 }));
    const usersOf = (kind: 'sound' | 'song', id: number) =>
      new UseIndex(editor.state.project, kind).usersOf(id).map(({ text }) => text);
    setChannel(editor, 0);
    const ofSound = usersOf('sound', 0);
    const ofSong = usersOf('song', 0);
    expect(ofSound).toEqual(['The event “The hero jumps”', 'The song stroll', 'Sketch script, line 1']);
    expect(ofSong).toEqual([
      'The first and last screens',
      ...['Sketch', 'Two', 'Three'].map((name) => `The level ${name}`),
      'Sketch script, line 1',
    ]);
    removeSound(editor, 2);
    expect(usersOf('sound', 2)).toEqual(expect.arrayContaining(ofSound));
    addBlankSong(editor);
    moveFocus(editor, { songId: 0 });
    removeSong(editor, 1);
    expect([usersOf('song', 1), editor.level.script]).toEqual([ofSong, 'sfx("coin"); music(1)']);
  });
});

test.each<[string, (editor: TestEditor) => void]>([
  ['Speed', (editor) => setSongSpeed(editor, 6)],
  ['Transpose', (editor) => transposeSong(editor, 1)],
])("a song's %s leaves alone an effect that the song shares, and copies it only once", (_name, change) => {
  const editor = editScript('');
  setChannel(editor, 0);
  const before = editor.state.project;
  change(editor);
  transposeSong(editor, 1);
  const { project } = editor.state;
  const inSong = findSound(project, project.songs[0]!.patterns[0]![0]!)!;
  expect(findSound(project, project.eventSounds.jump!)).toBe(findSound(before, 'jump'));
  expect([inSong.name, project.sounds.length]).toEqual(['jump-2', before.sounds.length + 1]);
  expect(inSong.notes).not.toEqual(findSound(before, 'jump')!.notes);
});

test('through any renames, moves and insertions, a script goes on meaning the same things', () => {
  const script = `spr("coin", 0, 0); fget(1, "solid"); sfx("jump"); music("stroll"); rect(0, 0, 9, 9, 7); pal(3, 12)
    warp(2); warp("three"); mget(0, 0, 1); mget(0, 0, "Foreground")`;
  const editor = editScript(script);
  const meanings = () => {
    const { project } = editor.state;
    return scriptReferences(project)
      .filter(({ owner }) => owner === 'sketch')
      .flatMap((reference) => thingsMeant(project, reference))
      .map(({ kind, id }) => (kind === 'colour' ? project.palette[Number(id)] : id));
  };
  const before = meanings();
  const random = { seed: 1 };
  const below = (count: number) => Math.floor(nextRandom(random) * count);
  const name = () => ['', 'a', 'A', '2', '"\\', "it's", 'solid', 'Two', 'ünï'][below(9)]!;
  const coin = idOf(editor, 'coin');
  const edits = [
    () => nameSprite(editor, coin, name()),
    () => changeFlag(editor, below(2), { name: name() }),
    () => renameSound(editor, name()),
    () => renameSong(editor, name()),
    () => renameLevel(editor, editor.state.project.levels[below(3)]!.id, name()),
    () => renameLayer(editor, below(3), name()),
    () => moveLevel(editor, below(3), below(3)),
    () => moveLayer(editor, below(3), below(3)),
    () => moveColour(editor, below(16), below(16)),
    () => editor.run('layer.add'),
    () => editor.run('level.duplicate'),
  ];
  for (let turn = 0; turn < 200; turn++) {
    edits[below(edits.length)]!();
    chooseLevel(editor, 'sketch');
    expect(meanings(), editor.level.script).toEqual(before);
  }
  expect([before.length, editor.steps.length > 100]).toEqual([12, true]);
});
