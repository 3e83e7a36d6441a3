import type { ReactNode } from 'react';
import { changeFlag } from '../../editor/actions/sprites';
import { withChanges } from '../../model/edits/lists';
import { BEHAVIOURS, BEHAVIOUR_TEXTS, type Behaviour } from '../../model/flags';
import type { Project } from '../../model/project';
import { useApp, useEditor } from '../app/context';
import { ChoiceField, DraftInput, FieldRow, NumberField, Select, TextField } from '../controls/fields';
import { LANGUAGE_CHOICES, chooseLanguage } from '../script/language';

const BEHAVIOUR_CHOICES = [
  ['', 'no behaviour'] as const,
  ...BEHAVIOURS.map((behaviour) => [behaviour, BEHAVIOUR_TEXTS[behaviour].name] as const),
];

export function GameFields(): ReactNode {
  const { editor } = useApp();
  const [title, ending, lives, flags, language] = useEditor(
    ({ project }) => [project.title, project.ending, project.lives, project.flags, project.language] as const,
  );
  const change = (label: string, changes: Partial<Project>): void =>
    void editor.edit(label, (project) => withChanges(project, changes));
  const bind = (bit: number, behaviour: Behaviour | ''): void =>
    changeFlag(editor, bit, {
      behaviour: behaviour || null,
      name: flags[bit]!.name || (behaviour && BEHAVIOUR_TEXTS[behaviour].name),
    });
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
        min={1}
        max={99}
        value={lives}
        onChange={(count) => change('Change lives', { lives: count })}
      />
      <TextField
        label="Ending"
        hint="Shown when the last level is won"
        rows={2}
        value={ending}
        onChange={(text) => change('Change ending', { ending: text })}
      />
      <ChoiceField
        label="Scripts in"
        hint="The language of all the project's scripts"
        choices={LANGUAGE_CHOICES}
        value={language}
        onChange={(chosen) => chooseLanguage(editor, chosen)}
      />
      <div className="group-name">Flag names and behaviours</div>
      {flags.map(({ name, behaviour }, bit) => (
        <FieldRow key={bit} label={`Flag ${bit}`}>
          {(id) => (
            <>
              <DraftInput
                id={id}
                text={name}
                placeholder="free"
                onCommit={(text) => changeFlag(editor, bit, { name: text.trim() })}
              />
              <Select
                name={`Behaviour of flag ${bit}`}
                choices={BEHAVIOUR_CHOICES}
                value={behaviour ?? ''}
                onChange={(chosen) => bind(bit, chosen)}
              />
            </>
          )}
        </FieldRow>
      ))}
    </>
  );
}
