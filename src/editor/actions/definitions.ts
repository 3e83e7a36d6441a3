import { findLevel } from '../../model/lookup';
import { scriptsKey, withDefinitions, type Definitions } from '../../script/definitions';
import type { Editor } from '../editor';

/**
 * Takes the entity types that a game's scripts declared into the project, if those are still its scripts. They follow
 * from the scripts, so this is no step of the history.
 */
export function adoptDefinitions(editor: Editor, definitions: Definitions): void {
  const { project, openEdit } = editor.state;
  const level = findLevel(project, definitions.level);
  if (openEdit || !level) return;
  const defined = withDefinitions(project, definitions);
  if (defined !== project && scriptsKey(project, level) === definitions.scripts) editor.amend(defined);
}
