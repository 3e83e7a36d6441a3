import { withChanges } from '../../model/edits/lists';
import type { EntityType } from '../../model/entity-type';
import { findLevel } from '../../model/lookup';
import type { Project } from '../../model/project';
import { PROJECT_OWNER } from '../../model/scripts';
import { definersOf, handedOver } from '../../model/uses/defined-types';
import { scriptsKey, withDefinitions, type Definitions } from '../../script/definitions';
import type { Editor } from '../editor';
import { currentStep } from '../history';

/** Whether the project has this very type already, from another level that still defines it. */
function isSharedWith(project: Project, type: EntityType, old: EntityType): boolean {
  const isSame = JSON.stringify({ ...type, definedBy: old.definedBy }) === JSON.stringify(old);
  return isSame && type.definedBy !== PROJECT_OWNER && definersOf(project, old.name).includes(old.definedBy ?? '');
}

/** As `withDefinitions`, but a type that several levels define stays as it is for as long as any of them does. */
function withSharedDefinitions(project: Project, { level, types }: Definitions): Project {
  const declared = types.map(
    (type) => project.entityTypes.find((old) => old.name === type.name && isSharedWith(project, type, old)) ?? type,
  );
  const defined = withDefinitions(project, { level, types: declared });
  const dropped = project.entityTypes.filter(({ name }) => !defined.entityTypes.some((type) => type.name === name));
  const kept = dropped.flatMap((type) => handedOver(project, type, [PROJECT_OWNER, level]));
  return kept.length > 0 ? withChanges(defined, { entityTypes: [...defined.entityTypes, ...kept] }) : defined;
}

/**
 * Shows the entity types that a game's scripts declared, if those are still the project's scripts. They are saved only
 * as the result of an edit of those scripts, as part of its step. So playing never changes the document.
 */
export function adoptDefinitions(editor: Editor, definitions: Definitions): void {
  const { project, openEdit, history } = editor.state;
  const level = findLevel(project, definitions.level);
  if (openEdit || !level) return;
  const step = currentStep(history);
  const editedScripts = step.editedScripts.filter((owner) => owner !== PROJECT_OWNER && owner !== level.id);
  const followsEdit = editedScripts.length < step.editedScripts.length;
  const shown = withSharedDefinitions(project, definitions);
  if ((shown === project && !followsEdit) || scriptsKey(project, level) !== definitions.scripts) return;
  if (!followsEdit) editor.amend({ project: shown });
  else if (step.document === project) editor.amend({ project: shown, document: shown, editedScripts });
  else editor.amend({ project: shown, document: withSharedDefinitions(step.document, definitions), editedScripts });
}
