import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { findLevel } from '../../model/lookup';
import { useApp, useEditor } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { goToProblem, type ShownProblem } from './problems';

const MAX_PROBLEMS_SHOWN = 200;

export function ProblemRow({ problem }: { problem: ShownProblem }): ReactNode {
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
