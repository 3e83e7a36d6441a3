import { SPRITE_MASK } from '../../model/cell';
import { shownCells, terrainOwners } from '../../model/edits/auto-tile';
import { areaOf, cellAt, intersection, type Box, type Point } from '../../model/geometry';
import { floodMask, type Mask } from '../../model/mask';
import { activeTerrains } from '../actions/selection';
import { ERASER } from '../brush';
import { currentLayer, currentLevel, type EditorState } from '../state';
import { cellOutline, painted, repainter } from './painting';
import type { Tool } from './tool';

/** The joined cells that hold the same sprite, or the same terrain. */
export function areaAround(state: EditorState, cell: Point, within?: Box): Mask {
  const owners = terrainOwners(activeTerrains(state));
  const whole = areaOf(currentLevel(state));
  const bounds = within ? intersection(within, whole) : whole;
  const kinds = shownCells(currentLayer(state), bounds);
  for (let index = 0; index < kinds.length; index++) {
    const id = kinds[index]! & SPRITE_MASK;
    kinds[index] = owners[id] ? SPRITE_MASK + owners[id] : id;
  }
  return floodMask(cell, bounds, kinds);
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
