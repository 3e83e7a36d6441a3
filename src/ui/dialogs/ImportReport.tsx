import type { ReactNode } from 'react';
import { useApp, useDesk } from '../app/context';
import { Modal } from '../controls/Modal';

/** For an import that needed no dialog of its own. */
export function ImportReport(): ReactNode {
  const { desk } = useApp();
  const report = useDesk((state) => state.report);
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
