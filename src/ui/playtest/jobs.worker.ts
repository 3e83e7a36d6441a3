import { JOBS } from '../../jobs';
import { CHECKS } from '../../jobs/checks';
import { serveJobs } from '../../jobs/serve';

serveJobs({ ...JOBS, ...CHECKS });
