import { ABILITY_NAMES, abilitySet, type AbilityName } from '../../model/abilities';
import { updateLevel } from '../../model/edits/levels';
import { withOverride } from '../../model/edits/lists';
import type { Project } from '../../model/project';
import type { Editor } from '../editor';
import { currentLevel } from '../state';
import type { Scope } from './settings';

/** A level's list is not stored if it is the same as the game's. */
function withAbilities(project: Project, scope: Scope, levelId: string, names: readonly AbilityName[]): Project {
  if (scope === 'project') return withOverride(project, 'abilities', names);
  const isInherited = abilitySet(names) === abilitySet(project.abilities);
  return updateLevel(project, levelId, (level) => withOverride(level, 'abilities', isInherited ? undefined : names));
}

export function switchAbility(editor: Editor, scope: Scope, name: AbilityName, isOn: boolean): void {
  const { project, levelId } = editor.state;
  const before = (scope === 'level' ? currentLevel(editor.state).abilities : undefined) ?? project.abilities;
  const names = ABILITY_NAMES.filter((each) => (each === name ? isOn : before.includes(each)));
  editor.edit('Change abilities', (old) => withAbilities(old, scope, levelId, names));
}

export function inheritAbilities(editor: Editor): void {
  editor.editLevel("Use the game's abilities", (level) => withOverride(level, 'abilities', undefined));
}
