import { traceLine, type Point } from '../../../model/geometry';
import { boxMask, forEachIn } from '../../../model/mask';
import { showPixels } from '../../sprite-canvas';
import type { Editor } from '../../editor';
import type { Drag, Pointer, Tool } from '../tool';
import { CHECKS, canvasOf, brushBoxAt, pixelAt, type Pattern } from './canvas';

const strokeEnds = new WeakMap<Editor, Point>();

function isDiagonal(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) === 1 && Math.abs(a.y - b.y) === 1;
}

function stroke(editor: Editor, press: Pointer, label: string, colour: number, pattern?: Pattern): Drag {
  const { state } = editor;
  const { pixels, plot } = canvasOf(state, colour, pattern);
  const dab = (at: Point, on = plot): void => forEachIn(boxMask(brushBoxAt(state, at)), on);
  const cutsCorners = state.options.pixelPerfect && state.brushSize === 1;
  // The stroke's last pixel is shown at once. Only the next step tells whether it is a corner that must be left out.
  let tip = (press.shift && strokeEnds.get(editor)) || pixelAt(press);
  let kept: Point | undefined;
  const stepTo = (x: number, y: number): void => {
    if (x === tip.x && y === tip.y) return;
    const isTipACorner = cutsCorners && kept && isDiagonal(kept, { x, y });
    if (!isTipACorner) {
      dab(tip);
      kept = tip;
    }
    tip = { x, y };
  };
  return {
    label,
    move(pointer) {
      traceLine(tip, pixelAt(pointer), stepTo);
      const shown = canvasOf(state, colour, pattern);
      shown.pixels.set(pixels);
      dab(tip, shown.plot);
      showPixels(editor, shown.pixels);
    },
    release: () => void strokeEnds.set(editor, tip),
  };
}

export const pencilTool: Tool = {
  label: 'Pencil',
  keys: ['B'],
  hint: 'Drag to draw · Shift+click draws a line · right-click picks a colour · Shift+arrows shift the frame',
  press: (editor, press) => stroke(editor, press, 'Draw', editor.state.colour),
};

export const pixelEraserTool: Tool = {
  label: 'Eraser',
  keys: ['E'],
  hint: 'Drag to make pixels transparent · Shift+click erases a line',
  press: (editor, press) => stroke(editor, press, 'Erase pixels', 0),
};

export const ditherTool: Tool = {
  label: 'Dither',
  keys: ['D'],
  hint: 'Drag to colour every other pixel · a larger brush size covers more',
  press: (editor, press) => stroke(editor, press, 'Dither', editor.state.colour, CHECKS),
};
