import { Suspense, lazy, type ReactNode } from 'react';
import { Guard } from '../controls/Guard';
import { usePainted } from '../shell/painted';
import { Cost } from './Cost';

const ScriptEditor = lazy(() => import('./ScriptEditor'));

/** Monaco is several times the size of all the rest, so it is asked for only after the page has been painted. */
export function ScriptPane({ isShown }: { isShown: boolean }): ReactNode {
  const isPainted = usePainted();
  const waiting = <p className="empty">Loading the script editor…</p>;
  return (
    <section aria-label="Script" className="pane" hidden={!isShown}>
      <Guard>
        <Suspense fallback={waiting}>{isPainted ? <ScriptEditor /> : waiting}</Suspense>
      </Guard>
      <Cost />
    </section>
  );
}
