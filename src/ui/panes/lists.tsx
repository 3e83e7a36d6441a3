import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { findLevel } from '../../model/lookup';
import { useApp, useEditor, usePage, usePlayer } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { failureAsProblem, goToProblem, type ShownProblem } from './problems';

const MAX_PROBLEMS_SHOWN = 200;

function ProblemRow({ problem }: { problem: ShownProblem }): ReactNode {
  const app = useApp();
  const { severity, message, script, line, level } = problem;
  const levelName = useEditor(({ project }) => findLevel(project, level)?.name);
  const place = script
    ? `${script === 'project' ? 'Project' : levelName} script${line ? `, line ${line}` : ''}`
    : levelName;
  return (
    <button
      type="button"
      className={`report-row ${severity}`}
      title="Go there"
      onClick={() => goToProblem(app, problem)}
    >
      {severity === 'error' ? <CircleAlert size={14} /> : <TriangleAlert size={14} />}
      <span className="spacer">{message}</span>
      <span className="quiet">{place}</span>
    </button>
  );
}

/** Under the script it shrinks to the one line that says why the script stopped. */
export function ConsolePane({ onlyFailure }: { onlyFailure: boolean }): ReactNode {
  const log = usePage((page) => (onlyFailure ? [] : page.log));
  const failure = usePlayer((player) => player.failure);
  const levelId = useEditor((state) => state.levelId);
  const pane = useRef<HTMLElement>(null);
  useEffect(() => void pane.current?.scrollTo(0, pane.current.scrollHeight), [log, failure]);
  if (onlyFailure && !failure) return null;
  return (
    <section
      ref={pane}
      aria-label="Console"
      className={onlyFailure ? 'failure-strip' : 'report'}
      tabIndex={onlyFailure ? undefined : 0}
    >
      {log.length === 0 && !failure && (
        <p className="empty">What a script writes with printh() appears here, and so do its errors.</p>
      )}
      {log.map(({ id, text }) => (
        <div key={id} className="log-line">
          {text}
        </div>
      ))}
      {failure && <ProblemRow problem={failureAsProblem(failure, levelId)} />}
    </section>
  );
}

export function ProblemsPane({ problems }: { problems: readonly ShownProblem[] }): ReactNode {
  return (
    <section aria-label="Problems" className="report">
      {problems.length === 0 && <p className="empty">No problems found.</p>}
      {problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem, index) => (
        <ProblemRow key={index} problem={problem} />
      ))}
      {problems.length > MAX_PROBLEMS_SHOWN && (
        <p className="quiet none">And {problems.length - MAX_PROBLEMS_SHOWN} more.</p>
      )}
    </section>
  );
}

export function HistoryPane(): ReactNode {
  const { editor } = useApp();
  const { steps, index: current } = useEditor(({ history }) => history);
  const pane = useRef<HTMLElement>(null);
  useEffect(
    () => void pane.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }),
    [steps, current],
  );
  return (
    <section ref={pane} aria-label="History" className="report" onKeyDown={moveFocusByArrows}>
      {steps.map(({ label, project, after }, index) => (
        <button
          key={index}
          type="button"
          className={`report-row ${index > current ? 'undone' : ''}`}
          title={index > current ? 'Redo up to here' : 'Undo back to here'}
          aria-current={index === current}
          tabIndex={index === current ? 0 : -1}
          onClick={() => editor.goToStep(index)}
        >
          <span className="row-number">{index}</span>
          <span className="spacer">{label}</span>
          <span className="quiet">{after && findLevel(project, after.levelId)?.name}</span>
        </button>
      ))}
    </section>
  );
}
