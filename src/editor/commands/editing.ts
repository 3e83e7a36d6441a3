import type { Turn } from '../../model/turns';
import { chooseBrush, stepChoice, toggleRandomBrush } from '../actions/brushes';
import { deleteSelection, duplicateSelection, selectAll, turnSelection } from '../actions/selection';
import { addBlankSprite, duplicateSprite } from '../actions/sprites';
import { turnBrush } from '../brush';
import type { Editor } from '../editor';
import { NOTHING_SELECTED, currentSprite, hasSelection, type LevelToolName, type SpriteToolName } from '../state';
import { LEVEL_TOOLS, SPRITE_TOOLS } from '../tools';
import type { Command } from './command';

/** Esc backs out one thing at a time. */
function backOut(editor: Editor): void {
  if (editor.state.openEdit?.kind === 'drag') editor.cancel();
  else if (editor.state.linking) editor.set({ linking: null });
  else editor.set({ selection: NOTHING_SELECTED });
}

/** The selection if there is one in hand, and otherwise the brush. */
function turnCommand(turn: Turn, label: string, key: string): Command {
  return {
    id: `edit.${turn}`,
    label,
    keys: [key],
    scope: 'level',
    run({ editor }) {
      if (hasSelection(editor.state)) turnSelection(editor, turn);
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
    run: ({ editor }) => backOut(editor),
  },
  {
    id: 'edit.selectAll',
    label: 'Select all',
    keys: ['Ctrl+A'],
    scope: 'painter',
    run: ({ editor }) => selectAll(editor),
  },
  {
    id: 'edit.delete',
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    scope: 'painter',
    isEnabled: hasSelection,
    run: ({ editor }) => deleteSelection(editor),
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
  { id: 'sprite.add', label: 'New sprite', run: ({ editor }) => addBlankSprite(editor) },
  {
    id: 'sprite.duplicate',
    label: 'Duplicate sprite',
    keys: ['Ctrl+D'],
    scope: 'sprite',
    isEnabled: (state) => !!currentSprite(state),
    run: ({ editor }) => duplicateSprite(editor),
  },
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
  ...(Object.keys(SPRITE_TOOLS) as SpriteToolName[]).map((name): Command => ({
    id: `pixelTool.${name}`,
    label: SPRITE_TOOLS[name].label,
    keys: SPRITE_TOOLS[name].keys,
    scope: 'sprite',
    isOn: ({ spriteTool }) => spriteTool === name,
    run: ({ editor }) => editor.set({ pane: 'sprite', spriteTool: name }),
  })),
];
