import { expect, test } from 'vitest';
import { renameSprite } from '../../model/edits/sprites';
import { findSprite } from '../../model/lookup';
import { currentSprite } from '../state';
import { editSketch, type TestEditor } from '../testing/test-editor';
import { changeFlag, toggleFlag } from './sprites';

const topRow = (editor: TestEditor) => currentSprite(editor.state)!.frames[0]!.slice(0, 6).join('');

test('a new sprite is drawn, filled, erased and painted into the level', () => {
  const editor = editSketch('..').run('sprite.add').dragAcross([2, -4], [2, 20]).keys('] G').click([0, 0]);
  expect(topRow(editor.keys('E').click([1, 0]))).toBe('201000');
  expect(topRow(editor.click([2, 0], { secondary: true }).keys('B').click([5, 0]))).toBe('201001');
  expect(editor.run('pane.level').click([0, 0]).tileName(0, 0)).toBe('sprite');
  editor.goToStep(0);
  expect(editor.click([1, 0]).picture()).toBe('.m');
});

test('a duplicate is a sprite of its own, and a rename needs a free name', () => {
  const editor = editSketch('B').choose('brick').run('pane.sprite').keys('Ctrl+D E').dragAcross([0, 0], [5, 0]);
  expect([currentSprite(editor.state)!.name, topRow(editor)]).toEqual(['brick-2', '000000']);
  expect(findSprite(editor.state.project, 'brick')!.frames[0]![3]).not.toBe(0);
  editor.edit('Rename', (project) => renameSprite(project, editor.state.spriteId, 'coin'));
  expect(editor.notice).toBe('Another sprite is already named "coin".');
});

test('a flag is set on one tile or on all of a terrain, and a free one is bound', () => {
  const editor = editSketch('.');
  const flagged = () => editor.state.project.sprites.filter(({ flags }) => flags & 0x80).length;
  toggleFlag(editor, 7);
  expect(flagged()).toBe(42);
  toggleFlag(editor.choose('meadow-top'), 7);
  expect(flagged()).toBe(41);
  changeFlag(editor, 7, { name: 'thorns', behaviour: 'hazard' });
  expect(editor.state.project.flags[7]).toEqual({ name: 'thorns', behaviour: 'hazard' });
  expect(editor.steps).toEqual(['Set flag 7', 'Clear flag 7', 'Change flag']);
});
