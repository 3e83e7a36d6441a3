import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../model/refusal';
import { listShelved, type Shelved } from '../../storage/shelf';
import { useApp, useDesk } from '../app/context';
import { openServed } from '../app/first-project';
import { Modal } from '../controls/Modal';

export function RecentDialog(): ReactNode {
  const { desk, page } = useApp();
  const [entries, setEntries] = useState<Shelved[] | string>('Looking…');
  useEffect(
    () =>
      void listShelved().then(setEntries, (error) =>
        setEntries(`The browser's storage could not be read. ${messageOf(error)}`),
      ),
    [],
  );
  const open = (entry: Shelved): void => {
    page.setState({ dialog: null });
    void desk.openRecent(entry);
  };
  return (
    <Modal title="Open recent" description="Every project that you edit is kept in this browser.">
      <div className="recent">
        {typeof entries === 'string' || entries.length === 0 ? (
          <p className="empty">{typeof entries === 'string' ? entries : 'Nothing has been edited here yet.'}</p>
        ) : (
          entries.map((entry) => (
            <button
              key={entry.id}
              type="button"
              className="report-row"
              aria-current={entry.id === desk.openId}
              onClick={() => open(entry)}
            >
              <span className="spacer">
                {entry.title} <span className="quiet">{entry.fileName}</span>
              </span>
              <span className="quiet">
                {new Date(entry.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
              </span>
            </button>
          ))
        )}
      </div>
    </Modal>
  );
}

/** What the desk has to ask or tell. */
export function DeskDialogs(): ReactNode {
  const { desk } = useApp();
  const [fileName, conflict, report] = useDesk((state) => [state.fileName, state.conflict, state.report] as const);
  const reload = (): void => void desk.openWhenReady(`${fileName} was not opened.`, () => openServed(fileName));
  if (conflict !== undefined) {
    return (
      <Modal
        title={`${fileName} has changed on disk`}
        description="Nothing was saved. If you open the changed file, your version stays under File, Open recent."
        extras={
          <button type="button" className="button" onClick={reload}>
            Open the changed file
          </button>
        }
        action={{ label: 'Overwrite it', isDangerous: true, run: () => void desk.save(false, conflict) }}
        onClose={() => desk.store.setState({ conflict: undefined })}
      />
    );
  }
  if (report.length === 0) return null;
  return (
    <Modal title="What the import changed" onClose={() => desk.store.setState({ report: [] })}>
      <ul className="plain-list">
        {report.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Modal>
  );
}
