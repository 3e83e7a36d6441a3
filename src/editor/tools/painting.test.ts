import { expect, test } from 'vitest';
import { FLIP_DIAGONAL, FLIP_X } from '../../model/cell';
import { areaOf } from '../../model/geometry';
import { starterTile } from '../../starter/starter-art';
import { deleteStamp, replaceSprite, saveStamp, toggleRandomTile } from '../actions/brushes';
import { blank, editSketch, rows } from '../testing/test-editor';
import { LEVEL_TOOLS } from '.';

test('a fast stroke leaves no gaps, may leave the level, and is one step', () => {
  const editor = editSketch(blank(5, 3)).choose('brick');
  editor.down([0, 0]).move([9, 0]).move([4, -3]).move([4, 2]).up();
  expect(editor.picture()).toBe('BBBBB\n....B\n....B');
  expect(editor.steps).toEqual(['Paint']);
  expect(editor.keys('Ctrl+Z').picture()).toBe(rows(blank(5, 3)));
  expect(editor.keys('Ctrl+Shift+Z').picture()).toBe('BBBBB\n....B\n....B');
});

test('Shift+click goes on from the last stroke, with the brush and the eraser', () => {
  const editor = editSketch(blank(3, 3)).choose('brick').click([0, 0]).click([2, 2], { shift: true });
  expect(editor.picture()).toBe('B..\n.B.\n..B');
  expect(editor.keys('E').click([1, 1], { shift: true }).picture()).toBe('B..\n...\n...');
});

test("a pen's eraser end erases whatever tool is chosen", () => {
  const editor = editSketch('BBB').keys('U').dragAcross([0, 0], [1, 0], { erases: true });
  expect([editor.picture(), editor.state.levelTool]).toEqual(['..B', 'rectangle']);
});

test('a rectangle and a line follow the pointer, and erase with Shift', () => {
  const editor = editSketch(blank(5, 4)).choose('block').keys('U');
  expect(editor.down([3, 2]).move([4, 3]).move([1, 0]).up().picture()).toBe('.###.\n.###.\n.###.\n.....');
  editor.keys('L').dragAcross([0, 1], [4, 1], { shift: true });
  expect(editor.picture()).toBe('.###.\n.....\n.###.\n.....');
  expect(editor.down([0, 3]).move([0, 0]).move([4, 3]).up().picture()).toBe('.###.\n.....\n.###.\n#####');
});

test('a gesture that ends up changing nothing leaves no step', () => {
  const editor = editSketch('#.w..').choose('block').click([0, 0]);
  editor.keys('U').down([0, 0]).move([1, 0]).move([0, 0]).up();
  editor.keys('N').down([2, 0]).move([4, 0]).move([2, 0]).up();
  expect(editor.steps).toEqual([]);
  expect(editor.state.project).toBe(editor.state.history.steps[0]!.project);
});

test('a fill stops at other tiles and at corners, and empties with Shift', () => {
  const editor = editSketch('..#.\n.#..\n#...').choose('coin').keys('G').click([0, 0]);
  expect(editor.picture()).toBe('oo#.\no#..\n#...');
  expect(editor.click([9, 9]).steps).toEqual(['Fill']);
  expect(editor.click([1, 0], { shift: true }).picture()).toBe('..#.\n.#..\n#...');
});

test('the right button picks a tile, a terrain or the eraser, and digits bring recent ones back', () => {
  const editor = editSketch('B.t', { t: 'cavern-top' }).keys('U').click([0, 0], { secondary: true });
  expect(editor.state).toMatchObject({ levelTool: 'rectangle', brush: { cell: starterTile('brick') } });
  expect(editor.click([2, 0], { alt: true }).state.brush).toEqual({ kind: 'terrain', name: 'cavern' });
  editor.click([2, 0], { secondary: true, shift: true });
  expect(editor.state.brush).toEqual({ kind: 'tile', cell: starterTile('cavern-top') });
  expect(editor.click([1, 0], { secondary: true }).state.levelTool).toBe('eraser');
  expect(editor.keys('3').click([1, 0]).picture()).toBe('BBc');
});

