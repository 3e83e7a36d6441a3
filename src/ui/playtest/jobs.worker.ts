import { JOBS } from '../../jobs';
import { serveJobs } from '../../jobs/serve';

serveJobs(JOBS);
