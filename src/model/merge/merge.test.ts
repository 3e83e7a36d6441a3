import { describe, expect, test } from 'vitest';
import { openConflicts } from '../conflicts';
import { compareProjects, describeChange } from '../diff';
import { addEntities, removeEntities, updateEntities } from '../edits/entities';
import { editCells, updateLevel } from '../edits/levels';
import { moveItem } from '../edits/lists';
import { addColours, moveColour, removeColour, setColour } from '../edits/palette';
import { removeSprite } from '../edits/sheet';
import { addSound } from '../edits/sounds';
import { addSprite, renameSprite, updateSprites } from '../edits/sprites';
import { spliceLevel } from '../edits/structure';
import { readProject } from '../file/read';
import { writeProject } from '../file/write';
import { getCell } from '../grid';
import { findSprite } from '../lookup';
import { parseNotes } from '../notes';
import type { Level, Placement, Project } from '../project';
import { nextRandom } from '../random';
import { painted, smallProject } from '../testing/small-project';
import { mergeVersions } from '.';
import { describeConflict } from './describe-conflict';
import { mergeGitMarks } from './git-marks';
import { resolveAll } from './resolve';

type Edit = (project: Project) => Project;

const saved = (project: Project) => readProject(writeProject(project));
const all =
  (...edits: Edit[]): Edit =>
  (project) =>
    edits.reduce((result, edit) => edit(result), project);
const set =
  (values: object): Edit =>
  (project) => ({ ...project, ...values });
const paint =
  (x: number, y: number, cell: number): Edit =>
  (project) =>
    painted(project, 'one', x, y, cell);
const inOne =
  (change: (level: Level, project: Project) => Level): Edit =>
  (project) =>
    updateLevel(project, 'one', (level) => change(level, project));
const splice = (at: number, count: number) =>
  inOne((level, project) => spliceLevel(project, level, { axis: 'x', at, count }, []));
const walker = (changes: Partial<Placement>) =>
  inOne((level) => updateEntities(level, new Set(['w']), (old) => ({ ...old, ...changes })));
const draw =
  (...pixels: number[]): Edit =>
  (project) =>
    updateSprites(project, [1], () => ({ frames: [Uint8Array.from(pixels)] }));
const newSprite =
  (colour: number, uid?: string): Edit =>
  (project) =>
    addSprite(project, { ...project.sprites[0]!, name: 'sprite', uid, frames: [new Uint8Array(4).fill(colour)] });
const cellAt = (project: Project, x: number, y: number) => getCell(project.levels[0]!.layers[1]!.cells, x, y);
const lookAt = (project: Project, x: number, y: number) =>
  project.palette[findSprite(project, cellAt(project, x, y))!.frames[0]![1]!];
const conflictsOf = (project: Project) => openConflicts(project).map((open) => describeConflict(project, open).text);

const floor = Array.from({ length: 20 }, (_, x) => paint(x, 14, 1 + Number(x % 3 === 0 || x === 8)));
const BASE = saved(
  all(
    ...floor,
    (project) => addColours(project, ['#ff0000', '#00ff00']),
    (project) => addSound(project, { name: 'hum', speed: 16, notes: parseNotes('A4:350 A4:350 A4:350') }),
    inOne((level) => addEntities(level, [{ id: 'w', type: 'walker', x: 240, y: 208, name: '', fields: {} }])),
    set({ script: 'let a = 1;\nlet b = 2;\nlet c = 3;' }),
  )(smallProject()),
);

const merge = (mine: Edit, theirs: Edit, base = BASE) =>
  saved(mergeVersions(base, saved(mine(base)), saved(theirs(base))));
const lastSound =
  (notes: string): Edit =>
  (project) => ({ ...project, sounds: [{ ...project.sounds[0]!, notes: parseNotes(notes) }] });

