import type { ReactNode } from 'react';
import { chooseLevel } from '../../editor/actions/levels';
import type { Level } from '../../model/project';
import { counted } from '../../model/wording';
import { MOST_SLACK, type LevelReport } from '../../playtest/analysis/report';
import { FEW_JUMPS_NOTE, describeJump } from '../../playtest/analysis/wording';
import { jumpRow } from '../../playtest/report-view/rows';
import { SLACK_BANDS, bandOf } from '../../playtest/report-view/slack-bands';
import { useApp, useFindings } from '../app/context';
import { moveFocusByArrows } from '../controls/arrow-focus';
import { findingsOf, type LevelFindings } from '../playtest/findings';
import { goToRow, watchRow } from './actions';

interface Bar {
  /** Missing where it is not known. `text` then says why. */
  readonly slack: number | undefined;
  readonly text: string;
  readonly description: string;
  readonly caption?: string;
  readonly isCurrent?: boolean;
  readonly onClick: () => void;
  readonly onDoubleClick?: () => void;
}

function BarChart({
  title,
  hint,
  bars,
  empty,
}: {
  title: string;
  hint: string;
  bars: readonly Bar[];
  empty?: string;
}): ReactNode {
  const tabStop = Math.max(
    0,
    bars.findIndex(({ isCurrent }) => isCurrent),
  );
  return (
    <div className="slack-chart">
      <h2 title={hint}>{title}</h2>
      {bars.length === 0 && <p className="quiet">{empty}</p>}
      <div role="group" aria-label={title} className="slack-bars" onKeyDown={moveFocusByArrows}>
        {bars.map(({ slack, text, description, caption, isCurrent, ...handlers }, index) => (
          <button
            key={index}
            type="button"
            aria-label={description}
            title={description}
            aria-current={isCurrent}
            tabIndex={index === tabStop ? 0 : -1}
            {...handlers}
          >
            <span className="slack-bar">
              {text}
              {slack !== undefined && (
                <span
                  style={{ height: `calc((100% - 16px) * ${slack / MOST_SLACK})`, background: bandOf(slack).colour }}
                />
              )}
            </span>
            {caption !== undefined && <span className="slack-caption">{caption}</span>}
          </button>
        ))}
      </div>
    </div>
  );
}

export function LevelChart({ level, report }: { level: string; report: LevelReport | undefined }): ReactNode {
  const app = useApp();
  const bars = (report?.jumps ?? []).map((jump): Bar => {
    const row = jumpRow(jump, report!.inputs);
    return {
      slack: jump.slack,
      text: String(jump.slack),
      description: describeJump(jump),
      onClick: () => goToRow(app, level, row),
      onDoubleClick: () => watchRow(app, level, row),
    };
  });
  const hint = 'Ticks of slack for each jump, in the order of the route. Click one to go there, or twice to watch it';
  const empty = report?.slack ? 'It needs no jump.' : 'No jump has been measured.';
  return <BarChart title="Ticks of slack along the level" hint={hint} bars={bars} empty={empty} />;
}

function barOfLevel({ name }: Level, found: LevelFindings['report']): Pick<Bar, 'slack' | 'text' | 'description'> {
  const { slack, traps = [] } = found?.value ?? {};
  if (!found || found.isStale) return { slack: slack?.typical, text: '…', description: `${name}: not measured yet` };
  if (!slack) return { slack: undefined, text: '?', description: `${name}: no route to measure` };
  const typical = Math.round(slack.typical);
  const figures = `${counted(typical, 'tick')} of slack at its three tightest jumps, and ${slack.least} at least`;
  const trapNote = traps.length > 0 ? `. ${counted(traps.length, 'trap')}` : '';
  return { slack: typical, text: String(typical), description: `${name}: ${figures}${trapNote}` };
}

export function GameChart({ levels, shown }: { levels: readonly Level[]; shown: string }): ReactNode {
  const { editor } = useApp();
  const reports = useFindings((all) => levels.map(({ id }) => findingsOf(all, id).report));
  const bars = levels.map((level, index): Bar => {
    return {
      ...barOfLevel(level, reports[index]),
      caption: level.name,
      isCurrent: level.id === shown,
      onClick: () => chooseLevel(editor, level.id),
    };
  });
  return (
    <BarChart
      title="Across the game"
      hint={`For each level, the mean of its three tightest jumps. ${FEW_JUMPS_NOTE}`}
      bars={bars}
    />
  );
}

export function SlackKey(): ReactNode {
  return (
    <p className="slack-key quiet" title="How many ticks in a row would do for the take-off. A second has 60">
      {SLACK_BANDS.toReversed().map(({ range, colour, dash }) => (
        <span key={range}>
          <svg width="19" height="4" aria-hidden>
            <line x2="19" y1="2" y2="2" stroke={colour} strokeWidth="4" strokeDasharray={dash.join(' ')} />
          </svg>
          {range}
        </span>
      ))}
    </p>
  );
}
