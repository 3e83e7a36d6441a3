import type { ReactNode } from 'react';
import { withChanges, withOverride } from '../../model/edits/lists';
import type { Project } from '../../model/project';
import { useApp, useEditor } from '../app/context';
import { CheckField, ChoiceField, NumberField, TextField } from '../controls/fields';
import { LANGUAGE_CHOICES, chooseLanguage } from '../script/language';
import { ScreenFields } from './ScreenFields';
import { TitleSongField } from './SongField';
import { FlagFields } from './FlagFields';
import { WordFields } from './WordFields';

export function GameFields(): ReactNode {
  const { editor } = useApp();
  const [title, ending, lives, language] = useEditor(
    ({ project }) => [project.title, project.ending, project.lives, project.language] as const,
  );
  const isQuick = useEditor(({ project }) => project.quickRestart ?? false);
  const change = (label: string, changes: Partial<Project>): void =>
    void editor.edit(label, (project) => withChanges(project, changes));
  return (
    <>
      <TextField
        label="Title"
        hint="Shown on the title screen"
        value={title}
        onChange={(text) => change('Change title', { title: text })}
      />
      <NumberField
        label="Lives"
        hint="To begin with; 0 is no limit"
        min={0}
        max={99}
        value={lives}
        onChange={(count) => change('Change lives', { lives: count })}
      />
      <CheckField
        label="Quick restart"
        hint="A lost life starts again in a third of a second, with no card, and the music plays on"
        value={isQuick}
        onChange={(isOn) =>
          editor.edit('Change restart', (project) => withOverride(project, 'quickRestart', isOn || undefined))
        }
      />
      <ScreenFields />
      <TextField
        label="Ending"
        hint="Shown when the last level is won"
        rows={2}
        value={ending}
        onChange={(text) => change('Change ending', { ending: text })}
      />
      <TitleSongField />
      <ChoiceField
        label="Scripts in"
        hint="The language of all the project's scripts"
        choices={LANGUAGE_CHOICES}
        value={language}
        onChange={(chosen) => chooseLanguage(editor, chosen)}
      />
      <WordFields />
      <div className="group-name">Flag names and behaviours</div>
      <FlagFields />
    </>
  );
}
