import { updateLevel } from './edits/levels';
import { withChanges } from './edits/lists';
import { findLevel } from './lookup';
import type { Language, Level, Project } from './project';

/** A run of spaces, or one comment. A block comment that is never closed is none, so that its error is reported. */
const SPACE_OR_COMMENT: Readonly<Record<Language, RegExp>> = {
  typescript: /\s+|\/\/.*|\/\*[^]*?\*\//y,
  lua: /\s+|--\[(=*)\[[^]*?\]\1\]|--(?!\[=*\[)[^\n]*/y,
};

/** The position of the next character that is neither a space nor part of a comment. */
export function skipComments(script: string, language: Language, from: number): number {
  const pattern = SPACE_OR_COMMENT[language];
  let position = from;
  pattern.lastIndex = from;
  while (pattern.test(script)) position = pattern.lastIndex;
  return position;
}

/** A script of comments alone counts as no script: it loads no VM, and does not limit what the solver can prove. */
export function hasCode(script: string, language: Language): boolean {
  return skipComments(script, language, 0) < script.length;
}

export function hasScripts({ language, script, levels }: Project): boolean {
  return hasCode(script, language) || levels.some((level) => hasCode(level.script, language));
}

/** Whether any script runs in this level. */
export function runsScripts({ language, script }: Project, level: Level): boolean {
  return hasCode(script, language) || hasCode(level.script, language);
}

/** A script belongs to the project or to a level. Its owner is this word, or the level's id. */
export const PROJECT_OWNER = 'project';

export function scriptOwners({ levels }: Project): string[] {
  return [PROJECT_OWNER, ...levels.map(({ id }) => id)];
}

/** Empty if there is no such level. */
export function scriptOf(project: Project, owner: string): string {
  return owner === PROJECT_OWNER ? project.script : (findLevel(project, owner)?.script ?? '');
}

/** The owners whose scripts differ between two versions of a project. Another language changes them all. */
export function changedScripts(before: Project, after: Project): string[] {
  const owners = [...new Set([...scriptOwners(before), ...scriptOwners(after)])];
  if (before.language !== after.language) return owners;
  return owners.filter((owner) => scriptOf(before, owner) !== scriptOf(after, owner));
}

/** Whether any script differs or, given a level's id, any that runs in that level. */
export function haveScriptsChanged(before: Project, after: Project, level?: string): boolean {
  if (level === undefined) return changedScripts(before, after).length > 0;
  if (before.language !== after.language) return true;
  return before.script !== after.script || scriptOf(before, level) !== scriptOf(after, level);
}

export function withScript(project: Project, owner: string, script: string): Project {
  if (owner === PROJECT_OWNER) return withChanges(project, { script });
  return updateLevel(project, owner, (level) => withChanges(level, { script }));
}
