import { expect, test } from 'vitest';
import { chooseLevel } from '../actions/levels';
import { setField } from '../actions/settings';
import { blank, editSketch, type TestEditor } from '../testing/test-editor';

function pickTarget(editor: TestEditor) {
  const { levelId, selection } = editor.state;
  editor.set({ linking: { level: levelId, entities: selection.entities, field: 'target' } });
  return editor;
}

test('an entity stands in the clicked cell, or anywhere without snapping, and a second start moves the first', () => {
  const editor = editSketch(blank(6, 4)).chooseEntity('door').click([1, 3]).click([9, 9]);
  expect(editor.placesOf('door')).toEqual([[1, 2]]);
  expect(editor.chooseEntity('start').click([3, 3]).click([5, 3]).placesOf('start')).toEqual([[5, 3]]);
  expect(editor.chooseEntity('walker').keys('Shift+S').click([3.25, 1.5]).placesOf('walker')).toEqual([[3.25, 1.5]]);
  expect(editor.chooseEntity('prize').click([2.25, 0.25]).placesOf('prize')).toEqual([[2, 0]]);
});

test('several are selected, dragged, nudged, edited and deleted at once', () => {
  const editor = editSketch('......\nw.k.w.\n......').keys('N').click([0, 1]).click([2, 1], { shift: true });
  editor.dragAcross([2, 1], [3, 2]).keys('ArrowDown ArrowUp Shift+ArrowRight');
  expect(editor.selected.map(({ x, y }) => [x, y])).toEqual([
    [49, 16],
    [17, 16],
  ]);
  setField(editor, 'speed', 55);
  expect(editor.level.entities.map(({ fields }) => fields.speed)).toEqual([55, 55, undefined]);
  setField(editor, 'speed', -1);
  expect(editor.notice).toMatch(/^Speed: Expected a number/);
  expect(editor.dragAcross([5, 0], [4, 2], { shift: true }).keys('Delete').level.entities).toEqual([]);
});

test('a region is dragged out, resized by its corners, and holds other entities', () => {
  const editor = editSketch(blank(10, 8)).chooseEntity('region').dragAcross([5, 4], [2, 3]);
  expect(editor.entity('region')).toMatchObject({ x: 32, y: 48, fields: { width: 4, height: 2 } });
  editor.dragAcross([5.5, 4.5], [7.5, 6.5]).dragAcross([1.5, 2.5], [0.5, 1.5]);
  expect(editor.entity('region')).toMatchObject({ x: 16, y: 32, fields: { width: 7, height: 5 } });
  expect(editor.chooseEntity('walker').click([4, 4]).placesOf('walker')).toEqual([[4, 4]]);
  editor.click([1, 2]).dragAcross([7.5, 6.5], [-5, -5]);
  expect(editor.entity('region')).toMatchObject({ x: 16, y: 32, fields: { width: 1, height: 1 } });
});

test("a lift's path is dragged, added to, and cut short with Shift", () => {
  const editor = editSketch(blank(12, 8)).chooseEntity('lift').click([0, 6]);
  const path = () => editor.entity('lift').fields.path;
  editor.dragAcross([5, 5.75], [7, 4.75]);
  expect(path()).toEqual([[96, -16]]);
  editor.dragAcross([7, 2.75], [9, 2.75]);
  expect(path()).toEqual([
    [96, -16],
    [128, -48],
  ]);
  editor.click([7, 4.75], { shift: true });
  expect(path()).toEqual([[128, -48]]);
});

test('a link is picked by a click, in this level or another, and Esc gives up', () => {
  const editor = editSketch('...\nd.s', { d: ['door'], s: ['sign'] })
    .keys('N')
    .click([0, 1]);
  pickTarget(editor).click([1, 1]).click([0, 1]).click([2, 1]);
  expect(editor.entity('door').fields.target).toEqual({ level: 'sketch', entity: 's:2,1' });
  expect(pickTarget(editor).keys('Escape').state.linking).toBeNull();

  const other = editor.run('level.add').level;
  chooseLevel(editor, 'sketch');
  chooseLevel(pickTarget(editor.click([0, 1])), other.id);
  editor.click([2, 12]);
  expect(editor.selected).toMatchObject([{ fields: { target: { level: other.id, entity: other.entities[0]!.id } } }]);
});
