import { FileDown, FolderInput } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { currentLevel } from '../../editor/state';
import { worldOf } from '../../model/world';
import { STAGE_NAMES } from '../../playtest/analysis/wording';
import { footnotesOf, rowsOf, summaryOf } from '../../playtest/report-view/rows';
import { pickFiles } from '../../storage/files';
import { useApp, useEditor, useFindings } from '../app/context';
import { IconButton } from '../controls/IconButton';
import { findingsOf, type Findings } from '../playtest/findings';
import { addPlays, downloadReport } from './actions';
import { GameChart, LevelChart, SlackKey } from './Charts';
import { followEdits } from './follow-edits';
import { PlayList, Plays } from './Plays';
import { Rows } from './Rows';
import { OVERLAYS, reportView, settledProject, shownReport, type OverlayName } from './state';
import './report.css';

function OverlayToggles({ hasPlays }: { hasPlays: boolean }): ReactNode {
  const hidden = useStore(reportView, ({ hiddenOverlays }) => hiddenOverlays);
  const names = (Object.keys(OVERLAYS) as OverlayName[]).filter(
    (name) => hasPlays || (name !== 'deaths' && name !== 'time'),
  );
  const toggle = (name: OverlayName): void =>
    reportView.setState({
      hiddenOverlays: hidden.includes(name) ? hidden.filter((each) => each !== name) : [...hidden, name],
    });
  return (
    <div role="group" aria-label="Overlays" className="row">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          className="button bare"
          title={`Show ${OVERLAYS[name].shows} on the level`}
          aria-pressed={!hidden.includes(name)}
          onClick={() => toggle(name)}
        >
          {OVERLAYS[name].label}
        </button>
      ))}
    </div>
  );
}

function describeWork({ reporting }: Findings, level: string): string {
  return reporting?.level === level ? `Looking for ${STAGE_NAMES[reporting.stage]}…` : 'Waiting for a pause…';
}

export default function ReportPane(): ReactNode {
  const app = useApp();
  const [project, level, name] = useEditor(
    (state) => [settledProject(state), state.levelId, currentLevel(state).name] as const,
  );
  const findings = useFindings((all) => all);
  const report = shownReport(findings, useStore(reportView), level);
  const { stops } = worldOf(project);
  const isDone = (id: string): boolean => findingsOf(findings, id).report?.isStale === false;
  const doneCount = stops.filter(({ id }) => isDone(id)).length;
  const isAllDone = doneCount === stops.length;
  const hasPlays = findings.plays.length > 0;
  useEffect(() => {
    app.findings.setState({ isReportOpen: true });
    const stopFollowing = followEdits(app);
    return () => {
      stopFollowing();
      app.findings.setState({ isReportOpen: false });
    };
  }, [app]);

  return (
    <section aria-label="Report" className="level-report">
      <div className="level-report-head">
        <strong>{name}</strong>
        <span className="spacer quiet">
          {!isDone(level) && describeWork(findings, level)}
          {isDone(level) && !isAllDone && `${doneCount} of ${stops.length} levels…`}
        </span>
        <OverlayToggles hasPlays={hasPlays} />
        <IconButton
          icon={FolderInput}
          className="bare small"
          label="Add plays"
          title="Add friends' plays, from a play-test build that Share makes. You can also drop their files anywhere"
          onClick={() => pickFiles((files) => void addPlays(app, files))}
        />
        <IconButton
          icon={FileDown}
          className="bare small"
          label="Download the report"
          title={isAllDone ? 'Download the report of every level as a web page' : 'Some levels have no report yet'}
          disabled={!isAllDone}
          onClick={() => void downloadReport(app)}
        />
      </div>
      <div className="level-report-body">
        <div key={level} className="findings">
          {hasPlays && <Plays />}
          <p className={`report-note ${isDone(level) ? '' : 'quiet'}`} aria-live="polite">
            {report && summaryOf(report)}
          </p>
          {report && <Rows level={level} rows={rowsOf(report)} isStale={findingsOf(findings, level).report?.isStale} />}
          {report &&
            isDone(level) &&
            footnotesOf(report).map((text) => (
              <p key={text} className="report-note quiet">
                {text}
              </p>
            ))}
          <PlayList />
        </div>
        <div className="slack-charts">
          <LevelChart level={level} report={report} />
          {stops.length > 1 && <GameChart levels={stops} shown={level} />}
          <SlackKey />
        </div>
      </div>
    </section>
  );
}
