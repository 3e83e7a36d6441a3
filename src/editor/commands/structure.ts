import type { Axis, Margins } from '../../model/edits/structure';
import { CELL, areaOf, clamp } from '../../model/geometry';
import { screenInCells } from '../../model/screen';
import {
  addLayer,
  addLevel,
  addScreen,
  changeLayer,
  deleteLayer,
  duplicateLevel,
  levelIndex,
  moveLayer,
  moveLevel,
  splice,
} from '../actions/levels';
import { currentLayer, currentLevel, type EditorState } from '../state';
import type { Command } from './command';

/** The selected columns or rows, or else the one at the cursor. A screen is the one that they start in. */
function span(state: EditorState, axis: Axis, isScreen: boolean): { at: number; count: number } {
  const extent = axis === 'x' ? 'width' : 'height';
  const { cells } = state.selection;
  const at = clamp(cells ? cells[axis] : Math.floor(state.cursor![axis] / CELL), 0, currentLevel(state)[extent] - 1);
  const columns = screenInCells(state.project).width;
  return isScreen ? { at: at - (at % columns), count: columns } : { at, count: cells?.[extent] ?? 1 };
}

function spliceCommands(name: string, axis: Axis, keys: readonly [string, string] | [] = []): Command[] {
  return (['Insert', 'Delete'] as const).map((verb, index) => ({
    id: `level.${verb.toLowerCase()}.${name}`,
    label: `${verb} ${name}`,
    keys: keys.slice(index, index + 1),
    scope: 'painter',
    isEnabled: ({ pane, cursor, selection }) => pane === 'level' && (cursor !== null || selection.cells !== null),
    area(state) {
      const { at, count } = span(state, axis, name === 'screen');
      return { ...areaOf(currentLevel(state)), [axis]: at, [axis === 'x' ? 'width' : 'height']: count };
    },
    run({ editor }) {
      const { at, count } = span(editor.state, axis, name === 'screen');
      splice(editor, `${verb} ${name}`, { axis, at, count: verb === 'Insert' ? count : -count });
    },
  }));
}

function growCommand(edge: keyof Margins, where: string): Command {
  return {
    id: `level.grow.${edge}`,
    label: `Add a screen ${where}`,
    run: ({ editor }) => addScreen(editor, edge),
  };
}

function layerToggle(key: 'visible' | 'locked' | 'collides', label: string): Command {
  return {
    id: `layer.${key}`,
    label,
    isOn: (state) => currentLayer(state)[key],
    run: ({ editor }) =>
      changeLayer(editor, label, editor.state.layerIndex, { [key]: !currentLayer(editor.state)[key] }),
  };
}

export const STRUCTURE_COMMANDS: readonly Command[] = [
  { id: 'level.add', label: 'New level', run: ({ editor }) => addLevel(editor) },
  { id: 'level.duplicate', label: 'Duplicate level', run: ({ editor }) => duplicateLevel(editor) },
  {
    id: 'level.earlier',
    label: 'Move level up',
    isEnabled: (state) => state.project.levels[0] !== currentLevel(state),
    run: ({ editor }) => moveLevel(editor, levelIndex(editor), levelIndex(editor) - 1),
  },
  {
    id: 'level.later',
    label: 'Move level down',
    isEnabled: (state) => state.project.levels.at(-1) !== currentLevel(state),
    run: ({ editor }) => moveLevel(editor, levelIndex(editor), levelIndex(editor) + 1),
  },
  growCommand('left', 'on the left'),
  growCommand('right', 'on the right'),
  growCommand('top', 'above'),
  growCommand('bottom', 'below'),
  ...spliceCommands('columns', 'x', ['Insert', 'Shift+Delete']),
  ...spliceCommands('rows', 'y'),
  ...spliceCommands('screen', 'x'),
  { id: 'layer.add', label: 'New layer', run: ({ editor }) => addLayer(editor) },
  {
    id: 'layer.delete',
    label: 'Delete layer',
    isEnabled: (state) => currentLevel(state).layers.length > 1,
    run: ({ editor }) => deleteLayer(editor),
  },
  {
    id: 'layer.forward',
    label: 'Move layer forward',
    isEnabled: (state) => state.layerIndex < currentLevel(state).layers.length - 1,
    run: ({ editor }) => moveLayer(editor, editor.state.layerIndex, editor.state.layerIndex + 1),
  },
  {
    id: 'layer.back',
    label: 'Move layer back',
    isEnabled: ({ layerIndex }) => layerIndex > 0,
    run: ({ editor }) => moveLayer(editor, editor.state.layerIndex, editor.state.layerIndex - 1),
  },
  layerToggle('visible', 'Layer is visible'),
  layerToggle('locked', 'Layer is locked'),
  layerToggle('collides', 'Layer collides'),
];
