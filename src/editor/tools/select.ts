import { areaOf, boxBetween, cellAt, intersection } from '../../model/geometry';
import { boxMask } from '../../model/mask';
import { selectCells } from '../actions/selection';
import { boxOf } from '../clip';
import { NOTHING_SELECTED, currentLevel, hasSelection } from '../state';
import { areaAround } from './fill';
import { entityToGrab, grab } from './grab';
import { cellOutline, inPixels } from './painting';
import type { Tool } from './tool';

export const selectTool: Tool = {
  label: 'Select',
  keys: ['M', 'S'],
  hint: 'Drag to select, Shift adds · drag the selection to move it · right-click for more',
  spans: true,
  press(editor, press) {
    const from = cellAt(press);
    let box = boxBetween(from, from);
    return (
      grab(editor, press) ?? {
        label: 'Select',
        move(pointer) {
          box = intersection(boxBetween(from, cellAt(pointer)), areaOf(currentLevel(editor.state)));
          editor.set({ marquee: box });
        },
        release() {
          const isClickAway = box.width * box.height === 1 && !press.shift && hasSelection(editor.state);
          if (isClickAway) editor.set({ selection: NOTHING_SELECTED });
          else selectCells(editor, boxMask(box), press.shift === true);
        },
      }
    );
  },
  preview(state, pointer) {
    const entity = entityToGrab(state, pointer);
    return { outline: entity ? boxOf(state.project, entity) : cellOutline(cellAt(pointer)) };
  },
};

export const wandTool: Tool = {
  label: 'Wand',
  keys: ['W'],
  hint: 'Click to select the joined area of the same tile, Shift adds · drag the selection to move it',
  press: (editor, press) =>
    (editor.state.selection.cells && grab(editor, press)) ?? {
      label: 'Select',
      move() {},
      release: () => selectCells(editor, areaAround(editor.state, cellAt(press)), press.shift === true),
    },
  preview: (state, pointer, seen) => ({ outline: inPixels(areaAround(state, cellAt(pointer), seen)) }),
};
