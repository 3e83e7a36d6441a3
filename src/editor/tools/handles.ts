import { updateEntities, withField } from '../../model/edits/entities';
import { entityTypesOf, findField, withDefaults } from '../../model/entity-types';
import type { Path } from '../../model/fields';
import { CELL, clamp, type Point } from '../../model/geometry';
import { fieldsOfKind } from '../../model/links';
import type { Placement, Project } from '../../model/project';
import { boxOf } from '../clip';
import type { Editor } from '../editor';
import { entityIndex } from '../entity-index';
import { currentLevel, type EditorState } from '../state';
import type { Drag, Pointer } from './tool';

/** A spot on the one selected entity that reshapes it when dragged. */
export interface Handle extends Point {
  readonly kind: 'size' | 'point' | 'newPoint';
  readonly entity: Placement;
  /** The entity with this handle moved by an offset, in px. */
  moved(by: Point): Placement;
  /** The entity without this point of its path. */
  removed?(): Placement;
}

const DEFAULT_REACH = 4;

export function pathsOf(project: Project, entity: Placement): { name: string; path: Path }[] {
  const fields = withDefaults(entityTypesOf(project).get(entity.type), entity.fields);
  return fieldsOfKind(project, entity, 'path').map((name) => ({ name, path: fields[name] as Path }));
}

function sizeHandles(project: Project, entity: Placement): Handle[] {
  const type = entityTypesOf(project).get(entity.type);
  const box = boxOf(project, entity);
  const sidesFor = (name: string): number[] => (findField(type, name)?.kind === 'number' ? [0, 1] : [0.5]);
  /** `side` is 0 at the left or top, where the entity's place moves too, and 1 at the right or bottom. */
  const stretched = (
    from: Placement,
    axis: 'x' | 'y',
    name: 'width' | 'height',
    side: number,
    by: number,
  ): Placement => {
    const field = findField(type, name);
    if (field?.kind !== 'number') return from;
    const cells = clamp(Math.round((box[name] + (side ? by : -by)) / CELL), field.min, field.max);
    if (cells * CELL === box[name]) return from;
    return withField(project, side ? from : { ...from, [axis]: box[axis] + box[name] - cells * CELL }, name, cells);
  };
  const corners = sidesFor('width').flatMap((across) => sidesFor('height').map((down) => ({ across, down })));
  return (corners.length === 1 ? [] : corners).map(({ across, down }) => ({
    kind: 'size',
    entity,
    x: box.x + box.width * across,
    y: box.y + box.height * down,
    moved: (by) => stretched(stretched(entity, 'x', 'width', across, by.x), 'y', 'height', down, by.y),
  }));
}

function pathHandles(project: Project, entity: Placement): Handle[] {
  const box = boxOf(project, entity);
  const at = ([x, y]: Path[number]): Point => ({ x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y });
  return pathsOf(project, entity).flatMap(({ name, path }) => {
    const withPath = (changed: Path): Placement => withField(project, entity, name, changed);
    const points = path.map(([x, y], index): Handle => ({
      kind: 'point',
      entity,
      ...at([x, y]),
      moved: (by) => withPath(path.with(index, [x + by.x, y + by.y])),
      removed: () => withPath(path.toSpliced(index, 1)),
    }));
    const [lastX, lastY] = path.at(-1) ?? [0, 0];
    const next: Path[number] = [lastX, lastY - 2 * CELL];
    return [
      ...points,
      { kind: 'newPoint', entity, ...at(next), moved: (by) => withPath([...path, [next[0] + by.x, next[1] + by.y]]) },
    ];
  });
}

export function handlesOf(state: EditorState): Handle[] {
  const { project, selection, levelTool } = state;
  if (selection.cells || selection.entities.size !== 1 || (levelTool !== 'entity' && levelTool !== 'select')) return [];
  const entity = entityIndex(project, currentLevel(state)).byId.get([...selection.entities][0]!)?.entity;
  return entity ? [...pathHandles(project, entity), ...sizeHandles(project, entity)] : [];
}

export function handleAt(state: EditorState, { x, y, reach = DEFAULT_REACH }: Pointer): Handle | undefined {
  return handlesOf(state).find((handle) => Math.abs(handle.x - x) <= reach && Math.abs(handle.y - y) <= reach);
}

/** How far the pointer has gone since the press: in whole cells while snapping, or else in whole px. */
export function dragOffset({ options }: EditorState, press: Point, pointer: Point): Point {
  const step = options.snap ? CELL : 1;
  return { x: Math.round((pointer.x - press.x) / step) * step, y: Math.round((pointer.y - press.y) / step) * step };
}

/** Shift+click takes a point out of a path. */
export function dragHandle(editor: Editor, handle: Handle, press: Pointer): Drag {
  const { state } = editor;
  const level = currentLevel(state);
  return {
    label: handle.kind === 'size' ? 'Resize entity' : 'Edit path',
    move(pointer) {
      const reshaped =
        (press.shift ? handle.removed?.() : undefined) ?? handle.moved(dragOffset(state, press, pointer));
      editor.updateLevel(() => updateEntities(level, new Set([reshaped.id]), () => reshaped));
    },
  };
}
