import { boxBetween, type Point } from '../../../model/geometry';
import { boxMask, ellipseMask, forEachIn, lineMask, rimOf, type Mask } from '../../../model/mask';
import { openSprite, showPixels } from '../../easel';
import type { Tool } from '../tool';
import { canvasOf, nibAt, pixelAt } from './canvas';

/** On the nearest diagonal, or with `mayBeStraight` the nearest axis if that is nearer. */
function squared(from: Point, to: Point, mayBeStraight: boolean): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const side = Math.max(Math.abs(dx), Math.abs(dy));
  const along = (by: number): number => (mayBeStraight && 2 * Math.abs(by) < side ? 0 : by < 0 ? -side : side);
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
          else forEachIn(isLine ? mask : rimOf(mask), (x, y) => forEachIn(boxMask(nibAt(state, { x, y })), plot));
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
