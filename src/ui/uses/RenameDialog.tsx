import { useEffect, type ReactNode } from 'react';
import { answerRenameOffer } from '../../editor/actions/relabel';
import type { Project } from '../../model/project';
import { scriptOf } from '../../model/scripts';
import { scriptUser } from '../../model/uses';
import type { Rewrite } from '../../model/uses/rewrite-scripts';
import { placeOf } from '../../model/uses/script-references';
import { counted } from '../../model/wording';
import { useApp, useEditor } from '../app/context';
import { Modal } from '../controls/Modal';
import { UserList } from './UserList';

const MAX_SHOWN = 50;
/** How many characters of its line are shown on each side of a change. */
const CONTEXT = 40;

function Change({ project, rewrite: { reference, text } }: { project: Project; rewrite: Rewrite }): ReactNode {
  const script = scriptOf(project, reference.owner);
  const { start, text: old } = reference.token;
  const end = start + old.length;
  const before = script
    .slice(Math.max(0, start - CONTEXT), start)
    .split('\n')
    .at(-1)!;
  const after = script.slice(end, end + CONTEXT).split('\n')[0]!;
  return (
    <li>
      <span className="quiet">{placeOf(project, reference)}</span>
      <code>
        {before.trimStart()}
        <del>{old}</del> <ins>{text}</ins>
        {after}
      </code>
    </li>
  );
}

/** The name was just ended with Enter, and one more accepts the offer. */
function focusMainButton(list: HTMLElement | null): void {
  // The dialog first notes where the focus was, to give it back.
  queueMicrotask(() => list?.closest('form')?.querySelector<HTMLElement>('[type=submit]')?.focus());
}

/** Shown after a rename that scripts have to follow. It can come up over another dialog. */
export function RenameDialog(): ReactNode {
  const { editor, player } = useApp();
  const offer = useEditor(({ renameOffer }) => renameOffer);
  // Nobody can steer the hero behind a dialog.
  useEffect(() => void (offer && player.setRunning(false)), [offer, player]);
  if (!offer) return null;
  const { renamed, rewrites, doubts } = offer;
  return (
    <Modal
      title="Rename it in the scripts too?"
      description={`The old name is in ${counted(rewrites.length, 'place')}. One undo takes back both changes.`}
      action={{ label: 'Update scripts', run: () => answerRenameOffer(editor, 'updateScripts') }}
      extras={
        <button type="button" className="button" onClick={() => answerRenameOffer(editor, 'leaveScripts')}>
          Rename only
        </button>
      }
      onClose={() => answerRenameOffer(editor, 'cancel')}
    >
      <ul ref={focusMainButton} className="rewrites" aria-label="Changes" tabIndex={0}>
        {rewrites.slice(0, MAX_SHOWN).map((rewrite, index) => (
          <Change key={index} project={renamed} rewrite={rewrite} />
        ))}
        {rewrites.length > MAX_SHOWN && <li className="quiet">And {rewrites.length - MAX_SHOWN} more</li>}
      </ul>
      {doubts.length > 0 && (
        <p className="warning uses-note">These lines may use the old name too, and cannot be updated for you:</p>
      )}
      <UserList users={doubts.map((reference) => scriptUser(renamed, reference))} />
    </Modal>
  );
}
