import type { Turn } from '../../model/turns';
import { chooseBrush, stepChoice, toggleRandomBrush } from '../actions/brushes';
import { deletePixels, selectAllPixels, turnPixels } from '../actions/pixels';
import { deleteSelection, duplicateSelection, selectAll, turnSelection } from '../actions/selection';
import { turnBrush } from '../brush';
import { selectedBox } from '../sprite-canvas';
import type { Editor } from '../editor';
import { NOTHING_SELECTED, hasSelection, type EditorState, type LevelToolName } from '../state';
import { LEVEL_TOOLS } from '../tools';
import type { Command } from './command';

/** Whether anything is selected in the pane that is showing. */
export function isAnySelected(state: EditorState): boolean {
  return state.pane === 'sprite' ? !!selectedBox(state) : hasSelection(state);
}

/** Each Esc cancels one thing: a drag, the picking of a link's target, or the selection. */
function cancelOne(editor: Editor): void {
  if (editor.state.openEdit?.kind === 'drag') editor.cancel();
  else if (editor.state.linking) editor.set({ linking: null });
  else if (editor.state.pane === 'sprite') editor.set({ pixelSelection: null });
  else editor.set({ selection: NOTHING_SELECTED });
}

/** It flips or rotates the selection if there is one, and otherwise the brush or the frame. */
function turnCommand(turn: Turn, label: string, key: string): Command {
  return {
    id: `edit.${turn}`,
    label,
    keys: [key],
    run({ editor }) {
      if (editor.state.pane === 'sprite') turnPixels(editor, turn);
      else if (hasSelection(editor.state)) turnSelection(editor, turn);
      else editor.set({ brush: turnBrush(editor.state.brush, turn) });
    },
  };
}

export const EDITING_COMMANDS: readonly Command[] = [
  {
    id: 'edit.undo',
    label: 'Undo',
    keys: ['Ctrl+Z'],
    scope: 'page',
    duringDrag: true,
    isEnabled: ({ history, openEdit }) => history.index > 0 || openEdit !== null,
    run: ({ editor }) => editor.undo(),
  },
  {
    id: 'edit.redo',
    label: 'Redo',
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    scope: 'page',
    duringDrag: true,
    isEnabled: ({ history }) => history.index < history.steps.length - 1,
    run: ({ editor }) => editor.redo(),
  },
  {
    id: 'edit.cancel',
    label: 'Cancel or deselect',
    keys: ['Escape'],
    duringDrag: true,
    run: ({ editor }) => cancelOne(editor),
  },
  {
    id: 'edit.selectAll',
    label: 'Select all',
    keys: ['Ctrl+A'],
    scope: 'work',
    run: ({ editor }) => (editor.state.pane === 'sprite' ? selectAllPixels(editor) : selectAll(editor)),
  },
  {
    id: 'edit.delete',
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    scope: 'work',
    isEnabled: isAnySelected,
    run: ({ editor }) => (editor.state.pane === 'sprite' ? deletePixels(editor) : deleteSelection(editor)),
  },
  {
    id: 'edit.duplicate',
    label: 'Duplicate',
    keys: ['Ctrl+D'],
    scope: 'painter',
    isEnabled: hasSelection,
    run: ({ editor }) => duplicateSelection(editor),
  },
  turnCommand('flipX', 'Flip horizontally', 'Shift+H'),
  turnCommand('flipY', 'Flip vertically', 'Shift+V'),
  turnCommand('rotate', 'Rotate', 'R'),
  {
    id: 'brush.random',
    label: 'Random brush',
    keys: ['Shift+R'],
    scope: 'level',
    isOn: ({ brush }) => brush.kind === 'random',
    run: ({ editor }) => toggleRandomBrush(editor),
  },
  { id: 'brush.previous', label: 'Previous tile or colour', keys: ['['], run: ({ editor }) => stepChoice(editor, -1) },
  { id: 'brush.next', label: 'Next tile or colour', keys: [']'], run: ({ editor }) => stepChoice(editor, 1) },
  ...Array.from({ length: 10 }, (_, index): Command => ({
    id: `recent.${index}`,
    label: `Recent tile ${index + 1}`,
    keys: [String((index + 1) % 10)],
    scope: 'level',
    isEnabled: ({ recentBrushes }) => index < recentBrushes.length,
    run: ({ editor }) => chooseBrush(editor, editor.state.recentBrushes[index]!),
  })),
  ...(Object.keys(LEVEL_TOOLS) as LevelToolName[]).map((name): Command => ({
    id: `tool.${name}`,
    label: LEVEL_TOOLS[name].label,
    keys: LEVEL_TOOLS[name].keys,
    scope: 'level',
    isOn: ({ levelTool }) => levelTool === name,
    run({ editor }) {
      const keepsSelection =
        name === 'select' || name === 'wand' || (name === 'entity' && !editor.state.selection.cells);
      editor.set({
        pane: 'level',
        levelTool: name,
        linking: null,
        ...(!keepsSelection && { selection: NOTHING_SELECTED }),
      });
    },
  })),
];
