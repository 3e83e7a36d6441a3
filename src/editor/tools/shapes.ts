import { areaOf, boxBetween, cellAt, intersection, type Box, type Point } from '../../model/geometry';
import { boxMask, lineMask, type Mask } from '../../model/mask';
import { ERASER } from '../brush';
import { currentLayer, currentLevel } from '../state';
import { cellOutline, painted, repainter } from './painting';
import type { Tool } from './tool';

function shapeTool(label: string, key: string, shape: (from: Point, to: Point, bounds: Box) => Mask): Tool {
  return {
    label,
    keys: [key],
    hint: `Drag a ${label.toLowerCase()} · hold Shift to erase one · Esc cancels`,
    spans: true,
    onLayer: true,
    press(editor, press) {
      const repaint = repainter(editor);
      const from = cellAt(press);
      const bounds = areaOf(currentLevel(editor.state));
      let drawn = '';
      return {
        label,
        move(pointer) {
          const to = cellAt(pointer);
          const wanted = `${to.x},${to.y},${pointer.shift}`;
          if (wanted === drawn) return;
          drawn = wanted;
          repaint(shape(from, to, bounds), boxBetween(from, to), pointer.shift ? ERASER : undefined);
          editor.set({ marquee: boxBetween(from, to) });
        },
      };
    },
    preview(state, pointer) {
      const cell = cellAt(pointer);
      return {
        cells: painted(state, currentLayer(state), boxMask(boxBetween(cell, cell)), cell),
        outline: cellOutline(cell),
      };
    },
  };
}

export const rectangleTool = shapeTool('Rectangle', 'U', (from, to, bounds) =>
  boxMask(intersection(boxBetween(from, to), bounds)),
);
export const lineTool = shapeTool('Line', 'L', lineMask);
