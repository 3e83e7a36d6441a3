import { spriteOf } from '../../model/cell';
import { shownCell, terrainOwners } from '../../model/edits/auto-tile';
import { areaOf, boxBetween, cellAt, intersection, type Point } from '../../model/geometry';
import { boxMask } from '../../model/mask';
import { chooseBrush } from '../actions/brushes';
import { activeTerrains } from '../actions/selection';
import { copyCells } from '../clip';
import type { Editor } from '../editor';
import { currentLayer, currentLevel } from '../state';
import { cellOutline } from './painting';
import type { Tool } from './tool';

/** One of a terrain's tiles picks the terrain, unless `isExact`. An empty cell picks the eraser. */
function pickCell(editor: Editor, { x, y }: Point, isExact: boolean): void {
  const cell = shownCell(currentLayer(editor.state), x, y);
  const terrains = activeTerrains(editor.state);
  const terrain = isExact ? undefined : terrains[terrainOwners(terrains)[spriteOf(cell)]! - 1];
  if (cell === 0) editor.set({ levelTool: 'eraser' });
  else chooseBrush(editor, terrain ? { kind: 'terrain', name: terrain.name } : { kind: 'tile', cell });
}

export const pickTool: Tool = {
  label: 'Pick',
  keys: ['I'],
  hint: 'Click to pick a tile or terrain · with Shift, the exact tile · drag to take a stamp',
  spans: true,
  onLayer: true,
  press(editor, press) {
    const from = cellAt(press);
    let box = boxBetween(from, from);
    return {
      label: 'Pick',
      move(pointer) {
        box = intersection(boxBetween(from, cellAt(pointer)), areaOf(currentLevel(editor.state)));
        editor.set({ marquee: box });
      },
      release() {
        if (box.width * box.height === 1) pickCell(editor, box, press.shift === true);
        else chooseBrush(editor, { kind: 'stamp', cells: copyCells(currentLayer(editor.state), boxMask(box)) });
      },
    };
  },
  preview: (_state, pointer) => ({ outline: cellOutline(cellAt(pointer)) }),
};
