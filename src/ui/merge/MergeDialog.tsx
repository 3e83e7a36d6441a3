import { useMemo, useRef, useState, type ReactNode } from 'react';
import { compareProjects, describeChange } from '../../model/diff';
import { withOverride } from '../../model/edits/lists';
import { messageOf } from '../../model/refusal';
import type { Checkpoint } from '../../session/records';
import { listCheckpoints } from '../../storage/checkpoints';
import { pickFiles } from '../../storage/files';
import { useApp } from '../app/context';
import { Modal } from '../controls/Modal';
import { checkpointName, mergeChanges, readCheckpointVersion, readFileVersion } from './actions';
import { findCommonVersion } from './common-version';
import type { OtherVersion } from './state';
import './merge.css';

const MOST_CHANGES_SHOWN = 100;

interface Choice {
  readonly theirs?: OtherVersion;
  readonly checkpoints: readonly Checkpoint[];
  /** `checkpoint` is its id, unless it comes from a file. */
  readonly base?: OtherVersion & { readonly checkpoint?: string };
}

function TheirChanges({ base, theirs }: { base: OtherVersion; theirs: OtherVersion }): ReactNode {
  const lines = useMemo(() => {
    try {
      // A merge leaves their `id` behind.
      return compareProjects(base.project, withOverride(theirs.project, 'id', base.project.id)).changes.map(
        describeChange,
      );
    } catch (error) {
      return [`Their changes cannot be listed. ${messageOf(error)}`];
    }
  }, [base, theirs]);
  if (lines.length === 0) return <p className="quiet">Their copy has no changes since that version.</p>;
  return (
    <>
      <h3>What they changed</h3>
      <ul className="their-changes" aria-label="What they changed" tabIndex={0}>
        {lines.slice(0, MOST_CHANGES_SHOWN).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {lines.length > MOST_CHANGES_SHOWN && <li>And {lines.length - MOST_CHANGES_SHOWN} more.</li>}
      </ul>
      <p className="quiet">If this undoes work of your own, choose an earlier common version.</p>
    </>
  );
}

export default function MergeDialog(): ReactNode {
  const app = useApp();
  const [choice, setChoice] = useState<Choice>({ checkpoints: [] });
  const [fault, setFault] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const latestTurn = useRef(0);
  const { theirs, checkpoints, base } = choice;

  /** A choice that was overtaken by a later one is dropped. */
  const choose = async (work: () => Promise<Choice>): Promise<void> => {
    const turn = ++latestTurn.current;
    setBusy(true);
    const result = await work().catch(messageOf);
    if (turn !== latestTurn.current) return;
    setBusy(false);
    setFault(typeof result === 'string' ? result : undefined);
    if (typeof result !== 'string') setChoice(result);
  };
  const baseFrom = async (checkpoint: Checkpoint): Promise<Choice['base']> => ({
    ...(await readCheckpointVersion(app, checkpoint)),
    checkpoint: checkpoint.id,
  });
  const withTheirFile = async (file: File): Promise<Choice> => {
    const version = await readFileVersion(app, file);
    await app.session.storeNow();
    const kept = await listCheckpoints(app.session.record.id).catch(() => []);
    const common = await findCommonVersion(kept, app.editor.state.project, version.project);
    return { theirs: version, checkpoints: kept, base: common && (await baseFrom(common).catch(() => undefined)) };
  };
  const pickTheirs = (): void => pickFiles(([file]) => void choose(() => withTheirFile(file!)));
  const pickBase = (): void =>
    pickFiles(([file]) => void choose(async () => ({ ...choice, base: await readFileVersion(app, file!) })));
  const chooseCheckpoint = (id: string): void =>
    void choose(async () => ({ ...choice, base: await baseFrom(checkpoints.find((one) => one.id === id)!) }));

  return (
    <Modal
      title="Merge changes"
      description="Brings in what someone changed in a copy of this game, and keeps your own changes."
      className="merge-dialog"
      action={{
        label: 'Merge',
        isDisabled: isBusy || !base,
        run: () => !!base && !!theirs && mergeChanges(app, base.project, theirs),
      }}
    >
      <div className="merge-source">
        <span className="quiet">Their copy</span>
        <span className="merge-name">{theirs?.name ?? 'None chosen'}</span>
        <button type="button" className="button" title="The file that was sent back" data-once onClick={pickTheirs}>
          Choose their file…
        </button>
      </div>
      {theirs && (
        <div className="merge-source">
          <label className="quiet" htmlFor="common-version">
            Common version
          </label>
          <select
            id="common-version"
            className="input"
            value={base?.checkpoint ?? ''}
            onChange={({ target }) => chooseCheckpoint(target.value)}
          >
            {!base?.checkpoint && (
              <option value="" disabled>
                {base?.name ?? 'None chosen'}
              </option>
            )}
            {checkpoints.map((checkpoint) => (
              <option key={checkpoint.id} value={checkpoint.id}>
                {checkpointName(checkpoint)}
              </option>
            ))}
          </select>
          <button
            type="button"
            className="button"
            title="The file that you both began from"
            data-once
            onClick={pickBase}
          >
            Choose a file…
          </button>
        </div>
      )}
      {fault && (
        <p role="alert" className="merge-fault">
          {fault}
        </p>
      )}
      {theirs && !base && (
        <p>No checkpoint here is known to have been shared. Choose the version that they began from.</p>
      )}
      {theirs && base && <TheirChanges base={base} theirs={theirs} />}
    </Modal>
  );
}
