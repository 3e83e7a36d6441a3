import { useEffect, useRef, type ReactNode } from 'react';
import { currentLevel } from '../../editor/state';
import type { Box } from '../../model/geometry';
import { memoize } from '../../model/memo';
import type { LevelPlays } from '../../playtest/plays/summary';
import {
  deathAndQuitMarks,
  jumpMarks,
  skipAndMissMarks,
  timeMarks,
  trapMarks,
  type ReportMark,
} from '../../playtest/report-view/marks';
import type { App } from '../app/app';
import { useApp } from '../app/context';
import { keepDrawn, useDrawingFailure } from '../canvas/live-canvas';
import { whenChanged } from '../canvas/redraw-sources';
import { findingsOf } from '../playtest/findings';
import { drawMarks } from './draw-marks';
import { reportView, shownPlays, shownReport, type OverlayName } from './state';
import './report.css';

const STALE_OPACITY = 0.45;

const playMarksOf = memoize((plays: LevelPlays) => ({ time: timeMarks(plays), deaths: deathAndQuitMarks(plays) }));

function drawReport(context: CanvasRenderingContext2D, { editor, findings: store, levelView }: App): void {
  const { levelId } = editor.state;
  const findings = store.getState();
  const view = reportView.getState();
  const report = shownReport(findings, view, levelId);
  const isStale = findingsOf(findings, levelId).report?.isStale ?? false;
  const played = playMarksOf(shownPlays(editor.state, findings.plays));
  const placed: Box[] = [];
  const drawn: string[] = [];
  const draw = (name: OverlayName, marks: readonly ReportMark[], isDimmed = false): void => {
    if (view.hiddenOverlays.includes(name)) return;
    context.globalAlpha = isDimmed ? STALE_OPACITY : 1;
    drawMarks(context, levelView.view, marks, placed);
    for (const mark of marks) if (mark.shape === 'label') drawn.push(mark.text);
  };
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  draw('time', played.time);
  if (report) {
    draw('traps', trapMarks(report), isStale);
    draw('skips', skipAndMissMarks(report), isStale);
    // These follow the edits, so they are never dimmed.
    draw('slack', jumpMarks(editor.state.project, currentLevel(editor.state), report.jumps));
  }
  draw('deaths', played.deaths);
  context.canvas.dataset.labels = drawn.join(', ');
}

/** A canvas over the painter's, which lets the pointer through. */
export default function Overlay(): ReactNode {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useDrawingFailure(canvas);
  useEffect(() => {
    const { editor, levelView, findings } = app;
    return keepDrawn(canvas.current!, {
      sources: [
        findings,
        reportView,
        levelView.store,
        whenChanged(editor.store, ({ levelId }) => levelId),
        whenChanged(editor.store, ({ history }) => history),
      ],
      draw: (context) => drawReport(context, app),
    });
  }, [app]);
  return <canvas ref={canvas} className="report-overlay" aria-hidden />;
}
