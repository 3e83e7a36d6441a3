import { emptyLayer, updateLayer, updateLevel } from '../../model/edits/levels';
import { moveItem, withChanges, withOverride } from '../../model/edits/lists';
import { describeLoss, resizeLevel, spliceLevel, type Margins, type Splice } from '../../model/edits/structure';
import { freeName } from '../../model/ids';
import { checkLimit } from '../../model/limits';
import { mapLinks } from '../../model/links';
import type { Layer, Level, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { renewedIds } from '../../model/edits/entities';
import { screenInCells } from '../../model/screen';
import { withoutOrphanedTypes } from '../../model/uses/defined-types';
import { newLevel } from '../../starter/new-level';
import type { Editor } from '../editor';
import { NOTHING_SELECTED, currentLevel } from '../state';
import { rename, renumber } from './relabel';
import { activeTerrains } from './selection';

function names(items: readonly { name: string }[]): string[] {
  return items.map(({ name }) => name);
}

function checkedName(wanted: string, kind: string, others: readonly { name: string }[]): string {
  const name = wanted.trim();
  if (name === '') throw new Refusal(`A ${kind} needs a name.`);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw new Refusal(`Another ${kind} is already named "${name}".`);
  return name;
}

export function chooseLevel(editor: Editor, levelId: string): void {
  editor.commit();
  editor.set({ levelId, pane: 'level', cursor: null });
}

/** The level is added last, where it changes no level's number, and then moved. So its own script follows the move too. */
function insertLevel(editor: Editor, label: string, level: Level, index: number): void {
  const last = editor.state.project.levels.length;
  const append = (project: Project): Project => {
    checkLimit('levels', last + 1);
    return { ...project, levels: [...project.levels, level] };
  };
  renumber(editor, {
    label,
    kind: 'level',
    prepare: append,
    change: (project) => withChanges(project, { levels: moveItem(project.levels, last, index) }),
    view: { levelId: level.id, pane: 'level' },
  });
}

export function levelIndex({ state }: Editor): number {
  return state.project.levels.indexOf(currentLevel(state));
}

export function addLevel(editor: Editor): void {
  const { project } = editor.state;
  const name = freeName(`Level ${project.levels.length + 1}`, names(project.levels));
  const { sky, song } = currentLevel(editor.state);
  const level = withOverride(newLevel(project, name, sky, editor.newId), 'song', song);
  insertLevel(editor, 'Add level', level, project.levels.length);
}

/** Links within the level lead to the same places in the copy. */
export function duplicateLevel(editor: Editor): void {
  const { project } = editor.state;
  const original = currentLevel(editor.state);
  const id = editor.newId();
  const ids = renewedIds(original, editor.newId);
  const entities = original.entities.map((entity) =>
    mapLinks(project, { ...entity, id: ids.get(entity.id)! }, (link) =>
      link.level === original.id
        ? { ...link, level: id, ...(link.entity && { entity: ids.get(link.entity) ?? link.entity }) }
        : link,
    ),
  );
  const copy = { ...original, id, name: freeName(original.name, names(project.levels)), entities };
  insertLevel(editor, 'Duplicate level', copy, levelIndex(editor) + 1);
}

/** Doors hold the level's id, so they need no change. */
export function renameLevel(editor: Editor, id: string, name: string): void {
  rename(editor, 'level', (project) => {
    const others = project.levels.filter((level) => level.id !== id);
    return updateLevel(project, id, (level) => withChanges(level, { name: checkedName(name, 'level', others) }));
  });
}

export function moveLevel(editor: Editor, from: number, to: number): void {
  const change = (project: Project): Project => withChanges(project, { levels: moveItem(project.levels, from, to) });
  renumber(editor, { label: 'Reorder levels', kind: 'level', change });
}

export function deleteLevel(editor: Editor): void {
  const change = (project: Project): Project => {
    if (project.levels.length === 1) throw new Refusal('A project needs at least one level.');
    return withoutOrphanedTypes({ ...project, levels: project.levels.filter(({ id }) => id !== editor.state.levelId) });
  };
  renumber(editor, { label: 'Delete level', kind: 'level', change });
}

/** Changes the level's size, and tells the designer what was cropped, since that may lie out of view. */
function restructure(editor: Editor, label: string, change: (level: Level) => Level): boolean {
  const before = currentLevel(editor.state);
  const isDone = editor.editLevel(label, change, { selection: NOTHING_SELECTED });
  const loss = describeLoss(before, currentLevel(editor.state));
  if (loss) editor.notify(`That removed ${loss}. Undo brings everything back.`);
  return isDone;
}

export function splice(editor: Editor, label: string, change: Splice): void {
  restructure(editor, label, (level) => spliceLevel(editor.state.project, level, change, activeTerrains(editor.state)));
}

export function resize(editor: Editor, margins: Partial<Margins>): boolean {
  const all = { left: 0, right: 0, top: 0, bottom: 0, ...margins };
  return restructure(editor, 'Resize level', (level) =>
    resizeLevel(editor.state.project, level, all, activeTerrains(editor.state)),
  );
}

function inCurrentLevel(editor: Editor, change: (level: Level) => Level): (project: Project) => Project {
  return (project) => updateLevel(project, editor.state.levelId, change);
}

export function addLayer(editor: Editor): void {
  const index = editor.state.layerIndex + 1;
  const change = inCurrentLevel(editor, (level) => {
    checkLimit('layers', level.layers.length + 1);
    const name = freeName(`Layer ${level.layers.length + 1}`, names(level.layers));
    const layer = { ...emptyLayer(name, level.width, level.height), id: editor.newId() };
    return { ...level, layers: level.layers.toSpliced(index, 0, layer) };
  });
  const view = { layerIndex: index };
  if (index === currentLevel(editor.state).layers.length) editor.edit('Add layer', change, view);
  else renumber(editor, { label: 'Add layer', kind: 'layer', change, view });
}

export function renameLayer(editor: Editor, index: number, name: string): void {
  const change = inCurrentLevel(editor, (level) =>
    updateLayer(level, index, { name: checkedName(name, 'layer', level.layers.toSpliced(index, 1)) }),
  );
  rename(editor, 'layer', change);
}

export function changeLayer(
  editor: Editor,
  label: string,
  index: number,
  changes: Partial<Omit<Layer, 'id' | 'name' | 'cells'>>,
): void {
  editor.editLevel(label, (level) => updateLayer(level, index, changes));
}

export function moveLayer(editor: Editor, from: number, to: number): void {
  if (to < 0 || to >= currentLevel(editor.state).layers.length) return;
  const change = inCurrentLevel(editor, (level) => withChanges(level, { layers: moveItem(level.layers, from, to) }));
  renumber(editor, { label: 'Reorder layers', kind: 'layer', change, view: { layerIndex: to } });
}

export function deleteLayer(editor: Editor): void {
  const change = inCurrentLevel(editor, (level) => {
    if (level.layers.length === 1) throw new Refusal('A level needs at least one layer.');
    return { ...level, layers: level.layers.toSpliced(editor.state.layerIndex, 1) };
  });
  renumber(editor, { label: 'Delete layer', kind: 'layer', change });
}

export function addScreen(editor: Editor, edge: keyof Margins): void {
  const { width, height } = screenInCells(editor.state.project);
  resize(editor, { [edge]: edge === 'left' || edge === 'right' ? width : height });
}
