import { spriteOf } from '../../model/cell';
import { shownCell, terrainOwners } from '../../model/edits/auto-tile';
import { cellAt, intersection, type Box, type Point } from '../../model/geometry';
import { floodMask, type Mask } from '../../model/mask';
import { activeTerrains } from '../actions/selection';
import { ERASER } from '../brush';
import { currentLayer, currentLevel, levelBounds, type EditorState } from '../state';
import { cellOutline, painted, repainter } from './painting';
import type { Tool } from './tool';

/** The joined cells that hold the same sprite, or the same terrain. */
export function areaAround(state: EditorState, cell: Point, within?: Box): Mask {
  const layer = currentLayer(state);
  const owners = terrainOwners(activeTerrains(state));
  const bounds = levelBounds(currentLevel(state));
  return floodMask(cell, within ? intersection(within, bounds) : bounds, (x, y) => {
    const id = spriteOf(shownCell(layer, x, y));
    return -owners[id]! || id;
  });
}

export const fillTool: Tool = {
  label: 'Fill',
  keys: ['G', 'F'],
  hint: 'Click to fill the joined area of the same tile · Shift+click empties it',
  onLayer: true,
  press(editor, press) {
    const repaint = repainter(editor);
    const cell = cellAt(press);
    let area: Mask | undefined = areaAround(editor.state, cell);
    return {
      label: 'Fill',
      move() {
        if (area) repaint(area, cell, press.shift ? ERASER : undefined);
        area = undefined;
      },
    };
  },
  preview(state, pointer, seen) {
    const cell = cellAt(pointer);
    return {
      cells: painted(state, currentLayer(state), areaAround(state, cell, seen), cell),
      outline: cellOutline(cell),
    };
  },
};
