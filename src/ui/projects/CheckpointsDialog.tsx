import { Copy, Download, GitCompareArrows } from 'lucide-react';
import { useCallback, useState, type KeyboardEvent, type ReactNode } from 'react';
import { listCheckpoints, removeCheckpoint } from '../../storage/checkpoints';
import type { Checkpoint, ProjectRecord } from '../../session/records';
import { useApp, useEditor } from '../app/context';
import { showAge, showTime } from '../../session/times';
import { Modal } from '../controls/Modal';
import { compareWithCheckpoint } from '../merge/actions';
import { downloadCheckpoint, openCheckpointCopy, restoreCheckpoint } from './actions';
import { CardButton, DestroyButton, Picture } from './Card';
import { usePreview } from './previews';
import { useStored } from './stored';

interface CardProps {
  readonly of: ProjectRecord;
  readonly checkpoint: Checkpoint;
  readonly mayRestore: boolean;
}

function CheckpointCard({ of, checkpoint, mayRestore }: CardProps): ReactNode {
  const app = useApp();
  const { label, savedAt, step } = checkpoint;
  const attempt = (done: string, work: () => Promise<unknown>) => (): void =>
    void app.session.reporting(`The checkpoint was not ${done}.`, work);
  const leaving = (done: string, work: () => Promise<void>): (() => void) =>
    attempt(done, () => {
      app.page.setState({ dialog: null });
      return work();
    });
  return (
    <li className="card">
      <Picture preview={usePreview(checkpoint)} />
      <strong title={label}>{label}</strong>
      <span className="quiet">{showTime(savedAt)}</span>
      <span className="quiet">{showAge(savedAt) + (step && ` · ${step}`)}</span>
      <div className="row">
        {mayRestore && (
          <button
            type="button"
            className="button small"
            aria-label={`Restore: ${label}`}
            title="Go back to this version. The present one becomes a checkpoint"
            onClick={leaving('restored', () => restoreCheckpoint(app, checkpoint))}
          >
            Restore
          </button>
        )}
        {of.id === app.session.record.id && (
          <CardButton
            icon={GitCompareArrows}
            label="Compare"
            of={label}
            run={leaving('compared', () => compareWithCheckpoint(app, checkpoint))}
          />
        )}
        <CardButton
          icon={Copy}
          label="Open as a copy"
          of={label}
          run={leaving('opened', () => openCheckpointCopy(app, of, checkpoint))}
        />
        <CardButton
          icon={Download}
          label="Download"
          of={label}
          run={attempt('downloaded', () => downloadCheckpoint(of, checkpoint))}
        />
        <span className="spacer" />
        <DestroyButton of={label} run={attempt('deleted', () => removeCheckpoint(checkpoint))} />
      </div>
    </li>
  );
}

function NewCheckpoint(): ReactNode {
  const { session } = useApp();
  const [name, setName] = useState('');
  const keep = (): void => {
    session.checkpoint(name.trim() || 'Kept by you', 'named');
    setName('');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    keep();
  };
  return (
    <>
      <input
        className="input checkpoint-name"
        aria-label="Name for a checkpoint"
        placeholder="A name, such as “Before the boss”"
        maxLength={80}
        value={name}
        onChange={({ target }) => setName(target.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" className="button" title="It is kept until you delete it" data-once onClick={keep}>
        Keep this version
      </button>
    </>
  );
}

/** Of the open project, unless another is given. */
export default function CheckpointsDialog({ of, onClose }: { of?: ProjectRecord; onClose?: () => void }): ReactNode {
  const { session } = useApp();
  const record = of ?? session.record;
  const { id, fileName } = record;
  const checkpoints = useStored(useCallback(() => listCheckpoints(id), [id]));
  const mayEdit = !useEditor((state) => state.isReadOnly) && id === session.record.id;
  return (
    <Modal
      title={`Checkpoints of ${fileName}`}
      description="A version is kept for every five minutes of work, before each import, merge or restore, when you share it, and when the file changes on disk. Older ones thin out."
      className="gallery"
      extras={mayEdit ? <NewCheckpoint /> : undefined}
      onClose={onClose}
    >
      {typeof checkpoints === 'string' || checkpoints.length === 0 ? (
        <p className="cards empty">{typeof checkpoints === 'string' ? checkpoints : 'There are none yet.'}</p>
      ) : (
        <ul className="cards" aria-label="Checkpoints">
          {checkpoints.map((checkpoint) => (
            <CheckpointCard key={checkpoint.id} of={record} checkpoint={checkpoint} mayRestore={mayEdit} />
          ))}
        </ul>
      )}
    </Modal>
  );
}
