import { serveJobs } from '../../jobs/serve';
import { make } from './makers';

const EXPORT_JOBS = { make };
export type ExportJobs = typeof EXPORT_JOBS;

serveJobs(EXPORT_JOBS);
