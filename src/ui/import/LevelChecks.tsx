import { Check, CircleHelp, LoaderCircle, Undo2, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Landmark, Places } from '../../formats/meanings';
import { hasTrait } from '../../model/entity-types';
import { ownValue } from '../../model/equality';
import { CELL } from '../../model/geometry';
import type { Level, Project } from '../../model/project';
import { messageOf } from '../../model/refusal';
import type { Verdict } from '../../playtest/solver/solution';
import { NumberInput } from '../controls/fields';
import { IconButton } from '../controls/IconButton';
import { searchJobs } from '../playtest/jobs';
import type { Correcting } from './Preview';

const SEARCH_SECONDS = 6;
const ICONS = { met: Check, lacking: X, unsure: CircleHelp, busy: LoaderCircle };

type Route = Verdict | { readonly verdict: 'failed'; readonly reason: string };

function hasGoal(project: Project, { entities }: Level): boolean {
  return entities.some((entity) => hasTrait(project, entity, 'goal'));
}

/** Looks for a way to the level's goal, again after every change. Undefined while it looks, or without a goal. */
export function useRoute(project: Project, level: Level | undefined): Route | undefined {
  const [found, setFound] = useState<{ level: Level; route: Route | undefined }>();
  useEffect(() => {
    if (!level || !hasGoal(project, level)) return undefined;
    const stop = new AbortController();
    searchJobs.run('solve', { project, level: level.id, seconds: SEARCH_SECONDS }, { signal: stop.signal }).then(
      (route) => route && setFound({ level, route }),
      (fault: unknown) => setFound({ level, route: { verdict: 'failed', reason: messageOf(fault) } }),
    );
    return () => stop.abort();
  }, [project, level]);
  return found?.level === level ? found?.route : undefined;
}

function Line({ state, text, children }: { state: keyof typeof ICONS; text: string; children?: ReactNode }): ReactNode {
  const Icon = ICONS[state];
  return (
    <div data-state={state}>
      <Icon size={16} aria-hidden />
      <span role="status">{text}</span>
      <span className="spacer" />
      {children}
    </div>
  );
}

function RouteLine({ route, isPossible }: { route: Route | undefined; isPossible: boolean }): ReactNode {
  if (!isPossible) return <Line state="lacking" text="No route, for lack of a goal" />;
  if (!route) return <Line state="busy" text="Looking for a route…" />;
  if (route.verdict === 'solved') return <Line state="met" text="A route wins the level" />;
  if (route.verdict === 'unreachable') return <Line state="lacking" text={`No route. ${route.reason}`} />;
  return <Line state="unsure" text={`No route was found. ${route.reason}`} />;
}

interface Props {
  readonly project: Project;
  readonly level: Level;
  readonly route: Route | undefined;
  readonly hasOwnStart: boolean;
  readonly correcting: Correcting;
  readonly placing: Landmark | undefined;
  readonly onPlacing: (landmark: Landmark | undefined) => void;
}

/** The button that places a start or goal, and its cell once it is placed. */
function Placer({ landmark, ...props }: Props & { landmark: Landmark }): ReactNode {
  const { level, correcting, placing, onPlacing } = props;
  const places = ownValue(correcting.places, level.name) as Places | undefined;
  const [x, y] = places?.[landmark] ?? [];
  const start = level.entities.find(({ type }) => type === 'start') ?? { x: 0, y: 0 };
  const place = (column: number, row: number): void => correcting.onPlace(level.name, landmark, { x: column, y: row });
  // A key cannot click a cell, so it puts the landmark beside the start, and the fields then move it.
  const placeByKey = (): void =>
    place(
      Math.min(level.width - 1, Math.max(0, Math.round(start.x / CELL)) + 2),
      Math.min(level.height - 1, Math.max(0, Math.round(start.y / CELL))),
    );
  return (
    <>
      {x !== undefined && y !== undefined && (
        <>
          <NumberInput
            name={`Column of the ${landmark}`}
            value={x}
            min={0}
            max={level.width - 1}
            onChange={(column) => place(Math.round(column), y)}
          />
          <NumberInput
            name={`Row of the ${landmark}`}
            value={y}
            min={0}
            max={level.height - 1}
            onChange={(row) => place(x, Math.round(row))}
          />
          <IconButton
            icon={Undo2}
            className="bare"
            label={`Take back the ${landmark}`}
            onClick={() => correcting.onPlace(level.name, landmark, undefined)}
          />
        </>
      )}
      <button
        type="button"
        className="button"
        aria-label={`Place the ${landmark}`}
        title="Then click its cell in the level"
        aria-pressed={placing === landmark}
        onClick={({ detail }) => (detail === 0 ? placeByKey() : onPlacing(placing === landmark ? undefined : landmark))}
      >
        Place…
      </button>
    </>
  );
}

/** What a level still lacks to be played: a start, a goal, a route. */
export function LevelChecks(props: Props): ReactNode {
  const { project, level, route, hasOwnStart } = props;
  const isWinnable = hasGoal(project, level);
  return (
    <section aria-label="What the level needs" className="import-checks">
      <Line state={hasOwnStart ? 'met' : 'unsure'} text={hasOwnStart ? 'A start' : 'No start is marked'}>
        <Placer {...props} landmark="start" />
      </Line>
      <Line state={isWinnable ? 'met' : 'lacking'} text={isWinnable ? 'A goal' : 'No goal'}>
        <Placer {...props} landmark="goal" />
      </Line>
      <RouteLine route={route} isPossible={isWinnable} />
    </section>
  );
}
