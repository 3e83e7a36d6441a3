import type { ReactNode } from 'react';
import { useApp, usePage } from '../app/context';
import { Modal } from '../controls/Modal';

/** For an import that needed no dialog of its own. */
export function ImportReport(): ReactNode {
  const { page } = useApp();
  const report = usePage((state) => state.importReport);
  if (report.length === 0) return null;
  return (
    <Modal title="What the import changed" onClose={() => page.setState({ importReport: [] })}>
      <ul className="plain-list">
        {report.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Modal>
  );
}
