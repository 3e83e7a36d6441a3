import type { ReactNode } from 'react';
import { Modal } from '../controls/Modal';
import { Templates } from './Templates';

export default function TemplatesDialog(): ReactNode {
  return (
    <Modal title="New from a template" className="gallery templates">
      <Templates />
    </Modal>
  );
}
