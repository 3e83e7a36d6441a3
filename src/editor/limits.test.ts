import { expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { MAX_COORDINATE } from '../model/fields';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { LIMITS } from '../model/limits';
import type { Level, Project } from '../model/project';
import { saveStamp, saveTerrain } from './actions/brushes';
import { resize } from './actions/levels';
import { typeScript } from './actions/settings';
import { MAX_STEPS } from './history';
import { TestEditor, editSketch } from './testing/test-editor';

const base = sketchProject('w.....\nBB....');
const level = base.levels[0]!;
const walker = level.entities[0]!;
const many = <Item>(count: number, make: (name: string, index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`, index));
const withLevel = (changes: Partial<Level>): Project => ({ ...base, levels: [{ ...level, ...changes }] });
const crowded = withLevel({ entities: many(LIMITS.entities, (id) => ({ ...walker, id })) });
const dot = { ...base.sprites[0]!, width: 1, height: 1, frames: [Uint8Array.of(1)] };
const stamp = { width: level.width, height: level.height, cells: level.layers[1]!.cells };
const longPath = { width: 1, path: many(LIMITS.pathPoints, () => [32, 32]) };

const CASES: [string, Project, (editor: TestEditor) => unknown][] = [
  [
    '256 levels',
    { ...base, levels: many(LIMITS.levels, (id) => ({ ...level, id })) },
    (editor) => editor.run('level.add'),
  ],
  [
    '16 layers',
    withLevel({ layers: many(16, (name) => ({ ...level.layers[0]!, id: name, name })) }),
    (editor) => editor.run('layer.add'),
  ],
  ['4,096 cells a side', base, (editor) => resize(editor, { left: 4091 })],
  ['1,048,576 cells', base, (editor) => resize(editor, { right: 1019, top: 1022 })],
  ['20,000 entities', crowded, (editor) => editor.keys('N').click([4, 0])],
  ['20,000 entities', crowded, (editor) => editor.keys('N').click([0, 0]).keys('Ctrl+D')],
  [
    '4,096 sprites',
    { ...base, sprites: many(LIMITS.sprites, (name, index) => ({ ...dot, name, id: index + 1 })) },
    (editor) => editor.run('sprite.add'),
  ],
  [
    '1,024 stamps',
    { ...base, stamps: many(LIMITS.stamps, (name) => ({ name, ...stamp })) },
    (editor) => saveStamp(editor.dragAcross([0, 1], [1, 1], { secondary: true }), 'One more'),
  ],
  [
    '255 terrains',
    { ...base, terrains: many(LIMITS.terrains, (name) => ({ ...base.terrains[0]!, name })) },
    (editor) => saveTerrain(editor, base.terrains[0]!),
  ],
  [
    '256 points',
    withLevel({ entities: [{ ...walker, type: 'lift', fields: longPath }] }),
    (editor) => editor.keys('N').click([0, -0.25]).click([2, -0.25]),
  ],
  ['1 MB', base, (editor) => typeScript(editor, 'level', 'é'.repeat(LIMITS.scriptBytes / 2 + 1))],
  [
    '1,000,000 px',
    withLevel({ entities: [{ ...walker, x: MAX_COORDINATE }] }),
    (editor) => resize(editor, { left: 1 }),
  ],
];

test.each(CASES)('an edit past %s is refused, and the project still opens', (limit, project, edit) => {
  const editor = new TestEditor(project);
  edit(editor);
  editor.commit();
  expect(editor.notice).toContain(limit);
  expect(editor.state.project).toBe(project);
  expect(readProject(writeProject(project)).levels).toHaveLength(project.levels.length);
});

test('an edit that would make the file larger than we open is refused', () => {
  const script = 'x'.repeat(LIMITS.scriptBytes);
  const editor = new TestEditor({ ...base, levels: many(63, (id) => ({ ...level, id, script })) });
  expect(editor.run('level.duplicate').notice).toContain('64 MB');
  expect([editor.state.project.levels.length, editor.state.levelId]).toEqual([63, 'n0']);
  expect(editor.edit('Long ending', (project) => ({ ...project, ending: script }))).toBe(false);
});

test('the history keeps the last thousand steps', () => {
  const editor = editSketch('.').choose('brick');
  for (let step = 0; step <= MAX_STEPS; step++) editor.keys(step % 2 ? 'E' : 'B').click([0, 0]);
  expect(editor.steps).toHaveLength(MAX_STEPS);
  editor.goToStep(0);
  expect(editor.picture()).toBe('B');
});
