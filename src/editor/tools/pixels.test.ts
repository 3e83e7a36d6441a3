import { expect, test } from 'vitest';
import { artAsText, pasteArt } from '../actions/sprite-clipboard';
import { editSprite, frameText } from '../testing/sprite-editor';
import { blank, rows } from '../testing/test-editor';

test('shapes are outlined or filled, and Shift evens them', () => {
  const editor = editSprite(blank(7, 5)).keys('C').dragAcross([0, 0], [4, 4]);
  expect(frameText(editor)).toBe(rows('.111...\n1...1..\n1...1..\n1...1..\n.111...'));
  editor.keys('Ctrl+Z Shift+U U').dragAcross([6, 4], [4, 3], { shift: true });
  expect(frameText(editor)).toBe(rows('.......\n.......\n....111\n....111\n....111'));
  editor.keys('Ctrl+Z L').dragAcross([0, 0], [6, 1], { shift: true }).dragAcross([0, 2], [2, 4]);
  expect(frameText(editor)).toBe(rows('1111111\n.......\n1......\n.1.....\n..1....'));
  expect(editor.steps).toEqual(['Draw line', 'Draw line']);
});

test('mirrors repeat a stroke, tiling wraps it, and the dither keeps to its checks', () => {
  expect(frameText(editSprite(blank(5, 3)).keys('X Y').dragAcross([0, 0], [1, 0]))).toBe('11.11\n.....\n11.11');
  expect(frameText(editSprite(blank(5, 2)).keys('W').dragAcross([4, -1], [6, -1]))).toBe('.....\n11..1');
  expect(frameText(editSprite(blank(5, 2)).keys('D }').dragAcross([0, 0], [4, 0]))).toBe('1.1.1\n.1.1.');
});

test('a pixel-perfect stroke leaves out its corners, and gives back what they covered', () => {
  const stairs = (keys: string) =>
    frameText(
      editSprite('222\n222\n222').keys(keys).down([0, 0]).move([1, 0]).move([1, 1]).move([2, 1]).move([2, 2]).up(),
    );
  expect(stairs('B')).toBe('112\n211\n221');
  expect(stairs('Shift+B')).toBe('122\n212\n221');
});

test('a colour is replaced in one frame or in all, and within the selection', () => {
  const editor = editSprite('2323').keys('N Shift+G').click([0, 0]);
  expect([frameText(editor, 0), frameText(editor, 1)]).toEqual(['2323', '1313']);
  editor.keys('M').dragAcross([2, 0], [3, 0]).keys('Shift+G').click([3, 0], { shift: true });
  expect([frameText(editor, 0), frameText(editor, 1)]).toEqual(['2321', '1311']);
});

test('moved pixels give back what they covered or what hung over the edge, and Esc takes back a drag', () => {
  const editor = editSprite('12.34').keys('M').dragAcross([0, 0], [1, 0]).dragAcross([0, 0], [4, 0]);
  expect(frameText(editor)).toBe('...31');
  expect(frameText(editor.keys('ArrowLeft ArrowLeft ArrowLeft'))).toBe('.1234');
  expect(frameText(editor.down([1, 0]).move([3, 0]).keys('Escape'))).toBe('.1234');
  expect(frameText(editor.keys('Shift+H'))).toBe('.2134');
  expect(frameText(editor.keys('Delete'))).toBe('...34');
});

test('a frame is flipped, turned and shifted with wrap, alone or with the others', () => {
  const editor = editSprite('12\n3.').keys('N R');
  expect([frameText(editor, 0), frameText(editor, 1)]).toEqual(['12\n3.', '31\n.2']);
  expect(frameText(editor.keys('Shift+V Shift+ArrowRight'))).toBe('2.\n13');
  editor.run('frames.flipX');
  expect([frameText(editor, 0), frameText(editor, 1)]).toEqual(['21\n.3', '.2\n31']);
  expect(frameText(editSprite('123').keys('R'))).toBe('1\n2\n3');
});

test('copied pixels land in the same place of another frame, and keep their colours in another palette', () => {
  const editor = editSprite('.23.').keys('M').dragAcross([1, 0], [2, 0]);
  const copy = artAsText(editor);
  pasteArt(editor.keys('Shift+N'), copy);
  expect(frameText(editor, 1)).toBe('.23.');

  const other = editSprite('1111');
  const [, , two, three] = editor.state.project.palette;
  other.edit('Recolour', (project) => ({ ...project, palette: project.palette.with(2, three!).with(3, two!) }));
  pasteArt(other, copy);
  expect(frameText(other)).toBe('1321');
});
