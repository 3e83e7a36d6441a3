import { CHECKS, type CheckJobs } from '../../../jobs/checks';
import type { JobContext } from '../../../jobs/job';
import type { JobWorker } from '../../../jobs/job-worker';
import { findLevel } from '../../../model/lookup';
import type { Project } from '../../../model/project';
import { finish } from '../../../playtest/work';
import { Checks, type Wanted } from '../checks';
import { createFindings } from '../findings';
import { outdate } from '../outdate';

const CONTEXT: JobContext<unknown> = {
  onTick() {},
  report() {},
  receiveMessages: () => Promise.resolve(),
  isCancelled: () => false,
  finish: (work) => Promise.resolve(finish(work)),
};

/** A project with the editor's background checks, run in this thread. For tests and the bench. */
export class CheckedProject {
  readonly findings = createFindings();

  /** A limit of `states` ends a search at the same point on every machine, and sooner than its time does. */
  constructor(
    public project: Project,
    private readonly states = 1000,
  ) {}

  edit(project: Project): this {
    outdate(this.findings, this.project, project);
    this.project = project;
    return this;
  }

  /** Makes all that is due. Gives the jobs that this took, as in `checkLevel one`. */
  async check(reports: Wanted['reports'] = 'none', shownId = this.project.levels[0]!.id): Promise<string[]> {
    const ran: string[] = [];
    const run = (name: keyof CheckJobs, input: { level: string }): Promise<unknown> => {
      ran.push(`${name} ${input.level}`);
      return CHECKS[name]({ ...input, states: this.states } as never, CONTEXT);
    };
    const jobs = { run } as Pick<JobWorker<CheckJobs>, 'run'>;
    const checks = new Checks(jobs, this.findings, this.project, new AbortController().signal);
    await checks.run({ shown: findLevel(this.project, shownId)!, reach: false, reports });
    return ran;
  }
}
