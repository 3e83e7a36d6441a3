import { expect, test } from 'vitest';
import { UseIndex } from '../../model/uses';
import { blank, editSketch } from '../testing/test-editor';
import { deleteLevel, renameLayer, renameLevel, resize } from './levels';
import { setField } from './settings';

function scene() {
  return editSketch('......\n......\nL..w..\n.r....\nB####o', {
    L: [
      'lift',
      {
        width: 1,
        path: [
          [64, 0],
          [64, -48],
        ],
      },
    ],
    r: ['region', { width: 4, height: 1 }],
  });
}

test.each([
  ['left', 2, 0],
  ['right', 0, 0],
  ['top', 0, 2],
  ['bottom', 0, 0],
] as const)('growing at the %s keeps everything lined up, also what hangs over an edge', (edge, dx, dy) => {
  const editor = scene();
  const before = editor.level;
  resize(editor, { [edge]: 2 });
  expect(editor.level.entities).toEqual(
    before.entities.map((one) => ({ ...one, x: one.x + dx * 16, y: one.y + dy * 16 })),
  );
  expect(editor.tileName(dx, 4 + dy)).toBe('brick');
  resize(editor, { [edge]: -2 });
  expect([editor.level.layers, editor.placesOf('walker')]).toEqual([before.layers, [[3, 2]]]);
  // The point above the level was in the rows that went, and comes down to the first that is left.
  expect(editor.entity('lift').fields.path).toEqual([
    [64, 0],
    [64, edge === 'top' ? -32 : -48],
  ]);
});

test('a crop says what it took, and undo brings it back', () => {
  const editor = scene();
  const before = editor.state.project;
  resize(editor, { right: -3 });
  expect(editor.notice).toBe('That removed 3 tiles and 1 entity. Undo brings everything back.');
  expect(editor.entity('region').fields.width).toBe(2);
  expect(editor.keys('Ctrl+Z').state.project).toBe(before);
});

test('inserted columns push entities along, and stretch the paths and regions that cross them', () => {
  const editor = scene();
  const before = editor.level;
  editor.keys('M').dragAcross([2, 0], [3, 0]).keys('Insert');
  expect(editor.picture().split('\n')[4]).toBe('B#..###o');
  expect([editor.placesOf('walker'), editor.entity('region').fields.width]).toEqual([[[5, 2]], 6]);
  expect(editor.entity('lift').fields.path).toEqual([
    [96, 0],
    [96, -48],
  ]);
  expect(editor.dragAcross([2, 0], [3, 0]).keys('Shift+Delete').level).toEqual(before);
});

test('rows and whole screens come and go at the pointer', () => {
  const editor = editSketch(`${'.'.repeat(20)}w\n${'#'.repeat(21)}`).move([18, 1]);
  expect(editor.run('level.insert.screen').placesOf('walker')).toEqual([[36, 0]]);
  expect(editor.move([3, 0]).run('level.delete.screen').picture().split('\n')[1]).toBe(`${'.'.repeat(16)}#####`);
  expect(editor.run('level.insert.rows').placesOf('walker')).toEqual([[20, 1]]);
  expect(editor.move([3, 1]).run('level.delete.rows').placesOf('walker')).toEqual([]);
});

test('links follow a rename and a reorder, a duplicate links within itself, and a deletion knows what it breaks', () => {
  const editor = editSketch('..\nab', { a: ['door', { target: { level: 'sketch', entity: 'b:1,1' } }], b: ['sign'] });
  const copy = editor.run('level.duplicate').level;
  expect(editor.entity('door').fields.target).toEqual({ level: copy.id, entity: editor.entity('sign').id });
  setField(editor.keys('N').click([0, 1]), 'target', { level: 'sketch' });
  renameLevel(editor, 'sketch', 'sketch 2');
  expect(editor.notice).toBe('Another level is already named "sketch 2".');
  renameLevel(editor, 'sketch', ' Home ');
  expect(editor.run('level.earlier').state.project.levels.map(({ name }) => name)).toEqual(['Sketch 2', 'Home']);
  expect(new UseIndex(editor.state.project, 'level').usersOf('sketch').map(({ level }) => level)).toEqual([
    copy.id,
    'sketch',
  ]);
  deleteLevel(editor);
  deleteLevel(editor);
  expect([editor.level.name, editor.notice]).toEqual(['Home', 'A project needs at least one level.']);
  expect(editor.keys('Ctrl+Z').level.id).toBe(copy.id);
});

test('layers are added, renamed, reordered and deleted, and undo stays on the layer in hand', () => {
  const editor = editSketch(blank(2, 2)).run('layer.add');
  const names = () =>
    editor.level.layers.map(({ name }, index) => (index === editor.state.layerIndex ? `[${name}]` : name));
  renameLayer(editor, 2, 'ground');
  expect(editor.notice).toBe('Another layer is already named "ground".');
  renameLayer(editor, 2, 'Hills');
  editor.run('layer.back').run('layer.back');
  expect(names()).toEqual(['[Hills]', 'Background', 'Ground', 'Foreground']);
  editor.keys('Ctrl+Z');
  expect(names()).toEqual(['Background', '[Hills]', 'Ground', 'Foreground']);
  editor.run('layer.collides').run('layer.delete');
  expect(names()).toEqual(['[Background]', 'Ground', 'Foreground']);
  editor.keys('Ctrl+Z');
  expect(names()).toEqual(['Background', '[Hills]', 'Ground', 'Foreground']);
  expect(editor.level.layers[1]!.collides).toBe(true);
});

test('undoing a new layer goes back to the layer that was in hand', () => {
  const editor = editSketch(blank(2, 2));
  editor.set({ layerIndex: 0 });
  expect(editor.run('layer.add').keys('Ctrl+Z').state.layerIndex).toBe(0);
});

test('the entities of a duplicate act in the same order, so that it plays the same', () => {
  const editor = editSketch('wkywky@?G');
  const places = () => editor.level.entities.map(({ x }) => x);
  const before = places();
  const ids = editor.run('level.duplicate').level.entities.map(({ id }) => id);
  expect([places(), ids]).toEqual([before, ids.toSorted()]);
});
