import { spriteOf } from '../../model/cell';
import { updateLayer } from '../../model/edits/levels';
import { CELL, areaOf, cellAt, intersection, traceLine, type Box, type Point } from '../../model/geometry';
import { findSprite } from '../../model/lookup';
import { boxMask, lineMask, type Mask } from '../../model/mask';
import type { Project } from '../../model/project';
import { flippedSize } from '../../render/surface';
import { checkPaintable } from '../actions/selection';
import { ERASER, type Brush } from '../brush';
import type { Editor } from '../editor';
import { currentLayer, currentLevel } from '../state';
import { inPixels, painted } from './painting';
import type { Drag, Pointer, Tool } from './tool';

/** Where each editor's last stroke ended, for Shift+click. */
const strokeEnds = new WeakMap<Editor, { levelId: string; cell: Point }>();

/** How many cells a lone tile's picture covers. It hangs up and to the right from its cell. */
function tileSpan(project: Project, brush: Brush): Pick<Box, 'width' | 'height'> {
  const sprite = brush.kind === 'tile' ? findSprite(project, spriteOf(brush.cell)) : undefined;
  const [width, height] = sprite && brush.kind === 'tile' ? flippedSize(sprite, brush.cell) : [CELL, CELL];
  return { width: Math.ceil(width / CELL), height: Math.ceil(height / CELL) };
}

function footprint(brush: Brush, cell: Point): Box {
  return {
    ...cell,
    ...(brush.kind === 'stamp' ? { width: brush.cells.width, height: brush.cells.height } : { width: 1, height: 1 }),
  };
}

/** What lies between two points of a stroke. Stamps and large tiles line up with the first one, so that they tile. */
function sweep(project: Project, brush: Brush, origin: Point, from: Point, to: Point, bounds: Box): Mask[] {
  const { width, height } = brush.kind === 'stamp' ? brush.cells : tileSpan(project, brush);
  if (width * height === 1) return [lineMask(from, to, bounds)];
  const rise = brush.kind === 'stamp' ? 0 : height - 1;
  const slot = ({ x, y }: Point): Point => ({
    x: Math.floor((x - origin.x) / width),
    y: Math.floor((y - origin.y + rise) / height),
  });
  const masks: Mask[] = [];
  traceLine(slot(from), slot(to), (x, y) =>
    masks.push(boxMask(intersection(footprint(brush, { x: origin.x + x * width, y: origin.y + y * height }), bounds))),
  );
  return masks;
}

function stroke(editor: Editor, press: Pointer, label: string, brush: Brush): Drag {
  const { state } = editor;
  checkPaintable(currentLayer(state));
  const end = strokeEnds.get(editor);
  const origin = press.shift && end?.levelId === state.levelId ? end.cell : cellAt(press);
  let last: Point | undefined;
  return {
    label,
    move(pointer) {
      const cell = cellAt(pointer);
      if (cell.x === last?.x && cell.y === last.y) return;
      const masks = sweep(state.project, brush, origin, last ?? origin, cell, areaOf(currentLevel(state)));
      last = cell;
      editor.updateLevel((level) =>
        masks.reduce(
          (result, mask) =>
            updateLayer(result, state.layerIndex, {
              cells: painted(state, result.layers[state.layerIndex]!, mask, origin, brush),
            }),
          level,
        ),
      );
    },
    release: () => strokeEnds.set(editor, { levelId: state.levelId, cell: last ?? origin }),
  };
}

export const brushTool: Tool = {
  label: 'Brush',
  keys: ['B'],
  hint: 'Drag to paint · Shift+click draws a line · right-click picks, right-drag takes a stamp',
  onLayer: true,
  press: (editor, pointer) => stroke(editor, pointer, 'Paint', editor.state.brush),
  preview(state, pointer) {
    const box = footprint(state.brush, cellAt(pointer));
    return { cells: painted(state, currentLayer(state), boxMask(box), box), outline: inPixels(box) };
  },
};

export const eraserTool: Tool = {
  label: 'Eraser',
  keys: ['E'],
  hint: 'Drag to erase tiles on this layer · Shift+click erases a line',
  onLayer: true,
  press: (editor, pointer) => stroke(editor, pointer, 'Erase', ERASER),
  preview: (_state, pointer) => ({ outline: inPixels(footprint(ERASER, cellAt(pointer))), erases: true }),
};
