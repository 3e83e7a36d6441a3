import { setFlagsFromString } from 'node:v8';
import { workerData } from 'node:worker_threads';
import { JOBS } from '../jobs';
import { serveJobs } from '../jobs/serve';

// Each worker compiles the game anew, and V8's usual inlining (920) doubles the cost of that without making a tick quicker.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');

serveJobs(JOBS, workerData as MessagePort);
