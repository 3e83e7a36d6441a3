import { describe, expect, test } from 'vitest';
import { editCells } from '../../model/edits/levels';
import { findProblems } from '../../playtest/problems';
import { starterTile } from '../../starter/starter-art';
import { TestEditor, editSketch, rows } from '../testing/test-editor';
import { isOnShiftedLayer } from '../tools/grab';
import { pasteText, selectionAsText } from './clipboard';
import { changeLayer, splice } from './levels';
import { placeSelected } from './settings';
import { changeFlag } from './sprites';

const messages = (editor: TestEditor) => findProblems(editor.state.project).map(({ message }) => message);
const paintBackground = (editor: TestEditor, x: number) =>
  editor.editLevel('Paint', (level) => editCells(level, 0, (cells) => cells.set(x, 0, starterTile('brick'))));

describe('a stretch arrives as it was selected', () => {
  test('with its pit, unless overlaying is chosen', () => {
    const pasted = (overlays: boolean) => {
      const editor = editSketch('#.#BBB').keys('M').dragAcross([0, 0], [2, 0]);
      if (overlays) editor.run('option.overlay');
      pasteText(editor, selectionAsText(editor), { x: 3, y: 0 });
      return editor.picture();
    };
    expect([pasted(false), pasted(true)]).toEqual(['#.##.#', '#.##B#']);
    expect(editSketch('#.#BBB').keys('M').dragAcross([0, 0], [2, 0]).dragAcross([0, 0], [3, 0]).picture()).toBe(
      '...#.#',
    );
  });

  test('and a selection that is no box leaves the cells around it alone', () => {
    const editor = editSketch('#.BB\n##BB').keys('W').click([0, 0]);
    pasteText(editor, selectionAsText(editor), { x: 2, y: 0 });
    expect(editor.picture()).toBe(rows('#.#B\n####'));
  });

  test('with a background that the level lacks behind its ground', () => {
    const editor = editSketch('#...');
    paintBackground(editor, 0);
    const text = selectionAsText(editor.run('option.allLayers').keys('Ctrl+A'));
    editor.set({ layerIndex: 0 });
    pasteText(editor.run('layer.delete'), text, { x: 0, y: 0 });
    expect(editor.level.layers.map(({ name }) => name)).toEqual(['Background', 'Ground', 'Foreground']);
  });

  test('or the designer is told of a locked layer, and of a second start', () => {
    const editor = editSketch('@...\n#...');
    paintBackground(editor, 0);
    const text = selectionAsText(editor.run('option.allLayers').keys('M').dragAcross([1, 1], [0, 0]));
    pasteText(editor, text, { x: 2, y: 0 });
    expect(editor.notice).toBe('The start was left out, since the level has one.');
    changeLayer(editor, 'Lock', 0, { locked: true });
    pasteText(editor, text, { x: 2, y: 0 });
    expect(editor.notice).toBe('The layer "Background" is locked.');
  });

  test('with a goal whose foot is in it', () => {
    const editor = editSketch(`${'...\n'.repeat(10)}.G.\n###`)
      .keys('M')
      .dragAcross([0, 11], [2, 10]);
    expect(editor.selected.map(({ type }) => type)).toEqual(['goal']);
  });
});

describe('nothing is stacked unseen', () => {
  test('a click on the lower half of a lift’s cell selects it', () => {
    const editor = editSketch('......\n......').chooseEntity('lift').click([1, 0]).keys('Escape').click([1, 0.3]);
    expect(editor.selected).toEqual([editor.entity('lift')]);
  });

  test('Duplicate at the right edge goes to the left, and Problems names a stack', () => {
    const editor = editSketch('@..w').chooseEntity('walker').click([3, 0]).keys('Ctrl+D').keys('Ctrl+D');
    expect(editor.placesOf('walker').map(([x]) => x)).toEqual([1, 2, 3]);
    placeSelected(editor, 'x', 32);
    expect(messages(editor)).toContainEqual(expect.stringContaining('lies exactly on another walker'));
  });
});

describe('layers', () => {
  test('inserted columns move a parallax layer by its own rate', () => {
    const editor = editSketch('.'.repeat(40));
    paintBackground(editor, 20);
    changeLayer(editor, 'Parallax', 0, { parallax: 0.5 });
    splice(editor, 'Insert screen', { axis: 'x', at: 16, count: 16 });
    expect(editor.picture(0).indexOf('B')).toBe(28);
  });

  test('Delete after a nudge and a change of layer takes the new layer’s tiles', () => {
    const editor = editSketch('#..');
    paintBackground(editor, 1);
    editor.keys('M').click([0, 0]).keys('ArrowRight').set({ layerIndex: 0 });
    editor.keys('Delete');
    expect([editor.picture(0), editor.picture(1)]).toEqual(['...', '.#.']);
  });

  test.each([0, 1, 2])('undoing the deletion of layer %i puts it back in hand', (layerIndex) => {
    const editor = editSketch('#');
    editor.set({ layerIndex });
    expect(editor.run('layer.delete').keys('Ctrl+Z').state.layerIndex).toBe(layerIndex);
  });

  test('Problems names a level in which none collides', () => {
    expect(messages(editSketch('@\n#').run('layer.collides'))).toContainEqual(
      expect.stringContaining('No layer collides'),
    );
  });
});

test('a block goes to the cell nearest to a typed place', () => {
  const editor = editSketch('........').chooseEntity('prize').click([1, 0]);
  placeSelected(editor, 'x', 87);
  expect(editor.entity('prize').x).toBe(80);
});

test('no two flags or levels get one name, in any letter case', () => {
  const editor = editSketch('#');
  changeFlag(editor, 7, { name: 'Solid' });
  expect(editor.notice).toBe('Another flag is already named "Solid".');
  const { project } = editor.state;
  const other = new TestEditor({ ...project, levels: [{ ...project.levels[0]!, name: 'level 2' }] });
  expect(other.run('level.add').level.name).toBe('Level 3');
});

test('under the parallax preview, Select works on the shifted layer and passes over entities', () => {
  const editor = editSketch('w..').keys('M');
  changeLayer(editor, 'Parallax', 0, { parallax: 0.5 });
  editor.set({ layerIndex: 0 });
  expect(isOnShiftedLayer(editor.state)).toBe(false);
  expect(isOnShiftedLayer(editor.run('option.parallax').state)).toBe(true);
  expect(editor.dragAcross([0, 0], [1, 0]).state.selection.cells).toMatchObject({ x: 0, width: 2 });
});
