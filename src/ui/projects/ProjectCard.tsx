import { Copy, Download, History, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../model/wording';
import type { ProjectRecord } from '../../session/records';
import { useApp, useSession } from '../app/context';
import { showAge, showTime } from '../../session/times';
import { DraftInput } from '../controls/fields';
import {
  binProject,
  destroyProject,
  downloadProject,
  duplicateProject,
  openProject,
  renameProject,
  restoreProject,
} from './actions';
import { CardButton, DestroyButton, Picture } from './Card';
import { usePreview } from './previews';

function describeCopy({ draftOf, copiedAt }: ProjectRecord): string {
  if (draftOf) return draftOf.hasEdits ? 'Has edits that are not on disk' : 'A file of coyote edit';
  return copiedAt ? `File copy: ${showAge(copiedAt)}` : 'No file copy yet';
}

function describeAge({ binnedAt, savedAt }: ProjectRecord): string {
  if (binnedAt) return `Binned ${showAge(binnedAt)}`;
  return savedAt > 0 ? `Edited ${showAge(savedAt)}` : 'Edited at an unknown time';
}

interface Props {
  readonly record: ProjectRecord;
  readonly isRenaming: boolean;
  readonly onRenaming: (isRenaming: boolean) => void;
  readonly onCheckpoints: () => void;
}

export function ProjectCard({ record, isRenaming, onRenaming, onCheckpoints }: Props): ReactNode {
  const app = useApp();
  const { id, fileName, title, savedAt, binnedAt } = record;
  const preview = usePreview({ ...record, fileName: '', copiedAt: undefined });
  const attempt = (done: string, work: () => Promise<unknown>) => (): void =>
    void app.session.reporting(`${fileName} was not ${done}.`, work);
  const isOpen = id === app.session.record.id;
  const open = attempt('opened', async () => {
    app.page.setState({ dialog: null });
    if (binnedAt) await restoreProject(record);
    await openProject(app, record);
  });
  const levels = preview && 'levels' in preview ? ` · ${counted(preview.levels, 'level')}` : '';
  const downloader = (
    <CardButton
      icon={Download}
      label="Download"
      of={fileName}
      run={attempt('downloaded', () => downloadProject(app, record))}
    />
  );
  const destroyer = <DestroyButton of={fileName} run={attempt('deleted', () => destroyProject(record))} />;
  // The bin frees no room, and moving a project there takes some.
  const isFull = useSession(({ autosave }) => autosave.kind === 'failed' && autosave.isFull);
  return (
    <li className="card" aria-current={isOpen}>
      <button type="button" className="card-main" aria-label={`Open ${fileName}`} title="Open it" onClick={open}>
        <Picture preview={preview} />
        {isOpen && <span className="card-badge">Open now</span>}
      </button>
      {isRenaming ? (
        <DraftInput
          autoFocus
          name="Project name"
          text={fileName.replace(/\.json$/, '')}
          onCommit={(name) => attempt('renamed', () => renameProject(app, record, name))()}
          onDone={() => onRenaming(false)}
        />
      ) : (
        <strong title={fileName}>{fileName}</strong>
      )}
      <span className="quiet">{(title || 'Untitled') + levels}</span>
      <span className="quiet" title={showTime(binnedAt ?? savedAt)}>
        {describeAge(record)}
      </span>
      <span className="quiet">{describeCopy(record)}</span>
      {binnedAt ? (
        <div className="row">
          <button
            type="button"
            className="button small"
            aria-label={`Restore: ${fileName}`}
            title="Put it back among your projects"
            onClick={attempt('restored', () => restoreProject(record))}
          >
            Restore
          </button>
          <span className="spacer" />
          {downloader}
          {destroyer}
        </div>
      ) : (
        <div className="row">
          {!record.draftOf && <CardButton icon={Pencil} label="Rename" of={fileName} run={() => onRenaming(true)} />}
          <CardButton
            icon={Copy}
            label="Duplicate"
            of={fileName}
            run={attempt('duplicated', () => duplicateProject(app, record))}
          />
          {downloader}
          <CardButton icon={History} label="Checkpoints" of={fileName} run={onCheckpoints} />
          <span className="spacer" />
          {isFull && !isOpen ? (
            destroyer
          ) : (
            <CardButton
              icon={Trash2}
              label="Move to the bin"
              of={fileName}
              run={attempt('binned', () => binProject(app, record))}
            />
          )}
        </div>
      )}
    </li>
  );
}
