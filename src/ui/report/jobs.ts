import { JobWorker } from '../../jobs/job-worker';
import type { ReportJobs } from './report.worker';

export function createReportWorker(): JobWorker<ReportJobs> {
  const start = (): Worker => new Worker(new URL('./report.worker.ts', import.meta.url), { type: 'module' });
  return new JobWorker({ subject: 'The report', start });
}