test.each<[string, Edit, Edit, Edit?]>([
  ['two cells of one row', paint(3, 5, 1), paint(15, 5, 2)],
  ["an entity's place and its field", walker({ x: 32 }), walker({ fields: { speed: 50 } })],
  ['two pixels of one sprite', draw(2, 1, 1, 0), draw(0, 1, 1, 3), draw(2, 1, 1, 3)],
  [
    'two notes of one sound',
    lastSound('C4:350 A4:350 A4:350'),
    lastSound('A4:350 A4:350 D4:350'),
    lastSound('C4:350 A4:350 D4:350'),
  ],
  ['unknown keys', set({ notes: { a: 1 } }), set({ notes: { b: 2 } }), set({ notes: { a: 1, b: 2 } })],
  ['abilities', set({ abilities: ['dash'] }), set({ abilities: ['airJump'] }), set({ abilities: ['airJump', 'dash'] })],
  [
    'neighbouring lines of a script',
    set({ script: 'let a = 9;\nlet b = 2;\nlet c = 3;' }),
    set({ script: 'let a = 1;\nlet b = 9;\nlet c = 3;' }),
    set({ script: 'let a = 9;\nlet b = 9;\nlet c = 3;' }),
  ],
  ['paint, and columns inserted before it', paint(12, 5, 1), splice(7, 3)],
  ['a moved entity, and columns removed before it', walker({ x: 256 }), splice(7, -2)],
  ['a colour in use, and a move of it', draw(2, 2, 2, 2), (project) => moveColour(project, 2, 3)],
  ['a colour in use, and an edit of it', draw(2, 2, 2, 2), (project) => setColour(project, 2, '#aa0000')],
])('%s merge', (_, mine, theirs, expected = all(mine, theirs)) => {
  expect(writeProject(merge(mine, theirs))).toBe(writeProject(expected(BASE)));
  expect(writeProject(merge(theirs, mine))).toBe(writeProject(expected(BASE)));
});

test('a level that was widened and half repainted has one seam', () => {
  const random = { seed: 1 };
  const scribble = (from: number) =>
    inOne((level) =>
      editCells(level, 1, (cells) => {
        for (let x = from; x < level.width; x++)
          for (let y = 0; y < 14; y++) cells.set(x, y, Math.floor(nextRandom(random) * 3));
      }),
    );
  const base = all(splice(20, 300), scribble(0))(BASE);
  const [change] = compareProjects(base, all(splice(30, 3), scribble(150))(base)).changes;
  expect(change!.phrases.filter((phrase) => phrase.includes('column'))).toEqual(['3 columns inserted at column 30']);
});

describe('what both sides added', () => {
  test.each([
    ['with identities', 'aaa', 'bbb'],
    ['under version 1', undefined, undefined],
  ])('sprites %s get numbers and names of their own, in cells and scripts too', (_, myUid, theirUid) => {
    const script =
      (owner: number): Edit =>
      (project) => ({
        ...project,
        levels: project.levels.with(owner, {
          ...project.levels[owner]!,
          script: 'spr(3, 0, 0);\nspr("sprite", 0, 0);',
        }),
      });
    const mine = all(newSprite(2, myUid), paint(1, 1, 3), script(0));
    const theirs = all(newSprite(3, theirUid), paint(2, 2, 3), script(1));
    const merged = merge(mine, theirs);
    expect([conflictsOf(merged), lookAt(merged, 1, 1), lookAt(merged, 2, 2)]).toEqual([[], '#ff0000', '#00ff00']);
    const scriptFor = (id: number) => `spr(${id}, 0, 0);\nspr("${findSprite(merged, id)!.name}", 0, 0);`;
    expect(merged.levels.map((level) => level.script)).toEqual(
      [cellAt(merged, 1, 1), cellAt(merged, 2, 2)].map(scriptFor),
    );

    // Each goes on from their own copy, and then merges the result of the first merge.
    for (const [side, colour] of [
      [mine, '#ff0000'],
      [theirs, '#00ff00'],
    ] as const) {
      const again = merge(paint(9, 9, 3), () => merged, saved(side(BASE)));
      expect([conflictsOf(again), again.sprites.length, lookAt(again, 9, 9)]).toEqual([[], 4, colour]);
    }
  });

  test('sounds are renumbered in events and scripts', () => {
    const add =
      (name: string, event: string): Edit =>
      (project) => ({
        ...addSound(project, { name, uid: name, speed: 9, notes: parseNotes('C4:350') }),
        eventSounds: { [event]: 1 },
      });
    const merged = merge(add('a', 'jump'), all(add('b', 'coin'), set({ script: `${BASE.script}\nsfx(1);` })));
    expect([merged.eventSounds, merged.script.split('\n').at(-1)]).toEqual([{ jump: 1, coin: 2 }, 'sfx(2);']);
  });

  test('too many colours together leave both whole games to choose from', () => {
    const fill =
      (digit: number): Edit =>
      (project) =>
        addColours(
          project,
          Array.from({ length: 200 }, (_, index) => `#${digit}${10_000 + index}`),
        );
    const merged = merge(fill(1), fill(2));
    expect(conflictsOf(merged)).toEqual(['The two sides do not fit into one game.']);
    expect(writeProject(resolveAll(merged, 'theirs'))).toBe(writeProject(fill(2)(BASE)));
  });
});

