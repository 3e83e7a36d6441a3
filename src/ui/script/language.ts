import type { Editor } from '../../editor/editor';
import { withChanges } from '../../model/edits/lists';
import type { Language } from '../../model/project';

export const LANGUAGE_CHOICES: readonly (readonly [Language, string])[] = [
  ['typescript', 'TypeScript'],
  ['lua', 'Lua'],
];

export function chooseLanguage(editor: Editor, language: Language): void {
  editor.edit('Change script language', (project) => withChanges(project, { language }));
  const { project } = editor.state;
  if ([project, ...project.levels].some(({ script }) => script.trim() !== ''))
    editor.notify('The scripts that you have written are kept as they are, and not translated.');
}
