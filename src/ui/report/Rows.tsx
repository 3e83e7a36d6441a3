import {
  CircleAlert,
  CircleCheck,
  CircleOff,
  Flag,
  Gauge,
  Play,
  SkipForward,
  Skull,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { MARK_COLOURS } from '../../playtest/report-view/marks';
import type { ReportRow } from '../../playtest/report-view/rows';
import { useApp } from '../app/context';
import { IconButton } from '../controls/IconButton';
import { goToRow, markAsMeant, watchRow } from './actions';

const LOOKS: Record<ReportRow['kind'], { icon: LucideIcon; colour: string; watches: string }> = {
  verdict: { icon: CircleAlert, colour: MARK_COLOURS.trap, watches: 'the best try' },
  trap: { icon: TriangleAlert, colour: MARK_COLOURS.trap, watches: 'the way in' },
  meantTrap: { icon: CircleCheck, colour: MARK_COLOURS.meantTrap, watches: 'the way in' },
  jump: { icon: Gauge, colour: MARK_COLOURS.meantTrap, watches: 'the jump' },
  skip: { icon: SkipForward, colour: MARK_COLOURS.skip, watches: 'the route that skips it' },
  miss: { icon: CircleOff, colour: MARK_COLOURS.miss, watches: 'the way there' },
  death: { icon: Skull, colour: MARK_COLOURS.death, watches: 'one of these deaths' },
  quit: { icon: Flag, colour: MARK_COLOURS.quit, watches: 'the end of such a play' },
};

export function WatchButton({ what, onClick }: { what: string; onClick: () => void }): ReactNode {
  // The second click of a double click would put the same try on the timeline again, and take the keys from the game.
  return (
    <IconButton
      icon={Play}
      className="bare small"
      label={`Watch ${what}`}
      onMouseDown={(event) => event.detail > 1 && event.preventDefault()}
      onClick={({ detail }) => detail < 2 && onClick()}
    />
  );
}

interface Props {
  readonly level: string;
  readonly rows: readonly ReportRow[];
  readonly isStale?: boolean;
}

/** Findings, each of which leads to its place and to its replay. */
export function Rows({ level, rows, isStale = false }: Props): ReactNode {
  const app = useApp();
  return (
    <ul className={isStale ? 'quiet' : undefined}>
      {rows.map((row, index) => {
        const { icon: Icon, colour, watches } = LOOKS[row.kind];
        return (
          <li key={index} className="finding">
            <button type="button" className="finding-text" title="Go there" onClick={() => goToRow(app, level, row)}>
              <Icon size={14} color={isStale ? undefined : colour} />
              {row.text}
            </button>
            {row.kind === 'trap' && (
              <button
                type="button"
                className="button bare"
                title="Place a trap marker there, so that it is no longer a problem. Delete the marker to take that back"
                disabled={isStale}
                onClick={() => markAsMeant(app, level, row.trap!)}
              >
                Mark as meant
              </button>
            )}
            {(row.inputs || row.play) && <WatchButton what={watches} onClick={() => watchRow(app, level, row)} />}
          </li>
        );
      })}
    </ul>
  );
}
