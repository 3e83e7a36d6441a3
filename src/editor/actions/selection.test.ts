import { expect, test } from 'vitest';
import { editSketch } from '../testing/test-editor';

test('a selection moves with its entities, and gives back what it passed over', () => {
  const editor = editSketch('w.....\nBB.##.').keys('M').dragAcross([1, 1], [0, 0]).dragAcross([1, 1], [4, 1]);
  expect([editor.picture(), editor.placesOf('walker')]).toEqual(['......\n...BB.', [[3, 0]]]);
  expect(editor.keys('ArrowRight ArrowRight').picture()).toBe('......\n...#BB');
  expect(editor.steps).toEqual(['Move', 'Nudge']);
});

test('it still gives that back after a cancelled or an undone move', () => {
  const editor = editSketch('B.#...').keys('M').click([0, 0]).dragAcross([0, 0], [2, 0]);
  editor.down([2, 0]).move([3, 0]).keys('Escape').up();
  expect(editor.keys('ArrowRight').picture()).toBe('..#B..');
  expect(editor.keys('Ctrl+Z ArrowLeft').picture()).toBe('.B#...');
});

test('move, undo, click: nothing is left floating', () => {
  const editor = editSketch('BB....').keys('M').dragAcross([0, 0], [1, 0]).dragAcross([0, 0], [3, 0]);
  expect(editor.keys('Ctrl+Z').click([5, 0]).picture()).toBe('BB....');
  expect([editor.state.selection.cells, editor.steps]).toEqual([null, []]);
  expect(editor.keys('Ctrl+Y').picture()).toBe('...BB.');
});

test('the wand takes a joined area, and Shift adds another', () => {
  const editor = editSketch('BB#B\nB##o').keys('W').click([0, 0]).click([3, 1], { shift: true });
  expect(editor.keys('Delete').picture()).toBe('..#B\n.##.');
});

test('Shift adds cells, also from on top of an entity', () => {
  const editor = editSketch('B.wB').keys('M').click([0, 0]).dragAcross([2, 0], [3, 0], { shift: true });
  expect([editor.keys('Delete').picture(), editor.level.entities]).toEqual(['....', []]);
});

test('tiles can be selected inside a region', () => {
  const editor = editSketch('...\n.BB\nr..', { r: ['region'] })
    .keys('M')
    .dragAcross([2, 1], [2, 2]);
  expect([editor.keys('Delete').picture(), editor.placesOf('region')]).toEqual(['...\n.B.\n...', [[0, 0]]]);
});

test('a flip mirrors tiles, places, facings and paths', () => {
  const editor = editSketch('.w....\nL.....\nB#....', { L: ['lift', { width: 1, path: [[32, -16]] }] });
  editor.keys('Ctrl+A Shift+H');
  expect(editor.picture()).toBe('......\n......\n....#B');
  expect(editor.entity('walker')).toMatchObject({ x: 64, fields: { facing: 'right' } });
  expect(editor.entity('lift')).toMatchObject({ x: 80, fields: { path: [[-32, -16]] } });
});

test('a quarter turn that would not fit is refused', () => {
  const editor = editSketch('B#o\n...').keys('M').dragAcross([0, 0], [1, 0]).keys('R');
  expect(editor.picture()).toBe('B.o\n#..');
  expect(editor.keys('Ctrl+A R').notice).toMatch(/2 × 3 cells, but the level is 3 × 2/);
  expect(editor.picture()).toBe('B.o\n#..');
});

test('a duplicate lands beside the original, without a second start', () => {
  const editor = editSketch('@w...\nB#...').keys('M').dragAcross([1, 1], [0, 0]).keys('Ctrl+D');
  expect(editor.picture()).toBe('.....\nB#B#.');
  expect([editor.placesOf('start').length, new Set(editor.level.entities.map(({ id }) => id)).size]).toEqual([1, 3]);
});

test('one layer moves, or all that are unlocked', () => {
  const editor = editSketch('B...').choose('coin');
  for (const layerIndex of [0, 2]) {
    editor.set({ layerIndex });
    editor.click([0, 0]);
  }
  editor.run('layer.locked').set({ layerIndex: 1 });
  const pictures = () => [0, 1, 2].map((index) => editor.picture(index));
  editor.keys('M').click([0, 0]).keys('ArrowRight');
  expect(pictures()).toEqual(['o...', '.B..', 'o...']);
  editor.keys('Shift+A Escape').dragAcross([0, 0], [1, 0]).keys('ArrowRight');
  expect(pictures()).toEqual(['.o..', '..B.', 'o...']);
});

test('choosing a tile lets go of the selection, so that a flip turns the brush', () => {
  const editor = editSketch('B#.').keys('Ctrl+A').choose('coin').keys('Shift+H Delete');
  expect(editor.picture()).toBe('B#.');
});
