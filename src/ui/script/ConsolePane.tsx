import { useEffect, useRef, type ReactNode } from 'react';
import { findLevel } from '../../model/lookup';
import type { ConsoleLine } from '../../player/protocol';
import { useApp, useEditor, usePage, usePlayer } from '../app/context';
import { failureAsProblem, goToProblem } from '../panes/problems';
import { ProblemRow } from '../panes/ProblemsPane';
import { stillHeld } from './held';
import { Prompt } from './Prompt';
import './script.css';

/** Within this many px of its end, the log follows new lines. Further up, someone is reading. */
const FOLLOWS_WITHIN = 24;

function LogRow({ line }: { line: ConsoleLine }): ReactNode {
  const app = useApp();
  const { text, kind = '', script, level = '' } = line;
  const source = script === 'level' ? findLevel(app.editor.state.project, level)?.name : script && 'Project';
  return (
    <div className={`log-line ${kind}`}>
      <span>{text}</span>
      {source && (
        <button
          type="button"
          title="Go to the line that wrote this"
          onClick={() => goToProblem(app, failureAsProblem({ ...line, message: text }, level))}
        >
          {source}:{line.line}
        </button>
      )}
    </div>
  );
}

/** Under the script it shrinks to the lines that say why the script stopped, or was not reloaded. */
export function ConsolePane({ onlyFailure }: { onlyFailure: boolean }): ReactNode {
  const log = usePage((page) => (onlyFailure ? [] : page.log));
  const allHeld = usePage((page) => page.held);
  const held = useEditor(({ project }) => stillHeld(project, allHeld));
  const failure = usePlayer((player) => player.failure);
  const levelId = useEditor((state) => state.levelId);
  const pane = useRef<HTMLElement>(null);
  const follows = useRef(true);
  useEffect(() => {
    if (follows.current || log.at(-1)?.kind) pane.current?.scrollTo(0, pane.current.scrollHeight);
  }, [log, failure, held]);
  const hasFault = failure !== undefined || held.length > 0;
  if (onlyFailure && !hasFault) return null;
  return (
    <>
      <section
        ref={pane}
        aria-label="Console"
        className={onlyFailure ? 'failure-strip' : 'report'}
        tabIndex={onlyFailure ? undefined : 0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          (follows.current = scrollHeight - scrollTop - clientHeight < FOLLOWS_WITHIN)
        }
      >
        {log.length === 0 && !hasFault && (
          <p className="empty">What a script writes with printh() appears here, and so do its errors.</p>
        )}
        {log.map((line) => (
          <LogRow key={line.id} line={line} />
        ))}
        {failure && <ProblemRow problem={failureAsProblem(failure, levelId)} />}
        {held.map(({ owner, failure: fault }) => (
          <ProblemRow
            key={owner}
            problem={{
              ...failureAsProblem(fault, levelId),
              severity: 'warning',
              message: `Not reloaded: ${fault.message}`,
            }}
          />
        ))}
      </section>
      {!onlyFailure && <Prompt />}
    </>
  );
}
