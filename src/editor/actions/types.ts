import { addType, removeType, renameType, updateType } from '../../model/edits/types';
import type { EntityType } from '../../model/entity-type';
import type { Editor } from '../editor';
import { chooseType } from './brushes';
import { rename, renumber } from './relabel';

/** False if it was refused. */
export function createType(editor: Editor, type: EntityType): boolean {
  const isAdded = editor.edit('New type', (project) => addType(project, type));
  if (isAdded) chooseType(editor, type.name);
  return isAdded;
}

export function changeType(editor: Editor, name: string, change: (type: EntityType) => EntityType): void {
  editor.edit(`Change ${name}`, (project) => updateType(project, name, change));
}

export function nameType(editor: Editor, from: string, to: string): void {
  const wasChosen = editor.state.entityType === from;
  rename(
    editor,
    'type',
    (project) => renameType(project, from, to),
    ({ id }) => (id === from ? to : undefined),
  );
  const isRenamed = !editor.state.project.entityTypes.some(({ name }) => name === from);
  if (wasChosen && isRenamed) editor.set({ entityType: to });
}

export function deleteType(editor: Editor, name: string): boolean {
  return renumber(editor, { label: `Delete ${name}`, kind: 'type', change: (project) => removeType(project, name) });
}
