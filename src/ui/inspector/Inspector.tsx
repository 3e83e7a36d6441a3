import { Suspense, type ComponentType, type ReactNode } from 'react';
import type { InspectorTab } from '../app/app';
import { useApp, usePage } from '../app/context';
import { lazyPart } from '../controls/lazy';
import { Guard } from '../controls/Guard';
import { Tabs } from '../controls/Tabs';
import { LevelFields } from './LevelFields';

// Only the tab that shows at first is needed for the first paint.
const EntityFields = lazyPart(async () => ({ default: (await import('./EntityFields')).EntityFields }));
const LayerFields = lazyPart(async () => ({ default: (await import('./LayerFields')).LayerFields }));
const GameFields = lazyPart(async () => ({ default: (await import('./GameFields')).GameFields }));
const PhysicsFields = lazyPart(() => import('../physics/PhysicsFields'));

const PAGES: Record<InspectorTab, readonly [string, ComponentType]> = {
  entity: ['Entity', EntityFields],
  layer: ['Layer', LayerFields],
  level: ['Settings', LevelFields],
  physics: ['Physics', PhysicsFields],
  game: ['Game', GameFields],
};

export function Inspector(): ReactNode {
  const { page } = useApp();
  const tab = usePage(({ inspectorTab }) => inspectorTab);
  const [, Fields] = PAGES[tab];
  const tabs = (Object.keys(PAGES) as InspectorTab[]).map((name) => [name, PAGES[name][0]] as const);
  return (
    <section aria-label="Inspector" className="pane inspector">
      <Tabs
        label="What to inspect"
        tabs={tabs}
        chosen={tab}
        onChoose={(inspectorTab) => page.setState({ inspectorTab })}
      />
      <div className="fields" key={tab}>
        <Guard>
          <Suspense>
            <Fields />
          </Suspense>
        </Guard>
      </div>
    </section>
  );
}
