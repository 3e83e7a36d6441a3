import { Suspense, lazy, type ReactNode } from 'react';
import { useCompared, useConflictCount } from './state';

export const ConflictsPane = lazy(() => import('./ConflictsPane'));
export const ComparePane = lazy(() => import('./ComparePane'));
const Overlay = lazy(() => import('./Overlay'));

/** Over the level, while there are conflicts or a comparison. */
export function MergeOverlay(): ReactNode {
  const hasConflicts = useConflictCount() > 0;
  const isComparing = useCompared() !== undefined;
  return <Suspense>{(hasConflicts || isComparing) && <Overlay />}</Suspense>;
}
