import { useState, type ReactNode } from 'react';
import { removeSong } from '../../editor/actions/songs';
import { removeSound } from '../../editor/actions/sounds';
import type { Numbered } from '../../model/sound';
import { UseIndex } from '../../model/uses';
import { useApp } from '../app/context';
import { ChoiceField } from '../controls/fields';
import { Modal } from '../controls/Modal';
import { choicesOf, idOf } from '../inspector/SongField';
import { UserList } from '../uses/UserList';

type Kind = 'sound' | 'song';

const REMOVE = { sound: removeSound, song: removeSong };

function DeleteDialog({ kind, item, onClose }: { kind: Kind; item: Numbered; onClose: () => void }): ReactNode {
  const { editor } = useApp();
  const [{ project }] = useState(editor.state);
  const [uses] = useState(() => new UseIndex(project, kind));
  const [replacement, setReplacement] = useState<number>();
  const others = (kind === 'sound' ? project.sounds : project.songs).filter(({ id }) => id !== item.id);
  const substitute = others.find(({ id }) => id === replacement);
  const users = uses.usersOf(item.id);
  const isUsed = users.length > 0;
  const deleteLabel = isUsed ? 'Delete and leave silent' : 'Delete';
  return (
    <Modal
      title={`Delete “${item.name}”?`}
      description={
        isUsed ? `It is in use. Choose a ${kind} to take its place, or leave those places silent.` : 'Nothing names it.'
      }
      action={{
        label: substitute ? `Replace with “${substitute.name}”` : deleteLabel,
        isDangerous: true,
        run: () => REMOVE[kind](editor, replacement),
      }}
      onClose={onClose}
    >
      <UserList users={users} possibleUsers={uses.possibleUsers} />
      {isUsed && (
        <ChoiceField
          label="Replacement"
          choices={choicesOf(others, 'Silence')}
          value={String(replacement ?? '')}
          onChange={(choice) => setReplacement(idOf(choice))}
        />
      )}
    </Modal>
  );
}

/** Deletes the open sound or song at once if nothing can be using it, and otherwise asks in the `dialog`. */
export function useDeletion(kind: Kind, item: Numbered | undefined): { askToDelete: () => void; dialog: ReactNode } {
  const { editor, player } = useApp();
  const [asked, setAsked] = useState<Numbered>();
  const askToDelete = (): void => {
    if (!item || !new UseIndex(editor.state.project, kind).mayBeUsed(item.id)) return REMOVE[kind](editor);
    player.setRunning(false);
    setAsked(item);
  };
  const dialog = asked && asked === item && (
    <DeleteDialog kind={kind} item={asked} onClose={() => setAsked(undefined)} />
  );
  return { askToDelete, dialog };
}
