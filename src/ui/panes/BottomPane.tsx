import { Ban } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { useApp, usePage, usePlayer } from '../app/context';
import { lazyPart } from '../controls/lazy';
import { showBottomTab } from '../commands/page';
import { Guard } from '../controls/Guard';
import { IconButton } from '../controls/IconButton';
import { Tabs } from '../controls/Tabs';
import { ComparePane, ConflictsPane } from '../merge/lazy';
import { useCompared, useConflictCount } from '../merge/state';
import { ScriptPane } from '../script/ScriptPane';
import { useStarted } from '../shell/started';
import { useProblems } from './problems';

const ReplaysPane = lazyPart(() => import('../playtest/ReplaysPane'));
const ReportPane = lazyPart(() => import('../report/ReportPane'));
const HistoryPane = lazyPart(async () => ({ default: (await import('./HistoryPane')).HistoryPane }));
const ProblemsPane = lazyPart(async () => ({ default: (await import('./ProblemsPane')).ProblemsPane }));
const ConsolePane = lazyPart(async () => ({ default: (await import('../script/ConsolePane')).ConsolePane }));
const ScriptTools = lazyPart(() => import('../script/ScriptTools'));

export function BottomPane(): ReactNode {
  const app = useApp();
  const tab = usePage(({ bottomTab }) => bottomTab);
  const hasFailed = usePlayer(({ failure }) => failure !== undefined);
  const hasStarted = useStarted();
  const problems = useProblems();
  const conflicts = useConflictCount();
  const isComparing = useCompared() !== undefined;
  const tabs = [
    ['script', 'Script'],
    ['console', 'Console', Number(hasFailed)],
    ['problems', 'Problems', problems.length],
    ['replays', 'Replays', problems.filter(({ replay }) => replay).length],
    ['report', 'Report'],
    ['history', 'History'],
    ...(conflicts > 0 || tab === 'conflicts' ? ([['conflicts', 'Conflicts', conflicts]] as const) : []),
    ...(isComparing || tab === 'compare' ? ([['compare', 'Compare']] as const) : []),
  ] as const;
  return (
    <div className="pane bottom">
      <Tabs label="Script and reports" tabs={tabs} chosen={tab} onChoose={(name) => showBottomTab(app, name)}>
        <Guard>
          <Suspense>{tab === 'script' && hasStarted && <ScriptTools />}</Suspense>
        </Guard>
        {tab === 'console' && (
          <IconButton
            icon={Ban}
            size={14}

            className="bare"
            label="Clear the console"

            onClick={() => app.page.setState({ log: [] })}
          />
        )}
      </Tabs>
      <ScriptPane isShown={tab === 'script'} />
      <Guard>
        <Suspense>
          {(tab === 'console' || (tab === 'script' && hasStarted)) && <ConsolePane onlyFailure={tab === 'script'} />}
          {tab === 'problems' && <ProblemsPane problems={problems} />}
          {tab === 'replays' && <ReplaysPane />}
          {tab === 'report' && <ReportPane />}

          {tab === 'conflicts' && <ConflictsPane />}
          {tab === 'compare' && <ComparePane />}

          {tab === 'history' && <HistoryPane />}
        </Suspense>
      </Guard>
    </div>
  );
}
