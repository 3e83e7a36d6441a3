import { updateEntities, withField } from '../../model/edits/entities';
import { updateLevel } from '../../model/edits/levels';
import { withChanges, withOverride } from '../../model/edits/lists';
import { hasTrait } from '../../model/entity-types';
import { CELL } from '../../model/geometry';
import { checkLimit, utf8Length } from '../../model/limits';
import type { Placement, Project } from '../../model/project';
import { resolveTuning, type TuningName, type TuningOverrides } from '../../model/tuning';
import type { Editor } from '../editor';
import { rename } from './relabel';

/** Scripts and physics each belong to the project, or to one level. */
export type Scope = 'project' | 'level';

export function changeSelected(editor: Editor, label: string, change: (entity: Placement) => Placement): void {
  editor.editLevel(label, (level) => updateEntities(level, editor.state.selection.entities, change));
}

/** A block fills a cell, so it goes to the nearest one. */
export function placeSelected(editor: Editor, axis: 'x' | 'y', value: number): void {
  const isBlock = (entity: Placement): boolean => hasTrait(editor.state.project, entity, 'block');
  changeSelected(editor, 'Move', (entity) =>
    withChanges(entity, { [axis]: isBlock(entity) ? Math.round(value / CELL) * CELL + 0 : value }),
  );
}

export function renameSelected(editor: Editor, name: string): void {
  const { levelId, selection } = editor.state;
  const renamed = (entity: Placement): Placement => withChanges(entity, { name: name.trim() });
  rename(editor, 'entity', (project) =>
    updateLevel(project, levelId, (level) => updateEntities(level, selection.entities, renamed)),
  );
}

/** Sets a field on every selected entity that has it. */
export function setField(editor: Editor, name: string, value: unknown): void {
  changeSelected(editor, `Change ${name}`, (entity) => withField(editor.state.project, entity, name, value));
}

function withPhysics(
  project: Project,
  scope: Scope,
  levelId: string,
  change: (physics: TuningOverrides) => TuningOverrides,
): Project {
  if (scope === 'project') return withChanges(project, { physics: change(project.physics) });
  return updateLevel(project, levelId, (level) => withChanges(level, { physics: change(level.physics) }));
}

/** Sets a tuning value, within an open edit. A value that would be inherited anyway is not stored. */
export function updateTuning(editor: Editor, scope: Scope, name: TuningName, value: number | undefined): void {
  editor.update((project) => {
    const inherited = resolveTuning(scope === 'level' ? project.physics : {})[name];
    return withPhysics(project, scope, editor.state.levelId, (physics) =>
      withOverride(physics, name, value === inherited ? undefined : value),
    );
  });
}

export function replacePhysics(editor: Editor, label: string, scope: Scope, physics: TuningOverrides): void {
  editor.edit(label, (project) =>
    withPhysics(project, scope, editor.state.levelId, (old) =>
      JSON.stringify(old) === JSON.stringify(physics) ? old : physics,
    ),
  );
}

/** Keystrokes gather in one open edit, until the pane commits it at a pause. False if the text is too long. */
export function typeScript(editor: Editor, scope: Scope, script: string): boolean {
  const label = `Edit ${scope} script`;
  if (editor.state.openEdit?.label !== label) editor.begin(label, 'typing');
  return editor.attempt(() => {
    checkLimit('scriptBytes', utf8Length(script));
    if (scope === 'level') editor.updateLevel((level) => withChanges(level, { script }));
    else editor.update((project) => withChanges(project, { script }));
  });
}
