import { describe, expect, test } from 'vitest';
import { sketchProject } from '../../engine/testing/sketch';
import { pasteText, selectionAsText } from '../actions/clipboard';
import { saveTerrain } from '../actions/brushes';
import { changeLayer, resize } from '../actions/levels';
import { withLabelledTerrain } from '../testing/labelled-terrain';
import { TestEditor, blank, editSketch } from '../testing/test-editor';

/** Worked out here from the rule in the manual, apart from the code that paints. */
function wrongTiles(editor: TestEditor, count: number, period = 0): string[] {
  const { width, height } = editor.level;
  const nameAt = (x: number, y: number) =>
    editor.tileName(
      period ? (x + period) % period : Math.min(Math.max(x, 0), width - 1),
      Math.min(Math.max(y, 0), height - 1),
    );
  const wrong: string[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const has = (dx: number, dy: number) => Number(nameAt(x + dx, y + dy)?.startsWith(`t${count}:`) === true);
      const corner = (dx: number, dy: number) => (count === 47 ? has(dx, dy) & has(dx, 0) & has(0, dy) : 0);
      const bits = [
        has(0, -1),
        has(1, 0),
        has(0, 1),
        has(-1, 0),
        corner(1, -1),
        corner(1, 1),
        corner(-1, 1),
        corner(-1, -1),
      ];
      const wanted = `t${count}:${bits.reduce((mask, bit, index) => mask | (bit << index), 0)}`;
      if (has(0, 0) && nameAt(x, y) !== wanted) wrong.push(`${x}, ${y} is ${nameAt(x, y)}, not ${wanted}`);
    }
  }
  return wrong;
}

const selectCorner = (editor: TestEditor) => editor.keys('M').dragAcross([2, 2], [4, 3]);

const EDITS: Record<string, (editor: TestEditor) => unknown> = {
  brush: (editor) => editor.keys('B').down([0, 0]).move([7, 3]).move([11, 9]).up(),
  eraser: (editor) => editor.keys('E').dragAcross([4, 4], [6, 6]),
  'another tile': (editor) => editor.choose('brick').click([4, 4]),
  'another terrain': (editor) => editor.choose('pipe').dragAcross([3, 0], [4, 4]),
  rectangle: (editor) => editor.keys('U').down([5, 5]).move([11, 9]).move([8, 7]).up(),
  'erasing rectangle': (editor) => editor.keys('U').dragAcross([3, 3], [4, 4], { shift: true }),
  line: (editor) => editor.keys('L').dragAcross([0, 9], [11, 2]),
  fill: (editor) => editor.choose('brick').keys('B').click([4, 4]).keys('2 G').click([0, 0]),
  stamp: (editor) => editor.keys('B').dragAcross([2, 2], [3, 3], { secondary: true }).dragAcross([7, 4], [10, 5]),
  move: (editor) => selectCorner(editor).down([3, 3]).move([5, 5]).move([8, 4]).up(),
  nudge: (editor) => selectCorner(editor).keys('ArrowUp ArrowLeft'),
  delete: (editor) => selectCorner(editor).keys('Delete'),
  duplicate: (editor) => selectCorner(editor).keys('Ctrl+D'),
  flip: (editor) => editor.keys('M').dragAcross([0, 0], [4, 3]).keys('Shift+H Shift+V'),
  rotate: (editor) => selectCorner(editor).keys('R'),
  paste: (editor) => pasteText(editor, selectionAsText(selectCorner(editor)), { x: 7, y: 6 }),
  'insert columns': (editor) => editor.move([4, 4]).run('level.insert.columns'),
  'delete rows': (editor) => editor.move([4, 2]).run('level.delete.rows'),
  crop: (editor) => resize(editor, { left: -2, bottom: -3 }),
  grow: (editor) => resize(editor.dragAcross([0, 0], [11, 9]), { left: 2, right: 1, top: 1, bottom: 3 }),
};

describe.each([16, 47] as const)('a terrain of %i tiles', (count) => {
  const project = withLabelledTerrain(sketchProject(blank(12, 10)), count);

  test.each(Object.entries(EDITS))('keeps its edges and corners right after: %s', (_name, edit) => {
    const editor = new TestEditor(project).choose(`t${count}`).keys('U').dragAcross([2, 2], [6, 6]);
    const before = editor.picture();
    edit(editor);
    expect(editor.picture()).not.toBe(before);
    expect(editor.picture()).toContain('t');
    expect(wrongTiles(editor, count)).toEqual([]);
  });

  test('joins up across the seam of a repeating layer', () => {
    const editor = new TestEditor(project).choose(`t${count}`);
    changeLayer(editor, 'Repeat', 1, { collides: false, repeat: 4 });
    for (const x of [3, 0, 5, 2]) expect(wrongTiles(editor.click([x, 4]), count, 4)).toEqual([]);
    expect(wrongTiles(editor.keys('E').click([0, 4]), count, 4)).toEqual([]);
  });
});

test('the starter pipe gets its mouth, and the starter ground its grass', () => {
  const editor = editSketch(blank(7, 4)).choose('pipe').keys('U').dragAcross([1, 1], [2, 3]);
  editor.choose('meadow').dragAcross([4, 2], [6, 3]);
  expect([1, 2, 4, 6].map((x) => [editor.tileName(x, 1), editor.tileName(x, 2), editor.tileName(x, 3)])).toEqual([
    ['pipe-top-left', 'pipe-left', 'pipe-left'],
    ['pipe-top-right', 'pipe-right', 'pipe-right'],
    [undefined, 'meadow-top-edge', 'meadow-fill-edge'],
    [undefined, 'meadow-top', 'meadow-fill'],
  ]);
});

test('a piece chosen by hand stays as chosen, and with auto-tiling off the eraser leaves neighbours alone', () => {
  const editor = editSketch(blank(5, 3)).dragAcross([0, 1], [4, 1]).choose('meadow-fill').click([3, 1]);
  editor.keys('Shift+T E').click([1, 1]);
  expect([2, 3].map((x) => editor.tileName(x, 1))).toEqual(['meadow-thin', 'meadow-fill']);
});

test('a terrain needs a tile and a name of its own, and undoing it takes it out of the brush', () => {
  const editor = editSketch('..');
  const tiles = new Array<number>(16).fill(0);
  expect(saveTerrain(editor, { name: 'mine', tiles })).toBe(false);
  expect(saveTerrain(editor, { name: 'pipe', tiles: tiles.with(0, 40) })).toBe(false);
  expect(saveTerrain(editor, { name: 'mine', tiles: tiles.with(0, 40) })).toBe(true);
  expect(editor.keys('Ctrl+Z').state.brush).toEqual({ kind: 'terrain', name: 'meadow' });
});