test('a right-drag takes a stamp, which tiles along a stroke, flips, and is saved by name', () => {
  const editor = editSketch('Bo....\n#.....\n^^^^^^\n^^^^^^').dragAcross([0, 0], [1, 1], { secondary: true });
  expect(editor.dragAcross([0, 2], [3, 2]).picture()).toBe('Bo....\n#.....\nBoBo^^\n#^#^^^');
  expect(editor.keys('Shift+H').click([4, 0]).picture()).toBe('Bo..oB\n#....#\nBoBo^^\n#^#^^^');
  expect(editor.cell(5, 0)).toBe(starterTile('brick') | FLIP_X);
  saveStamp(editor, ' Steps ');
  saveStamp(editor, 'Steps');
  deleteStamp(editor, 'Steps');
  expect(editor.state.project.stamps).toMatchObject([{ name: 'Steps 2', width: 2, height: 2 }]);
});

test('a stroke sets large tiles side by side, not on top of each other', () => {
  const editor = editSketch(blank(10, 3)).choose('cloud').down([1, 2]).move([4, 1]).move([9, 2]).up();
  expect(editor.picture()).toBe('..........\n..........\n.c..c..c..');
});

test('four quarter turns bring a tile back', () => {
  const editor = editSketch('..').choose('spikes').keys('R').click([0, 0]).keys('R R R').click([1, 0]);
  expect(editor.cell(0, 0)).toBe(starterTile('spikes') | FLIP_DIAGONAL | FLIP_X);
  expect(editor.cell(1, 0)).toBe(starterTile('spikes'));
});

test('a random brush mixes its tiles about evenly, and differently on each stroke', () => {
  const editor = editSketch(blank(20, 20)).choose('brick');
  toggleRandomTile(editor, starterTile('coin'));
  const first = editor.keys('U').dragAcross([0, 0], [19, 19]).picture();
  expect(first).toMatch(/^[Bo\n]+$/);
  expect(Math.abs(first.replace(/[^B]/g, '').length - 200)).toBeLessThan(40);
  expect(editor.dragAcross([0, 0], [19, 19]).picture()).not.toBe(first);
});

test('replacing keeps flips, and spares locked layers', () => {
  const editor = editSketch('B#.').choose('brick').keys('Shift+H').click([2, 0]);
  replaceSprite(editor, starterTile('brick'), starterTile('ice'), 'level');
  expect([editor.picture(), editor.cell(2, 0)]).toEqual(['I#I', starterTile('ice') | FLIP_X]);
  replaceSprite(editor.run('layer.locked'), starterTile('ice'), starterTile('brick'), 'project');
  expect([editor.picture(), editor.notice]).toEqual(['I#I', 'No tile on an unlocked layer needed replacing.']);
});

test.each(['brush', 'rectangle', 'line', 'fill'] as const)('the %s previews just what a click then paints', (tool) => {
  const editor = editSketch('....\n.#..\n....').choose('meadow').click([2, 1]).run(`tool.${tool}`);
  const preview = LEVEL_TOOLS[tool].preview!(editor.state, editor.pointerAt([3, 1]), areaOf(editor.level));
  expect(editor.click([3, 1]).level.layers[1]!.cells).toEqual(preview.cells);
  expect(editor.steps).toHaveLength(2);
});

test.each(Object.entries(LEVEL_TOOLS))('the %s tool shows where it would act', (_name, tool) => {
  const editor = editSketch('##\n#.');
  const { outline } = tool.preview!(editor.state, editor.pointerAt([1, 1]), areaOf(editor.level));
  expect(outline).toMatchObject({ x: 16, y: 16, width: 16, height: 16 });
});

test('the arrow keys and Enter paint, and span a rectangle', () => {
  const editor = editSketch(blank(4, 2)).choose('block').keys('ArrowLeft Enter');
  editor.keys('U ArrowRight ArrowRight Enter ArrowRight ArrowRight ArrowDown Enter');
  expect(editor.picture()).toBe('#.##\n..##');
});

test.each(['B', 'E', 'U', 'L', 'G'])('the tool on %s says why it leaves a locked or hidden layer alone', (key) => {
  const editor = editSketch('#.').run('layer.locked').keys(key).dragAcross([0, 0], [1, 0]);
  expect([editor.picture(), editor.notice]).toEqual(['#.', 'The layer "Ground" is locked.']);
  editor.run('layer.locked').run('layer.visible').dragAcross([0, 0], [1, 0]);
  expect([editor.picture(), editor.notice]).toEqual(['#.', 'The layer "Ground" is hidden.']);
});
