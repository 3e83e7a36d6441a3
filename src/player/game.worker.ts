import { serveJobs } from '../jobs/serve';
import { GAME_JOBS } from './game-jobs';

serveJobs(GAME_JOBS);
