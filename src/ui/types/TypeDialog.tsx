import { Plus, Redo2, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { chooseType } from '../../editor/actions/brushes';
import { changeType, deleteType, nameType } from '../../editor/actions/types';
import { selectedEntities } from '../../editor/state';
import { editableTypes, typeNameFault } from '../../model/edits/types';
import type { EntityType } from '../../model/entity-type';
import { UseIndex } from '../../model/uses';
import { useApp, useEditor } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { ChoiceField, TextField } from '../controls/fields';
import { Modal } from '../controls/Modal';
import { Tabs } from '../controls/Tabs';
import { UserList } from '../uses/UserList';
import { CombatPage } from './CombatPage';
import { LookPage } from './LookPage';
import { PhasesPage } from './PhasesPage';
import { TraitsPage } from './TraitsPage';
import { TypePreview } from './TypePreview';
import './types.css';

const PAGES = { traits: TraitsPage, combat: CombatPage, phases: PhasesPage, look: LookPage };
const TABS = [
  ['traits', 'Traits'],
  ['combat', 'Combat'],
  ['phases', 'Phases'],
  ['look', 'Look'],
] as const;

function DeleteTypeDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const { editor } = useApp();
  const [uses] = useState(() => new UseIndex(editor.state.project, 'type'));
  const users = uses.usersOf(name);
  const effect =
    users.length > 0 ? 'Those that are placed are deleted too. Scripts are left as they are.' : 'Nothing uses it.';
  return (
    <Modal
      title={`Delete the type ${name}?`}
      description={`${effect} Its sprites stay, and Undo brings it back.`}
      action={{ label: 'Delete', isDangerous: true, run: () => deleteType(editor, name) }}
      onClose={onClose}
    >
      <UserList users={users} possibleUsers={uses.possibleUsers} />
    </Modal>
  );
}

function NameField({ type }: { type: EntityType }): ReactNode {
  const { editor } = useApp();
  const [refused, setRefused] = useState<{ type: EntityType; fault: string | undefined }>();
  const rename = (text: string): void => {
    const name = text.trim();
    const fault = name === type.name ? undefined : typeNameFault(editor.state.project, name);
    setRefused({ type, fault });
    if (!fault) nameType(editor, type.name, name);
  };
  return (
    <>
      <TextField label="Name" hint="Placed ones and scripts follow a new name" value={type.name} onChange={rename} />
      <p className="warning" role="alert">
        {refused?.type === type && refused.fault}
      </p>
    </>
  );
}

/** Each change is made to the project at once, as one undo step. */
export default function TypeDialog(): ReactNode {
  const { editor, page } = useApp();
  const types = editableTypes(useEditor(({ project }) => project));
  // By its place, which a new name and the undoing of one leave as it is.
  const [index, setIndex] = useState(() => {
    const wanted = selectedEntities(editor.state)[0]?.type ?? editor.state.entityType;
    return types.findIndex(({ name }) => name === wanted);
  });
  const [tab, setTab] = useState<keyof typeof PAGES>('traits');
  const [doomed, setDoomed] = useState<string>();
  const type = types[index] ?? types.at(-1);
  const Page = PAGES[tab];
  const place = (): void => {
    chooseType(editor, type!.name);
    page.setState({ dialog: null });
  };
  return (
    <Modal
      title="Entity types"
      className={type ? 'types' : ''}
      extras={
        <>
          <button type="button" className="button" onClick={() => page.setState({ dialog: 'newType' })}>
            <Plus size={16} /> New type…
          </button>
          <button type="button" className="button" disabled={!type} onClick={() => setDoomed(type?.name)}>
            <Trash2 size={16} /> Delete type…
          </button>
          <CommandButton id="edit.undo" icon={Undo2} />
          <CommandButton id="edit.redo" icon={Redo2} />
          {type && (
            <button type="button" className="button lit type-placing" onClick={place}>
              Place it in the level
            </button>
          )}
        </>
      }
    >
      {type ? (
        <div className="type-columns">
          <div>
            {types.length > 1 && (
              <ChoiceField
                label="Type"
                choices={types.map(({ name }) => [name, name] as const)}
                value={type.name}
                onChange={(chosen) => setIndex(types.findIndex(({ name }) => name === chosen))}
              />
            )}
            <NameField type={type} />
            <TypePreview type={type} showsHitboxes={tab === 'look'} />
          </div>
          <div className="type-pages">
            <Tabs label="Parts of the type" tabs={TABS} chosen={tab} onChoose={setTab} />
            <div key={`${index} ${tab}`} className="type-page">
              <Page type={type} change={(change) => changeType(editor, type.name, change)} />
            </div>
          </div>
        </div>
      ) : (
        <p className="quiet">
          This project has no types of its own to edit. A script’s types are changed in the script.
        </p>
      )}
      {doomed !== undefined && <DeleteTypeDialog name={doomed} onClose={() => setDoomed(undefined)} />}
    </Modal>
  );
}
