import { workerData } from 'node:worker_threads';
import { JOBS } from '../jobs';
import { serveJobs } from '../jobs/serve';

serveJobs(JOBS, workerData as MessagePort);
