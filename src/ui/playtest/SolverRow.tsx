import { useEffect, useRef, type ReactNode } from 'react';
import { currentLevel } from '../../editor/state';
import { counted } from '../../model/wording';
import { lengthOf, parseInputs } from '../../model/inputs';
import { WHOLE_GAME, WHOLE_GAME_NAME } from '../../model/replay';
import type { GameSolution } from '../../playtest/game-search';
import type { Solution } from '../../playtest/solver';
import { describeTime } from '../../playtest/wording';
import { useApp, useEditor, useFindings } from '../app/context';
import { CommandButton } from '../controls/CommandButton';
import { SOLVE_GAME_SECONDS, SOLVE_SECONDS, searchProgress, showVerdict, watch } from './actions';
import { findingsOf } from './findings';
import { Verdict } from './Verdict';

function SearchProgress({ seconds }: { seconds: number }): ReactNode {
  const bar = useRef<HTMLProgressElement>(null);
  const label = useRef<HTMLSpanElement>(null);
  useEffect(
    () =>
      searchProgress.subscribe(({ ms, states, part }) => {
        if (!bar.current || !label.current) return;
        bar.current.value = part;
        label.current.textContent = `${Math.floor(ms / 1000)} of ${seconds} s, ${counted(states, 'move')} tried`;
      }),
    [seconds],
  );
  return (
    <>
      <progress
        ref={bar}
        value={0}
        aria-label="How near the goal the search has come"
        title="How near the goal the search has come"
      />
      <span ref={label} className="spacer quiet figures" />
    </>
  );
}

function describeSolution(solution: Solution): string {
  if (solution.verdict !== 'solved') return solution.reason;
  const time = describeTime(lengthOf(parseInputs(solution.inputs)));
  return solution.winsIn === undefined ? `A route wins in ${time}.` : `A route of ${time} wins in ${solution.winsIn}.`;
}

/** The verdict on the level that is showing, and what can be done with it. */
export function SolverRow(): ReactNode {
  const app = useApp();
  const [level, name] = useEditor((state) => [state.levelId, currentLevel(state).name] as const);
  const [found, isSearching] = useFindings(
    (all) => [findingsOf(all, level).solution, all.search?.level === level] as const,
  );
  const solution = found?.value;
  const action = (label: string, title: string, run: () => void): ReactNode => (
    <button type="button" className="button" title={title} disabled={found?.isStale} onClick={run}>
      {label}
    </button>
  );
  return (
    <div role="group" aria-label="Solver" className="solver-row">
      <strong>{name}</strong>
      {isSearching ? (
        <>
          <SearchProgress seconds={SOLVE_SECONDS} />
          <CommandButton id="play.stopSolving">Cancel</CommandButton>
        </>
      ) : (
        <>
          {found && <Verdict levelId={level} found={found} />}
          <span className="spacer quiet" aria-live="polite">
            {solution ? describeSolution(solution) : 'No search for a route has been made yet.'}
          </span>
          {solution?.verdict === 'solved' && (
            <>
              {action('Watch', 'Play the route in the game', () => watch(app, { level }, solution.inputs))}
              {action('Keep route', 'Keep the route as a replay', () =>
                app.page.setState({ keeping: { start: { level }, inputs: solution.inputs, name: 'Solver route' } }),
              )}
            </>
          )}
          {solution &&
            solution.verdict !== 'solved' &&
            solution.ms > 0 &&
            action('Show where', 'Point at the place in the level', () => showVerdict(app, level, solution))}
        </>
      )}
    </div>
  );
}

function describeGameSolution({ verdict, inputs, levels, reason }: GameSolution): string {
  if (verdict !== 'solved') return reason ?? '';
  return `A route of ${describeTime(lengthOf(parseInputs(inputs)))} comes to the ending through ${levels.join(', ')}.`;
}

/** The search through the whole game, once the designer has asked for one. */
export function GameSolverRow(): ReactNode {
  const app = useApp();
  const [found, isSearching] = useFindings(({ game, search }) => [game, search?.level === WHOLE_GAME] as const);
  if (!found && !isSearching) return null;
  const solution = found?.isStale ? undefined : found?.value;
  const keep = (inputs: string): void =>
    app.page.setState({ keeping: { start: 'whole', inputs, name: 'Solver route' } });
  return (
    <div role="group" aria-label="Solver of the whole game" className="solver-row">
      <strong>{WHOLE_GAME_NAME}</strong>
      {isSearching ? (
        <>
          <SearchProgress seconds={SOLVE_GAME_SECONDS} />
          <CommandButton id="play.stopSolving">Cancel</CommandButton>
        </>
      ) : (
        <>
          <span className="spacer quiet" aria-live="polite">
            {solution ? describeGameSolution(solution) : 'The game has changed since the last search.'}
          </span>
          {!solution && <CommandButton id="play.solveGame">Solve again</CommandButton>}
          {solution?.inputs && (
            <button type="button" className="button" onClick={() => watch(app, 'whole', solution.inputs)}>
              Watch
            </button>
          )}
          {solution?.verdict === 'solved' && (
            <button type="button" className="button" onClick={() => keep(solution.inputs)}>
              Keep route
            </button>
          )}
        </>
      )}
    </div>
  );
}
