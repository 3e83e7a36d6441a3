import { exportReport, type GameReport } from '../../formats/export/report';
import type { InLevel } from '../../jobs/games';
import type { JobContext } from '../../jobs/job';
import { serveJobs } from '../../jobs/serve';
import type { Box } from '../../model/geometry';
import type { Project } from '../../model/project';
import { SlackPreview, type Jump, type LevelReport } from '../../playtest/analysis';

let preview: SlackPreview | undefined;

const REPORT_JOBS = {
  /** The report must be of this very project. */
  async beginPreview({
    project,
    level,
    report,
  }: InLevel & { report: Pick<LevelReport, 'inputs' | 'jumps'> }): Promise<void> {
    preview = await SlackPreview.create(project, level, report);
  },
  previewSlack({ project, area }: { project: Project; area: Box }, { onTick }: JobContext): Promise<Jump[]> {
    return preview!.after(project, area, onTick);
  },
  makePage: (game: GameReport): string => exportReport([game]),
};
export type ReportJobs = typeof REPORT_JOBS;

serveJobs(REPORT_JOBS);
