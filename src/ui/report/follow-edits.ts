import type { LevelReport } from '../../playtest/analysis/report';
import { editedArea } from '../../playtest/report-view/edited-area';
import type { App } from '../app/app';
import { findingsOf } from '../playtest/findings';
import { createReportWorker } from './jobs';
import { reportView } from './state';

/** Measures the jumps near an edit again on every move of a drag, until the next report. Gives a function that stops it. */
export function followEdits({ editor, findings }: App): () => void {
  const worker = createReportWorker();
  /** The report whose route the worker has played. */
  let begunFor: LevelReport | undefined;
  /** One whose preview hung or crashed. The next report tells the designer why. */
  let failedFor: LevelReport | undefined;
  let isDue = false;
  let isWorking = false;
  let isStopped = false;

  async function measure(): Promise<void> {
    const { project, levelId: level, openEdit } = editor.state;
    const report = findingsOf(findings.getState(), level).report?.value;
    if (openEdit?.kind === 'typing' || !report?.jumps.length || report === failedFor) return;
    const area = editedArea(report.project, project, level);
    if (!area) return reportView.setState({ preview: undefined });
    try {
      const { inputs, jumps } = report;
      if (begunFor !== report)
        await worker.run('beginPreview', { project: report.project, level, report: { inputs, jumps } });
      begunFor = report;
      reportView.setState({ preview: { of: report, jumps: await worker.run('previewSlack', { project, area }) } });
    } catch {
      begunFor = undefined;
      failedFor = report;
    }
  }

  /** The moves that come while the worker is busy are measured as one. */
  async function catchUp(): Promise<void> {
    isDue = true;
    if (isWorking) return;
    isWorking = true;
    while (isDue && !isStopped) {
      isDue = false;
      await measure();
    }
    isWorking = false;
    if (isStopped) worker.close();
  }

  const unsubscribe = editor.store.subscribe((state, before) => {
    if (state.project !== before.project || state.openEdit !== before.openEdit) void catchUp();
  });
  return () => {
    unsubscribe();
    isStopped = true;
    if (!isWorking) worker.close();
  };
}
