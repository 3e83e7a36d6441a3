import type { ReactNode } from 'react';
import { changeFlag } from '../../editor/actions/sprites';
import { BEHAVIOURS, BEHAVIOUR_TEXTS, type Behaviour } from '../../model/flags';
import { freeName } from '../../model/ids';
import { useApp, useEditor } from '../app/context';
import { DraftInput, FieldRow, Select } from '../controls/fields';

const BEHAVIOUR_CHOICES = [
  ['', 'no behaviour'] as const,
  ...BEHAVIOURS.map((behaviour) => [behaviour, BEHAVIOUR_TEXTS[behaviour].name] as const),
];

export function FlagFields(): ReactNode {
  const { editor } = useApp();
  const flags = useEditor(({ project }) => project.flags);
  const bind = (bit: number, behaviour: Behaviour | ''): void =>
    changeFlag(editor, bit, {
      behaviour: behaviour || null,
      name:
        flags[bit]!.name ||
        (behaviour &&
          freeName(
            BEHAVIOUR_TEXTS[behaviour].name,
            flags.map(({ name }) => name),
          )),
    });
  return flags.map(({ name, behaviour }, bit) => (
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
  ));
}