test('a line that one side added follows what the other renamed or moved', () => {
  const mine = all((project) => renameSprite(project, 1, 'rock'), set({ levels: BASE.levels.toReversed() }));
  const merged = merge(mine, set({ script: `${BASE.script}\nspr("tile 1", 0, 0); warp(2);` }));
  expect(merged.script.split('\n').at(-1)).toBe('spr("rock", 0, 0); warp(1);');
});

describe('a conflict holds both sides', () => {
  const withThird: Edit = (project) => ({
    ...project,
    levels: [...project.levels, { ...project.levels[1]!, id: 'three', name: 'three' }],
  });
  const moveLayer = (to: number) => inOne((level) => ({ ...level, layers: moveItem(level.layers, 0, to) }));
  const door = inOne((level) =>
    addEntities(level, [{ id: 'd', type: 'door', x: 0, y: 0, name: '', fields: { target: { level: 'two' } } }]),
  );

  test.each<[string, Edit, Edit]>([
    ['Both sides painted the layer "Ground" at cell 3, 5, and differ in 1 cell.', paint(3, 5, 1), paint(3, 5, 2)],
    ['Both sides changed the title.', set({ title: 'A' }), set({ title: 'B' })],
    ['Both sides moved the walker at cell 2, 13.', walker({ x: 32 }), walker({ y: 16 })],
    [
      'Both sides changed the speed of the walker at cell 15, 13.',
      walker({ fields: { speed: 9 } }),
      walker({ fields: { speed: 8 } }),
    ],
    ['Both sides changed the pixels of the sprite "tile 1".', draw(2, 1, 1, 0), draw(3, 1, 1, 0)],
    [
      'Both sides changed the notes of the sound "hum".',
      lastSound('C4:350 A4:350 A4:350'),
      lastSound('D4:350 A4:350 A4:350'),
    ],
    [
      'Both sides changed one colour of the palette.',
      (p) => setColour(p, 1, '#111111'),
      (p) => setColour(p, 1, '#222222'),
    ],
    [
      "Both sides changed the project's script at line 2.",
      set({ script: 'let a = 1;\nx\nlet c = 3;' }),
      set({ script: 'let a = 1;\ny\nz\nlet c = 3;' }),
    ],
    [
      'Theirs deleted the walker at cell 2, 13, which mine changed or began to use.',
      walker({ x: 32 }),
      inOne((level) => removeEntities(level, new Set(['w']))),
    ],
    ['Theirs removed 2 columns from column 7 on, where mine has worked.', paint(8, 5, 1), splice(7, -2)],
    ['Both sides reordered the layers.', moveLayer(1), moveLayer(2)],
  ])('%s', (text, mine, theirs) => {
    const merged = merge(mine, theirs);
    expect(conflictsOf(merged)).toEqual([text]);
    expect(writeProject(resolveAll(merged, 'mine'))).toBe(writeProject(mine(BASE)));
    expect(writeProject(resolveAll(merged, 'theirs'))).toBe(writeProject(theirs(BASE)));
  });

  test.each<[string, Edit, Edit]>([
    ['the sprite "tile 2"', (project) => removeSprite(project, 2, 0), paint(5, 5, 2)],
    ['the sprite "tile 2"', (project) => removeSprite(project, 2, 0), set({ script: 'spr(2, 0, 0);' })],
    ['the colour #ff0000', (project) => removeColour(project, 2, 1), draw(2, 2, 2, 2)],
    ['the level "two"', (project) => ({ ...project, levels: project.levels.slice(0, 1) }), door],
    ['the sound "hum"', set({ sounds: [] }), set({ eventSounds: { jump: 0 } })],
  ])('deleting %s that the other side began to use', (thing, mine, theirs) => {
    const merged = merge(mine, theirs);
    expect(conflictsOf(merged)).toEqual([`Mine deleted ${thing}, which theirs changed or began to use.`]);
    const counts = ({ sprites, palette, levels, sounds }: Project) =>
      [sprites, palette, levels, sounds].map(({ length }) => length);
    expect(counts(saved(resolveAll(merged, 'mine')))).toEqual(counts(mine(BASE)));
    expect(counts(saved(resolveAll(merged, 'theirs')))).toEqual(counts(BASE));
  });

  test('also after columns are inserted, colours are moved, and another merge', () => {
    const merged = merge(all(paint(3, 5, 1), draw(2, 1, 1, 0)), all(paint(3, 5, 2), draw(3, 1, 1, 0)));
    const later = merge(
      all(splice(0, 4), (project) => moveColour(project, 3, 1)),
      withThird,
      merged,
    );
    const resolved = resolveAll(later, 'theirs');
    expect([cellAt(resolved, 7, 5), resolved.palette[resolved.sprites[0]!.frames[0]![0]!]]).toEqual([2, '#00ff00']);
  });

  test('a value that the changed type rules out waits in the conflict', () => {
    const type = (max: number) =>
      set({
        entityTypes: [
          { name: 'walker', fields: { speed: { kind: 'number', label: 'Speed', default: 1, min: 0, max } } },
        ],
      });
    const merged = merge(type(5), walker({ fields: { speed: 50 } }), saved(type(99)(BASE)));
    expect(conflictsOf(resolveAll(merged, 'theirs'))).toEqual([
      'Both sides changed the speed of the walker at cell 15, 13.',
    ]);
    expect(resolveAll(saved(type(99)(merged)), 'theirs').levels[0]!.entities.at(-1)!.fields).toEqual({ speed: 50 });
  });
});

