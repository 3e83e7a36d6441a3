import { Check, CircleAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { currentStep } from '../../editor/history';
import type { Jobs } from '../../jobs';
import { JobWorker } from '../../jobs/job-worker';
import type { Change } from '../../model/diff';
import { boundsOfMarks } from '../../model/diff/level';
import type { Project } from '../../model/project';
import { messageOf } from '../../model/refusal';
import { useApp, useEditor } from '../app/context';
import { showBottomTab } from '../commands/page';
import { showPlace } from './actions';
import { comparisonOf } from './comparing';
import { findPlayChanges, type PlayChange } from './play-changes';
import { mergeView, useCompared, type OtherVersion } from './state';
import './merge.css';

const MOST_SHOWN = 200;
/** Edits often come in a row, and each would start the plays again. */
const PLAY_DELAY_MS = 400;

const jobs = new JobWorker<Jobs>({
  subject: 'The game',
  start: () => new Worker(new URL('../playtest/jobs.worker.ts', import.meta.url), { type: 'module' }),
});

interface Played {
  readonly old: Project;
  readonly now: Project;
  readonly changes: readonly PlayChange[];
  /** Once it is over: empty, or why it failed. */
  readonly fault?: string;
}

function PlayChanges({ old, now }: { old: Project; now: Project }): ReactNode {
  const app = useApp();
  const [latest, setLatest] = useState<Played>();
  useEffect(() => {
    const stop = new AbortController();
    const changes: PlayChange[] = [];
    const show = (fault?: string): void => {
      if (!stop.signal.aborted) setLatest({ old, now, changes: [...changes], fault });
    };
    const playAll = async (): Promise<string> => {
      for await (const found of findPlayChanges(jobs, old, now, stop.signal)) {
        changes.push(...found);
        show();
      }
      return '';
    };
    const finish = (fault: string): void => {
      show(fault);
      if (!jobs.isBusy) jobs.close();
    };
    const timer = setTimeout(() => void playAll().catch(messageOf).then(finish), PLAY_DELAY_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [old, now]);
  const { changes = [], fault } = latest?.old === old && latest.now === now ? latest : {};
  return (
    <div role="group" aria-label="Replays and verdicts" aria-busy={fault === undefined} className="report">
      <h2>Replays and verdicts</h2>
      {changes.map(({ level, text, isWorse }, index) => (
        <button
          key={index}
          type="button"
          className={`report-row ${isWorse ? 'error' : ''}`}
          title="Go there"
          onClick={() => (level ? showPlace(app, level.id, undefined) : showBottomTab(app, 'replays'))}
        >
          {isWorse ? <CircleAlert size={14} /> : <Check size={14} />}
          <span className="spacer">{text}</span>
          <span className="quiet">{level?.name ?? 'Whole game'}</span>
        </button>
      ))}
      {fault === undefined && <p className="quiet none">Playing both versions…</p>}
      {fault && <p className="merge-fault none">Not all levels could be played. {fault}</p>}
      {fault === '' && changes.length === 0 && <p className="quiet none">None has changed.</p>}
    </div>
  );
}

function Comparison({ other }: { other: OtherVersion }): ReactNode {
  const app = useApp();
  const now = useEditor(({ history }) => currentStep(history).project);
  const opacity = useStore(mergeView, (view) => view.opacity);
  const { changes, levels } = comparisonOf(other.project, now);
  const goTo = ({ kind, id, status }: Change): void => {
    if (status === 'deleted') return;
    if (kind === 'sprite') app.editor.set({ pane: 'sprite', spriteId: Number(id) });
    if (kind !== 'level') return;
    const marks = levels.get(String(id))?.after;
    showPlace(app, String(id), marks && boundsOfMarks(marks));
  };
  const stop = (): void => {
    mergeView.setState({ compared: undefined });
    app.page.setState({ bottomTab: 'script' });
  };
  return (
    <section aria-label="Comparison" className="merge-pane">
      <div className="merge-column">
        <div className="report">
          <h2>Changes since {other.name}</h2>
          {changes.length === 0 && <p className="quiet none">None. The two are the same game.</p>}
          {changes.slice(0, MOST_SHOWN).map((change, index) => (
            <button key={index} type="button" className="report-row" title="Go there" onClick={() => goTo(change)}>
              <span>
                <strong>{change.subject}:</strong> {change.phrases.join(', ')}
              </span>
            </button>
          ))}
          {changes.length > MOST_SHOWN && <p className="quiet none">And {changes.length - MOST_SHOWN} more.</p>}
        </div>
        <div className="merge-foot">
          <span className="quiet">Now</span>
          <input
            type="range"
            aria-label="How strongly the other version shows"
            min={0}
            max={1}
            step={0.1}
            value={opacity}
            onChange={({ target }) => mergeView.setState({ opacity: target.valueAsNumber })}
          />
          <span className="quiet">Before</span>
          <span className="spacer" />
          <button type="button" className="button" title="Take the overlay away" onClick={stop}>
            Stop comparing
          </button>
        </div>
      </div>
      <PlayChanges old={other.project} now={now} />
    </section>
  );
}

export default function ComparePane(): ReactNode {
  const other = useCompared();
  if (other) return <Comparison other={other} />;
  return (
    <section aria-label="Comparison" className="report">
      <p className="empty">Choose File, Compare with a file…, or Compare on a checkpoint.</p>
    </section>
  );
}
