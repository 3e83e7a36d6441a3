import { setFlagsFromString } from 'node:v8';
import { workerData } from 'node:worker_threads';
import { JOBS } from '../jobs';
import { serveJobs } from '../jobs/serve';

// Each worker compiles the game anew, and V8's usual inlining (920) costs more time there than most runs win back.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');

serveJobs(JOBS, workerData as MessagePort);
