import { Copy, Download, History, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../model/wording';
import type { Shelved } from '../../storage/records';
import { amendShelved } from '../../storage/shelf';
import { useApp, useDesk } from '../app/context';
import { showAge, showTime } from '../app/times';
import { DraftInput } from '../controls/fields';
import { binProject, destroyProject, downloadProject, duplicateProject, openProject, renameProject } from './actions';
import { CardButton, DestroyButton, Picture } from './Card';
import { usePreview } from './previews';

function describeCopy({ draftOf, copiedAt }: Shelved): string {
  if (draftOf) return draftOf.hasEdits ? 'Has edits that are not on disk' : 'A file of coyote edit';
  return copiedAt ? `File copy: ${showAge(copiedAt)}` : 'No file copy yet';
}

interface Props {
  readonly entry: Shelved;
  readonly isRenaming: boolean;
  readonly onRenaming: (isRenaming: boolean) => void;
  readonly onCheckpoints: () => void;
}

export function ProjectCard({ entry, isRenaming, onRenaming, onCheckpoints }: Props): ReactNode {
  const app = useApp();
  const { id, fileName, title, savedAt, binnedAt } = entry;
  const preview = usePreview({ ...entry, fileName: '', copiedAt: undefined });
  const attempt = (done: string, work: () => Promise<unknown>) => (): void =>
    void app.desk.reporting(`${fileName} was not ${done}.`, work);
  const isOpen = id === app.desk.entry.id;
  const open = attempt('opened', async () => {
    app.page.setState({ dialog: null });
    if (binnedAt) await amendShelved(id, { binnedAt: undefined });
    await openProject(app, entry);
  });
  const levels = preview && 'levels' in preview ? ` · ${counted(preview.levels, 'level')}` : '';
  const downloader = (
    <CardButton
      icon={Download}
      label="Download"
      of={fileName}
      run={attempt('downloaded', () => downloadProject(app, entry))}
    />
  );
  const destroyer = <DestroyButton of={fileName} run={attempt('deleted', () => destroyProject(entry))} />;
  // The bin frees no room, and moving a project there takes some.
  const isFull = useDesk(({ autosave }) => autosave.kind === 'failed' && autosave.isFull);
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
          onCommit={(name) => attempt('renamed', () => renameProject(app, entry, name))()}
          onDone={() => onRenaming(false)}
        />
      ) : (
        <strong title={fileName}>{fileName}</strong>
      )}
      <span className="quiet">{(title || 'Untitled') + levels}</span>
      <span className="quiet" title={showTime(binnedAt ?? savedAt)}>
        {binnedAt
          ? `Binned ${showAge(binnedAt)}`
          : savedAt > 0
            ? `Edited ${showAge(savedAt)}`
            : 'Edited at an unknown time'}
      </span>
      <span className="quiet">{describeCopy(entry)}</span>
      {binnedAt ? (
        <div className="row">
          <button
            type="button"
            className="button small"
            aria-label={`Restore: ${fileName}`}
            title="Put it back among your projects"
            onClick={attempt('restored', () => amendShelved(id, { binnedAt: undefined }))}
          >
            Restore
          </button>
          <span className="spacer" />
          {downloader}
          {destroyer}
        </div>
      ) : (
        <div className="row">
          {!entry.draftOf && <CardButton icon={Pencil} label="Rename" of={fileName} run={() => onRenaming(true)} />}
          <CardButton
            icon={Copy}
            label="Duplicate"
            of={fileName}
            run={attempt('duplicated', () => duplicateProject(app, entry))}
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
              run={attempt('binned', () => binProject(app, entry))}
            />
          )}
        </div>
      )}
    </li>
  );
}
