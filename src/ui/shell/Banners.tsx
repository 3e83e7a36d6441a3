import type { ReactNode } from 'react';
import { counted } from '../../model/wording';
import { useApp, useSession, useEditor } from '../app/context';
import { showKeys } from '../commands';
import { showBottomTab } from '../commands/page';
import { CommandButton } from '../controls/CommandButton';
import { useConflictCount } from '../merge/state';

function Banner({ text, isGrave, children }: { text: string; isGrave?: boolean; children?: ReactNode }): ReactNode {
  return (
    <div role={isGrave ? 'alert' : 'note'} className="banner">
      <span>{text}</span>
      {children}
    </div>
  );
}

function Choice({ label, title, run }: { label: string; title: string; run: () => unknown }): ReactNode {
  return (
    <button type="button" className="button" title={title} data-once onClick={() => void run()}>
      {label}
    </button>
  );
}

const DOWNLOAD = (
  <CommandButton id="file.download" className="primary">
    Download a copy
  </CommandButton>
);

function SaveFailure(): ReactNode {
  const autosave = useSession((state) => state.autosave);
  if (autosave.kind !== 'failed') return null;
  return (
    <Banner isGrave text={`Your latest work is not saved in this browser. ${autosave.cause} Coyote keeps trying.`}>
      {autosave.isFull && <CommandButton id="file.projects">Make room…</CommandButton>}
      {DOWNLOAD}
    </Banner>
  );
}

function ReadOnly(): ReactNode {
  const { session } = useApp();
  if (!useEditor((state) => state.isReadOnly)) return null;
  return (
    <Banner text="Another tab is editing this project. Here you can watch and play it.">
      <Choice label="Edit here" title="The other tab becomes read-only" run={() => session.takeOver()} />
    </Banner>
  );
}

function Disk(): ReactNode {
  const { session } = useApp();
  const { fileName, disk, access } = useSession(({ fileName, disk, access }) => ({ fileName, disk, access }));
  if (access !== 'writer' || disk.kind === 'same' || disk.kind === 'checking') return null;
  if (disk.kind === 'unreachable')
    return <Banner text={`${disk.cause} Your edits stay in this browser until it is back.`}>{DOWNLOAD}</Banner>;
  if (disk.kind === 'deleted')
    return <Banner isGrave text={`${fileName} is no longer on disk. ${showKeys('Ctrl+S')} writes it again.`} />;
  const text =
    disk.kind === 'conflict'
      ? `${fileName} has changed on disk, and could not be merged with what is open. The version you give up stays under File, Checkpoints.`
      : `${fileName} has changed on disk, and cannot be read. ${disk.cause} You see the last version that was open here.`;
  return (
    <Banner isGrave text={text}>
      {disk.kind === 'conflict' && (
        <Choice label="Reload the file" title="Take the version on disk" run={() => session.reloadFile()} />
      )}
      <Choice label="Overwrite it" title="Write this version to disk" run={() => session.overwrite(disk.version)} />
    </Banner>
  );
}

function Conflicts(): ReactNode {
  const app = useApp();
  const count = useConflictCount();
  if (count === 0) return null;
  return (
    <Banner text={`A merge has left ${counted(count, 'conflict')}. Both sides are kept until you choose.`}>
      <Choice label="Show both sides" title="Choose mine or theirs" run={() => showBottomTab(app, 'conflicts')} />
    </Banner>
  );
}

function FallbackPort(): ReactNode {
  const { session } = useApp();
  if (!useSession((state) => !!state.base) || !session.environment.disk?.isOnFallbackPort) return null;
  const text =
    "This file's usual port was in use. Unsaved edits and checkpoints from there are not shown here, and those from " +
    `here will not be shown there. Save with ${showKeys('Ctrl+S')} before you leave.`;
  return <Banner text={text} />;
}

function Remark(): ReactNode {
  const { session } = useApp();
  const remark = useSession((state) => state.remark);
  if (remark === undefined) return null;
  return (
    <Banner text={remark}>
      <Choice label="OK" title="Dismiss" run={() => session.dismissRemark()} />
    </Banner>
  );
}

/** What the designer must know about where their work is. Each stays up for as long as it holds. */
export function Banners(): ReactNode {
  return (
    <div aria-live="polite">
      <SaveFailure />
      <ReadOnly />
      <Disk />
      <Conflicts />
      <FallbackPort />
      <Remark />
    </div>
  );
}
