import { Suspense, type ReactNode } from 'react';
import { usePage } from '../app/context';
import { lazyPart } from '../controls/lazy';
import { Guard } from '../controls/Guard';
import { useStarted } from '../shell/started';
import { Cost } from './Cost';

const ScriptEditor = lazyPart(() => import('./ScriptEditor'));

/** Monaco is several times the size of all the rest, so it is asked for only once the game shows. */
export function ScriptPane({ isShown }: { isShown: boolean }): ReactNode {
  const hasStarted = useStarted();
  const isWanted = usePage(({ hasShownBottom }) => hasShownBottom) && hasStarted;
  const waiting = <p className="empty">Loading the script editor…</p>;
  return (
    <section aria-label="Script" className="pane" hidden={!isShown}>
      <Guard>
        <Suspense fallback={waiting}>{isWanted ? <ScriptEditor /> : waiting}</Suspense>
      </Guard>
      <Cost />
    </section>
  );
}
