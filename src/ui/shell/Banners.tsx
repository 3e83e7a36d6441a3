import type { ReactNode } from 'react';
import { useApp, useDesk, useEditor } from '../app/context';
import { showKeys } from '../commands';
import { CommandButton } from '../controls/CommandButton';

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
    <button type="button" className="button" title={title} onClick={() => void run()}>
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
  const autosave = useDesk((desk) => desk.autosave);
  if (autosave.kind !== 'failed') return null;
  return (
    <Banner isGrave text={`Your latest work is not saved in this browser. ${autosave.cause} Coyote keeps trying.`}>
      {autosave.isFull && <CommandButton id="file.projects">Make room…</CommandButton>}
      {DOWNLOAD}
    </Banner>
  );
}

function ReadOnly(): ReactNode {
  const { desk } = useApp();
  if (!useEditor((state) => state.isReadOnly)) return null;
  return (
    <Banner text="Another tab is editing this project. Here you can watch and play it.">
      <Choice label="Edit here" title="The other tab becomes read-only" run={() => desk.takeOver()} />
    </Banner>
  );
}

function Disk(): ReactNode {
  const { desk } = useApp();
  const [fileName, trouble] = useDesk((state) => [state.fileName, state.trouble] as const);
  if (useEditor((state) => state.isReadOnly) || !trouble) return null;
  if (trouble.kind === 'unreachable')
    return <Banner text={`${trouble.cause} Your edits stay in this browser until it is back.`}>{DOWNLOAD}</Banner>;
  if (trouble.kind === 'deleted')
    return <Banner isGrave text={`${fileName} is no longer on disk. ${showKeys('Ctrl+S')} writes it again.`} />;
  const text =
    trouble.kind === 'changed'
      ? `${fileName} has changed on disk, and you have unsaved edits. The version you give up stays under File, Checkpoints.`
      : `${fileName} has changed on disk, and cannot be read. ${trouble.cause}`;
  return (
    <Banner isGrave text={text}>
      {trouble.kind === 'changed' && (
        <Choice label="Reload the file" title="Take the version on disk" run={() => desk.reloadServed()} />
      )}
      <Choice label="Overwrite it" title="Write this version to disk" run={() => desk.save(false, trouble.version)} />
    </Banner>
  );
}

function Remark(): ReactNode {
  const { desk } = useApp();
  const remark = useDesk((state) => (state.trouble?.kind === 'changed' ? undefined : state.remark));
  if (remark === undefined) return null;
  return (
    <Banner text={remark}>
      <Choice label="OK" title="Dismiss" run={() => desk.store.setState({ remark: undefined })} />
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
      <Remark />
    </div>
  );
}
