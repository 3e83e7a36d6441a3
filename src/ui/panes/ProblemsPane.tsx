import { CircleAlert, TriangleAlert } from 'lucide-react';
import { type ReactNode } from 'react';
import { replayOwnersOf } from '../../model/lookup';
import { useApp, useEditor } from '../app/context';
import { goToProblem, type ShownProblem } from './problems';

const MAX_PROBLEMS_SHOWN = 200;

export function ProblemRow({ problem }: { problem: ShownProblem }): ReactNode {
  const app = useApp();
  const { severity, message, script, line, level } = problem;
  const levelName = useEditor(({ project }) => replayOwnersOf(project).find(({ id }) => id === level)?.name);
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
