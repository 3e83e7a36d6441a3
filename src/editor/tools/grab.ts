import { isArea } from '../../model/entity-types';
import { CELL, cellAt, contains, type Point } from '../../model/geometry';
import { maskHas } from '../../model/mask';
import { parallaxOf } from '../../model/parallax';
import type { Placement } from '../../model/project';
import { liftSelection, moveEntities, placeClip } from '../actions/selection';
import { keptInside } from '../clip';
import type { Editor } from '../editor';
import { entityAt } from '../entity-index';
import { currentLayer, currentLevel, type EditorState } from '../state';
import { dragHandle, dragOffset, handleAt } from './handles';
import type { Drag, Pointer } from './tool';

function moveTiles(editor: Editor, press: Pointer): Drag {
  const { state } = editor;
  const lifted = liftSelection(state);
  const from = cellAt(press);
  let last = lifted.at;
  return {
    label: 'Move',
    move(pointer) {
      const to = cellAt(pointer);
      const at = keptInside(lifted.under, lifted.clip, {
        x: lifted.at.x + to.x - from.x,
        y: lifted.at.y + to.y - from.y,
      });
      if (at.x === last.x && at.y === last.y) return;
      last = at;
      if (at.x !== lifted.at.x || at.y !== lifted.at.y) placeClip(editor, { ...lifted, at });
      else editor.update(() => state.project, { selection: state.selection, floating: state.floating });
    },
  };
}

function moveEntity(editor: Editor, press: Pointer, id: string): Drag {
  const { state } = editor;
  const old = state.selection.entities;
  const entities = new Set(press.shift || old.has(id) ? old : []);
  if (!press.shift || !entities.delete(id)) entities.add(id);
  const level = currentLevel(state);
  const moving = entities.has(id) ? level.entities.filter((entity) => entities.has(entity.id)) : [];
  const selection = { cells: null, entities };
  let last = '';
  return {
    label: 'Move',
    move(pointer) {
      const by = dragOffset(state, press, pointer);
      const key = `${by.x},${by.y}`;
      if (key === last) return;
      last = key;
      editor.updateLevel(() => (moving.length > 0 ? moveEntities(state.project, level, moving, by) : level), {
        selection,
      });
    },
  };
}

/** Whether the tool in hand selects the cells of one layer that the parallax preview shifts. The pointer is then shifted too. */
export function isOnShiftedLayer(state: EditorState): boolean {
  const { levelTool, options, linking } = state;
  const { x, y } = parallaxOf(currentLayer(state));
  const isSelecting = (levelTool === 'select' || levelTool === 'wand') && !linking;
  return isSelecting && options.parallax && !options.allLayers && (x !== 1 || y !== 1);
}

/** A region or room is mostly empty, so until it is selected only its top-left cell can be grabbed. Tools work as usual in the rest of it. */
export function entityToGrab(state: EditorState, point: Point): Placement | undefined {
  if (isOnShiftedLayer(state)) return undefined;
  const entity = entityAt(state.project, currentLevel(state), point);
  if (!entity || !isArea(state.project, entity) || state.selection.entities.has(entity.id)) return entity;
  const isInHand = state.levelTool === 'entity' && state.entityType === entity.type;
  return isInHand || contains({ x: entity.x, y: entity.y, width: CELL, height: CELL }, point) ? entity : undefined;
}

/** Takes hold of what is under the pointer: a handle, the selected tiles, or an entity. Undefined if there is nothing. */
export function grab(editor: Editor, press: Pointer): Drag | undefined {
  const { state } = editor;
  const handle = handleAt(state, press);
  if (handle) return dragHandle(editor, handle, press);
  const cell = cellAt(press);
  if (!press.shift && state.selection.cells && maskHas(state.selection.cells, cell.x, cell.y))
    return moveTiles(editor, press);
  const addsCells = press.shift && state.selection.cells && state.levelTool !== 'entity';
  const entity = addsCells ? undefined : entityToGrab(state, press);
  return entity && moveEntity(editor, press, entity.id);
}
