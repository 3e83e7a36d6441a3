import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { renameSprite } from '../../model/edits/sprites';
import type { EntityType } from '../../model/entity-type';
import { speed, toggle } from '../../model/entity-types/common-fields';
import { readProject } from '../../model/file/read';
import { writeProject } from '../../model/file/write';
import { findSprite } from '../../model/lookup';
import { poseSprite, posesOf } from '../../model/poses';
import type { Fields } from '../../model/project';
import { TestEditor, blank, editSketch } from '../testing/test-editor';
import { pasteText, selectionAsText } from './clipboard';
import { chooseLevel } from './levels';

const DOORS = {
  a: ['door', { target: { level: 'sketch', entity: 'b:2,1' } }, 'a'],
  b: ['door', {}, 'b'],
} satisfies Parameters<typeof editSketch>[1];

const named = (editor: TestEditor, name: string) => editor.level.entities.find((entity) => entity.name === name)!;

test('a copy pastes into another level, and a link within it stays within it', () => {
  const editor = editSketch('...\na.b\nB#B', DOORS).keys('Ctrl+A');
  const text = selectionAsText(editor);
  pasteText(editor.run('level.add'), text, { x: 5, y: 2 });
  expect(editor.picture().split('\n')[4]).toMatch(/^\.{5}B#B\./);
  expect(named(editor, 'a')).toMatchObject({
    x: 80,
    y: 32,
    fields: { target: { level: editor.level.id, entity: named(editor, 'b').id } },
  });
  expect(editor.steps).toEqual(['Add level', 'Paste']);
  chooseLevel(editor, 'sketch');
  expect(named(editor, 'a').fields.target).toEqual({ level: 'sketch', entity: 'b:2,1' });
});

test('a link follows an entity that is cut and pasted into another level', () => {
  const editor = editSketch('...\na.b', DOORS).keys('N').click([2, 1]);
  const text = selectionAsText(editor);
  pasteText(editor.keys('Delete').run('level.add'), text, { x: 4, y: 4 });
  const { id } = editor.level;
  chooseLevel(editor, 'sketch');
  expect(named(editor, 'a').fields.target).toEqual({ level: id, entity: 'b:2,1' });
});

test('a paste into another project brings the sprites and colours that it lacks, once', () => {
  const source = editSketch('#..').run('sprite.add');
  source.edit('Colour', (project) => ({ ...project, palette: project.palette.with(1, '#123456') }));
  source.click([0, 0]).run('pane.level').click([1, 0]);
  const text = selectionAsText(source.keys('M').click([1, 0]));

  const target = new TestEditor(sketchProject(blank(3, 1)), 'other').run('sprite.add').run('pane.level');
  const { sprites, palette } = target.state.project;
  for (const x of [0, 2]) pasteText(target, text, { x, y: 0 });
  const { project } = target.state;
  expect([project.sprites.length, project.palette.length]).toEqual([sprites.length + 1, palette.length + 1]);
  expect([target.tileName(0, 0), target.tileName(2, 0)]).toEqual(['sprite-2', 'sprite-2']);
  expect(project.palette[findSprite(project, 'sprite-2')!.frames[0]![0]!]).toBe('#123456');
  deepStrictEqual(readProject(writeProject(project)), project);
});

test('all layers paste by name, and a missing one is added', () => {
  const editor = editSketch('B.').run('layer.add').choose('coin').click([1, 0]).keys('Shift+A Ctrl+A');
  const target = editSketch('...');
  pasteText(target, selectionAsText(editor), { x: 9, y: 9 });
  expect(target.level.layers.map(({ name }, index) => `${name} ${target.picture(index)}`)).toEqual([
    'Background ...',
    'Ground .B.',
    'Layer 4 ..o',
    'Foreground ...',
  ]);
});

test.each([
  ['Windows line ends', (text: string) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark and blank lines', (text: string) => `\uFEFF\n${text}\n\n`],
])('a copy that came by way of %s pastes the same', (_name, mangle) => {
  const target = editSketch('...');
  pasteText(target, mangle(selectionAsText(editSketch('B#').keys('Ctrl+A'))), { x: 1, y: 0 });
  expect(target.picture()).toBe('.B#');
});

test.each([
  ['other text', () => 'Dear diary', /no tiles or entities/],
  ['half a copy', (text: string) => text.slice(0, 500), /clipboard.*damaged/],
  ['more than fits', (text: string) => text, /Resize the level first/],
])('pasting %s says why not, and changes nothing', (_name, mangle, message) => {
  const target = editSketch('..');
  const { project } = target.state;
  pasteText(target, mangle(selectionAsText(editSketch('B#B').keys('Ctrl+A'))), { x: 0, y: 0 });
  expect(target.notice).toMatch(message);
  expect(target.state.project).toBe(project);
});

test('a start alone is not pasted beside another, and the designer is told', () => {
  const editor = editSketch('@..').keys('N').click([0, 0]);
  pasteText(editor, selectionAsText(editor), { x: 2, y: 0 });
  expect([editor.steps, editor.notice]).toEqual([[], 'A level has one start. Drag it to move it.']);
});

const BAT: EntityType = {
  name: 'bat',
  description: '',
  size: [16, 16],
  hitbox: [16, 16],
  sprites: { idle: 'butterfly' },
  traits: [],
  fields: { pace: speed(1), reach: speed(1), dive: speed(1) },
};

const withBat = (type: EntityType | undefined, fields?: Fields) =>
  new TestEditor({ ...sketchProject(fields ? 'b.' : '..', { b: ['bat', fields] }), entityTypes: type ? [type] : [] });

test('where the type has other fields, a paste keeps the values that still suit it', () => {
  const target = withBat({ ...BAT, fields: { pace: speed(1), reach: toggle('Reach', '') } });
  pasteText(target, selectionAsText(withBat(BAT, { pace: 5, reach: 6, dive: 7 }).keys('Ctrl+A')), { x: 0, y: 0 });
  expect(target.entity('bat').fields).toEqual({ pace: 5 });
});

test('a pasted type keeps its look, though its sprite was renamed or has a namesake here', () => {
  const source = withBat(BAT, {});
  source.edit('Rename', (project) => renameSprite(project, findSprite(project, 'butterfly')!.id, 'brick-2'));
  const target = withBat(undefined);
  pasteText(target, selectionAsText(source.keys('Ctrl+A')), { x: 0, y: 0 });
  expect(poseSprite(posesOf(target.state.project), 'bat')?.name).toBe('brick-2');
});

test('a type is not pasted over entities of its name whose values no file could then hold', () => {
  const target = withBat(undefined, { pace: 'quick' });
  pasteText(target, selectionAsText(withBat(BAT, {}).keys('Ctrl+A')), { x: 1, y: 0 });
  expect([target.steps, target.notice]).toEqual([[], expect.stringContaining('has a "pace" that the new type')]);
});
