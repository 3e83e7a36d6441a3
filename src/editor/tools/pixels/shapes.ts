import { boxBetween, type Point } from '../../../model/geometry';
import { boxMask, ellipseMask, forEachIn, lineMask, rimOf, type Mask } from '../../../model/mask';
import { openSprite, showPixels } from '../../sprite-canvas';
import type { Tool } from '../tool';
import { canvasOf, brushBoxAt, pixelAt } from './canvas';

/** Moves the end of a drag onto the nearest diagonal. With `mayBeStraight` it may go onto an axis instead. */
function squared(from: Point, to: Point, mayBeStraight: boolean): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const side = Math.max(Math.abs(dx), Math.abs(dy));
  const along = (by: number): number => {
    if (mayBeStraight && 2 * Math.abs(by) < side) return 0;
    return by < 0 ? -side : side;
  };
  return { x: from.x + along(dx), y: from.y + along(dy) };
}

function shapeTool(label: string, key: string, even: string, shape: (from: Point, to: Point) => Mask): Tool {
  const isLine = label === 'Line';
  return {
    label,
    keys: [key],
    hint: `Drag to draw it · hold Shift for ${even} · Esc cancels`,
    spans: true,
    press(editor, press) {
      const { state } = editor;
      const from = pixelAt(press);
      openSprite(state);
      return {
        label: `Draw ${label.toLowerCase()}`,
        move(pointer) {
          const { pixels, plot } = canvasOf(state, state.colour);
          const mask = shape(from, pointer.shift ? squared(from, pixelAt(pointer), isLine) : pixelAt(pointer));
          if (!isLine && state.options.filled) forEachIn(mask, plot);
          else forEachIn(isLine ? mask : rimOf(mask), (x, y) => forEachIn(boxMask(brushBoxAt(state, { x, y })), plot));
          showPixels(editor, pixels);
        },
      };
    },
  };
}

export const pixelLineTool = shapeTool('Line', 'L', 'steps of 45°', (from, to) =>
  lineMask(from, to, boxBetween(from, to)),
);
export const pixelRectangleTool = shapeTool('Rectangle', 'U', 'a square', (from, to) => boxMask(boxBetween(from, to)));
export const ellipseTool = shapeTool('Ellipse', 'C', 'a circle', ellipseMask);
