import type { ReactNode } from 'react';
import { withOverride } from '../../model/edits/lists';
import type { Project } from '../../model/project';
import { MAX_WORD_LENGTH, WORDS } from '../../model/words';
import { useApp, useEditor } from '../app/context';
import { TextField } from '../controls/fields';
import './mechanisms.css';

function withWord(project: Project, word: string, typed: string): Project {
  const text = typed.trim().slice(0, MAX_WORD_LENGTH);
  const words = withOverride(project.words ?? {}, word, text === '' || text === word ? undefined : text);
  return withOverride(project, 'words', Object.keys(words).length > 0 ? words : undefined);
}

/** The game's own words, for another language or another tone. */
export function WordFields(): ReactNode {
  const { editor } = useApp();
  const words = useEditor(({ project }) => project.words);
  return (
    <details className="words">
      <summary>The game&apos;s words</summary>
      {WORDS.map((word) => (
        <TextField
          key={word}
          label={word}
          hint={`What the game shows in place of "${word}"`}
          placeholder={word}
          value={words?.[word] ?? ''}
          onChange={(typed) => editor.edit('Change a word', (project) => withWord(project, word, typed))}
        />
      ))}
    </details>
  );
}
