import { Copy, Download, ExternalLink } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { download } from '../../storage/files';
import { useApp } from '../app/context';
import type { ExportKind } from './makers';
import type { Ready } from './use-export';

function describeSize(bytes: number): string {
  return bytes < 1_000_000 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

/** What has been made: its picture or its link, or else the names of its files. */
export function Preview({ kind, ready: { files, pictureUrl, link } }: { kind: ExportKind; ready: Ready }): ReactNode {
  if (kind === 'link')
    return <textarea readOnly aria-label="The link" value={link} onFocus={({ target }) => target.select()} />;
  if (pictureUrl) {
    return (
      <div className="export-picture" data-kind={kind} role="group" aria-label="Preview" tabIndex={0}>
        <img src={pictureUrl} alt={files[0].name} className="checkered" />
      </div>
    );
  }
  return (
    <ul className="export-files" aria-label="Files" tabIndex={0}>
      {files.map(({ name, size }) => (
        <li key={name}>
          <span>{name}</span> <span className="quiet">{describeSize(size)}</span>
        </li>
      ))}
    </ul>
  );
}

interface DownloadProps {
  readonly file: File;
  readonly isMain?: boolean;
  readonly onShared?: () => void;
  readonly children: ReactNode;
}

function DownloadButton({ file, isMain, onShared, children }: DownloadProps): ReactNode {
  const onClick = (): void => {
    download(file, file.name);
    onShared?.();
  };
  return (
    <button
      type="button"
      className={`button ${isMain ? 'primary' : ''}`}
      title={`Download ${file.name}`}
      onClick={onClick}
    >
      <Download size={15} /> {children}
    </button>
  );
}

function TryButton({ url }: { url: string }): ReactNode {
  return (
    <button type="button" className="button" title="Play it in a new tab" onClick={() => open(url, '', 'noopener')}>
      <ExternalLink size={15} /> Try it
    </button>
  );
}

function LinkActions({ link }: { link: string }): ReactNode {
  const [status, setStatus] = useState(`${link.length.toLocaleString('en')} characters`);
  const { session } = useApp();
  // The link can also be copied by hand, so it counts as shared once it is shown.
  useEffect(() => session.keepShared('Shared as a link'), [session, link]);
  // An insecure page has no clipboard.
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
  const onClick = (): void =>
    void copy().then(
      () => setStatus('Copied'),
      () => setStatus('The browser did not allow it. Click the link, and copy it.'),
    );
  return (
    <>
      <span className="spacer quiet" aria-live="polite">
        {status}
      </span>
      <TryButton url={link} />
      <button type="button" className="button primary" title="Copy the link" onClick={onClick}>
        <Copy size={15} /> Copy link
      </button>
    </>
  );
}

export function Actions({ kind, ready }: { kind: ExportKind; ready: Ready }): ReactNode {
  const { files, zip, url, link, picture } = ready;
  const { session } = useApp();
  // A cartridge opens in the editor, so a changed copy of it may come back to be merged.
  const onShared = kind === 'cartridge' ? () => session.keepShared('Shared as a cartridge') : undefined;
  if (kind === 'link') return <LinkActions link={link} />;
  // A sheet is of use without its atlas. A map is of none without its images.
  const file = kind === 'sheet' ? files[0] : (zip ?? files[0]);
  return (
    <>
      <span className="spacer quiet">
        {file.name}, {describeSize(file.size)}
      </span>
      {kind === 'page' && <TryButton url={url} />}
      {kind === 'itch' && <DownloadButton file={picture!}>Cover</DownloadButton>}
      {kind === 'sheet' && <DownloadButton file={files[1]!}>Atlas</DownloadButton>}
      <DownloadButton file={file} isMain onShared={onShared}>
        Download
      </DownloadButton>
    </>
  );
}
