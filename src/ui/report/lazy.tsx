import { Suspense, lazy, type ReactNode } from 'react';
import { useFindings } from '../app/context';

const Overlay = lazy(() => import('./Overlay'));

/** Over the level, while the Report pane is open. */
export function ReportOverlay(): ReactNode {
  const isOpen = useFindings(({ isReportOpen }) => isReportOpen);
  return <Suspense>{isOpen && <Overlay />}</Suspense>;
}
