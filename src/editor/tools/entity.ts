import { addEntities, removeEntities, updateEntities, withField } from '../../model/edits/entities';
import { updateLevel } from '../../model/edits/levels';
import { entityTypesOf, findField, hasTrait } from '../../model/entity-types';
import { CELL, areaOf, boxBetween, cellAt, clamp, contains, intersection, type Point } from '../../model/geometry';
import type { Placement } from '../../model/project';
import { boxOf } from '../clip';
import type { Editor } from '../editor';
import { entitiesIn, entityAt } from '../entity-index';
import { NOTHING_SELECTED, currentLevel, type EditorState } from '../state';
import { entityToGrab, grab } from './grab';
import { handleAt } from './handles';
import { inPixels } from './painting';
import type { Drag, Pointer, Tool } from './tool';

/** The chosen type, standing in the pointer's cell; or, without snapping, around the pointer. */
function placementAt(state: EditorState, pointer: Point): Omit<Placement, 'id' | 'name'> {
  const level = currentLevel(state);
  const placement = { type: state.entityType, x: 0, y: 0, fields: {} };
  const { width, height } = boxOf(state.project, placement);
  const cell = cellAt(pointer);
  const snaps = state.options.snap || entityTypesOf(state.project).get(state.entityType)?.traits.includes('block');
  const x = snaps ? cell.x * CELL : Math.round(pointer.x - width / 2);
  const y = snaps
    ? (cell.y + 1) * CELL - Math.max(height, CELL)
    : Math.round(pointer.y - Math.max(height / 2, height - CELL / 2));
  const within = (value: number, room: number): number => (room < 0 ? value : clamp(value, 0, room));
  return {
    ...placement,
    x: within(x, level.width * CELL - width),
    y: clamp(y, CELL - Math.max(height, CELL), level.height * CELL - height),
  };
}

/** An entity with a width and a height covers the cells that were dragged across. Undefined for any other. */
function draggedOut(state: EditorState, press: Point, pointer: Point): Omit<Placement, 'id' | 'name'> | undefined {
  const type = entityTypesOf(state.project).get(state.entityType);
  const across = findField(type, 'width');
  const down = findField(type, 'height');
  const box = intersection(boxBetween(cellAt(press), cellAt(pointer)), areaOf(currentLevel(state)));
  if (across?.kind !== 'number' || down?.kind !== 'number' || box.width * box.height <= 1) return undefined;
  const corner = { id: '', name: '', type: state.entityType, x: box.x * CELL, y: box.y * CELL, fields: {} };
  const wide = withField(state.project, corner, 'width', clamp(box.width, across.min, across.max));
  const { id, name, ...placement } = withField(state.project, wide, 'height', clamp(box.height, down.min, down.max));
  return placement;
}

/** A level has one start, so placing another moves it. */
function place(editor: Editor, press: Point): Drag {
  const { state } = editor;
  const level = currentLevel(state);
  const id = editor.newId();
  const isStart = entityTypesOf(state.project).get(state.entityType)?.traits.includes('start');
  const oldStarts = isStart ? level.entities.filter((entity) => hasTrait(state.project, entity, 'start')) : [];
  const without = removeEntities(level, new Set(oldStarts.map((entity) => entity.id)));
  let last = '';
  return {
    label: `Place ${state.entityType}`,
    move(pointer) {
      const placed = draggedOut(state, press, pointer) ?? placementAt(state, pointer);
      const key = JSON.stringify(placed);
      if (key === last) return;
      last = key;
      const entity = oldStarts[0] ? { ...oldStarts[0], x: placed.x, y: placed.y } : { id, name: '', ...placed };
      editor.updateLevel(() => addEntities(without, [entity]), {
        selection: { cells: null, entities: new Set([entity.id]) },
      });
    },
  };
}

function selectEntities(editor: Editor, press: Pointer): Drag {
  const from = cellAt(press);
  return {
    label: 'Select',
    move: (pointer) => editor.set({ marquee: boxBetween(from, cellAt(pointer)) }),
    release() {
      const { project, marquee, selection } = editor.state;
      const inside = entitiesIn(project, currentLevel(editor.state), inPixels(marquee!)).map(({ entity }) => entity.id);
      editor.set({ selection: { cells: null, entities: new Set([...selection.entities, ...inside]) } });
    },
  };
}

export const entityTool: Tool = {
  label: 'Entity',
  keys: ['N'],
  hint: 'Click to place or select · drag to move · Shift adds · arrows nudge · Delete removes',
  press(editor, press) {
    const { state } = editor;
    const grabbed = handleAt(state, press) || entityToGrab(state, press) ? grab(editor, press) : undefined;
    if (grabbed) return grabbed;
    if (press.shift) return selectEntities(editor, press);
    const isInLevel = contains(areaOf(currentLevel(state)), cellAt(press));
    return isInLevel
      ? place(editor, press)
      : { label: 'Select', move: () => editor.set({ selection: NOTHING_SELECTED }) };
  },
  preview(state, pointer) {
    if (handleAt(state, pointer)) return {};
    const under = entityToGrab(state, pointer);
    if (under) return state.selection.entities.has(under.id) ? {} : { outline: boxOf(state.project, under) };
    const entity = placementAt(state, pointer);
    return { entity, outline: boxOf(state.project, entity) };
  },
};

/** Stands in for the chosen tool while a link field waits for its target. */
export const linkTool: Tool = {
  label: 'Link',
  keys: [],
  hint: 'Click the entity that it should lead to, in this level or another · Esc cancels',
  press(editor, press) {
    const { project, linking, levelId } = editor.state;
    const target = entityAt(project, currentLevel(editor.state), press);
    return {
      label: 'Link',
      move() {},
      release() {
        if (!linking || !target || linking.entities.has(target.id)) return;
        const link = (entity: Placement): Placement =>
          withField(project, entity, linking.field, { level: levelId, entity: target.id });
        const back = {
          linking: null,
          levelId: linking.level,
          selection: { cells: null, entities: new Set(linking.entities) },
        };
        editor.update(
          () => updateLevel(project, linking.level, (level) => updateEntities(level, linking.entities, link)),
          back,
        );
      },
    };
  },
  preview(state, pointer) {
    const entity = entityAt(state.project, currentLevel(state), pointer);
    return entity ? { outline: boxOf(state.project, entity) } : {};
  },
};
