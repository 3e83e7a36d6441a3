import { withReads, type Reads } from '../model/reads';
import { JOBS } from '.';
import type { JobContext, JobTable } from './job';

function notingReads<Input, Progress, Value>(
  job: (input: Input, context: JobContext<Progress>) => Promise<Value>,
): (input: Input, context: JobContext<Progress>) => Promise<{ value: Value; reads: Reads }> {
  return (input, context) => withReads(() => job(input, context));
}

/** The jobs whose results the editor keeps from edit to edit. Each also says what its runs have read. */
export const CHECKS = {
  checkScripts: notingReads(JOBS.tryScripts),
  checkReplay: notingReads(JOBS.testReplay.bind(JOBS)),
  checkLevel: notingReads(JOBS.solve.bind(JOBS)),
  checkGame: notingReads(JOBS.solveGame.bind(JOBS)),
  checkReport: notingReads(JOBS.analyseLevel),
} satisfies JobTable;

export type CheckJobs = typeof CHECKS;