describe("git's conflict marks", () => {
  const linesOf = (edit: Edit) => writeProject(edit(BASE)).split('\n');
  const baseLines = linesOf(all());
  const at = linesOf(paint(3, 5, 1)).findIndex((line, index) => line !== baseLines[index]);
  const row = (edit: Edit) => linesOf(edit)[at]!;
  const marked = (...base: string[]) =>
    baseLines
      .toSpliced(at, 1, '<<<<<<< HEAD', row(paint(3, 5, 1)), ...base, '=======', row(paint(15, 5, 2)), '>>>>>>> other')
      .join('\n');
  const both = writeProject(all(paint(3, 5, 1), paint(15, 5, 2))(BASE));

  test('with a base in them, or from git, are merged by meaning', () => {
    expect(writeProject(mergeGitMarks(marked('||||||| base', row(all())).replaceAll('\n', '\r\n')))).toBe(both);
    expect(writeProject(mergeGitMarks(marked(), writeProject(BASE)))).toBe(both);
  });

  test('without one, each difference is a conflict, since painting cannot be told from erasing', () => {
    const merged = mergeGitMarks(marked());
    expect(conflictsOf(merged)).toHaveLength(2);
    expect(writeProject(resolveAll(merged, 'theirs'))).toBe(writeProject(paint(15, 5, 2)(BASE)));
  });

  test('that are broken are refused with their line', () => {
    expect(() => mergeGitMarks(marked().replace('=======\n', ''))).toThrow(
      /^Line \d+: This mark of a git conflict is out of place/,
    );
    expect(() => mergeGitMarks(marked().replace(/>>>>>>>.*/, ''))).toThrow('ends in the middle');
  });
});

test.each<[string, Edit]>([
  ['one: 2 cells painted, a walker moved', all(paint(1, 1, 1), paint(2, 1, 1), walker({ x: 0 }))],
  ['one: 3 columns inserted at column 7, 1 cell erased', all(paint(15, 14, 0), splice(7, 3))],
  [
    'one: a walker changed (speed not set → 9), time limit 0 → 200',
    all(
      walker({ fields: { speed: 9 } }),
      inOne((level) => ({ ...level, timeLimit: 200 })),
    ),
  ],
  ['Palette: colours reordered', all(draw(0, 1, 1, 0), (project) => moveColour(project, 1, 3))],
  [
    'Sprite rock: 1 pixel drawn, renamed from "tile 1"',
    all(draw(2, 1, 1, 0), (project) => renameSprite(project, 1, 'rock')),
  ],
  ['Game: lives 3 → 5, 1 script line added', set({ lives: 5, script: `${BASE.script}\nlet d = 4;` })],
])('a diff says "%s"', (words, edit) => {
  expect(compareProjects(BASE, saved(edit(BASE))).changes.map(describeChange)).toEqual([words]);
});
