import type { Jobs } from '../../jobs';
import type { JobWorker } from '../../jobs/job-worker';
import { openConflicts } from '../../model/conflicts';
import { findLevel } from '../../model/lookup';
import { describeConflict } from '../../model/merge/describe-conflict';
import type { Level, Project } from '../../model/project';
import { runsScripts } from '../../model/scripts';
import { counted } from '../../model/wording';
import { findProblems, type Problem } from '../../playtest/problems';
import { loadFontFor } from '../../render/extra-glyphs';
import { withDefinitions } from '../../script/definitions';
import { describeFailure } from '../../script/sandbox';
import {
  EXIT,
  chooseLevels,
  levelOption,
  reportRefusal,
  type CommonOptions,
  type ExitCode,
  type Subcommand,
  type CommandContext,
} from '../command';
import { STUCK, unlessStuck, withJobs } from '../jobs';
import { openPath } from '../open';
import { printJson, printLine, printReport } from '../print';

interface Options extends CommonOptions {
  readonly level?: string;
}

/** Also gives the project with the entity types that its scripts define, which a hand-written file may lack. */
async function tryScripts(
  project: Project,
  levels: readonly Level[],
  jobs: JobWorker<Jobs>,
): Promise<[Project, Problem[]]> {
  const ids = levels.filter((level) => runsScripts(project, level)).map(({ id }) => id);
  const problems: Problem[] = [];
  let defined = project;
  for (const level of ids) {
    const trial = await unlessStuck(jobs.run('tryScripts', { project, level }));
    if (!trial) {
      // Each further level could cost another two seconds.
      const rest = level === ids.at(-1) ? '' : ' The scripts of later levels were not tried.';
      problems.push({ severity: 'error', message: `${STUCK}${rest}`, level });
      break;
    }
    if (trial.definitions) defined = withDefinitions(defined, trial.definitions);
    if (!trial.failure) continue;
    const { script, line } = trial.failure;
    const message = describeFailure(trial.failure);
    // The project's script runs in every level, and would fail alike in each.
    const isKnown = script === 'project' && problems.some((problem) => problem.message === message);
    if (!isKnown) problems.push({ severity: 'error', message, level, script, line });
  }
  return [defined, problems];
}

/** One that belongs to no level concerns them all, and is listed under the first. */
function conflictProblems(project: Project, levels: readonly Level[]): Problem[] {
  return openConflicts(project)
    .filter(({ level }) => !level || levels.includes(level))
    .map((open) => ({
      severity: 'error',
      message: `A merge conflict is open. ${describeConflict(project, open).text}`,
      level: (open.level ?? levels[0]!).id,
    }));
}

async function validate(file: string, options: Options, { stdout, workerFile }: CommandContext): Promise<ExitCode> {
  const { project, report } = await openPath(file);
  const levels = await chooseLevels(file, project, options.level);
  const [defined, scriptProblems] = await withJobs(workerFile, (jobs) => tryScripts(project, levels, jobs));
  await loadFontFor(defined);
  const problems = [
    ...conflictProblems(project, levels),
    ...findProblems(defined).filter((problem) => levels.some(({ id }) => id === problem.level)),
    ...scriptProblems,
  ].map((problem) => ({ ...problem, level: findLevel(project, problem.level)!.name }));
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (options.json) {
    printJson(stdout, { file, ok: errors === 0, problems, report });
  } else {
    printReport(stdout, file, report);
    for (const { level, severity, message } of problems)
      printLine(stdout, `${file}: ${level}: ${severity}: ${message}`);
    const counts = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
    printLine(stdout, `${file}: ${problems.length === 0 ? 'ok' : counts}`);
  }
  return errors === 0 ? EXIT.ok : EXIT.failed;
}

export const validateCommand: Subcommand<Options> = {
  name: 'validate',
  summary: 'Check the format, references, levels and scripts of each file',
  examples: ['validate game.json', 'validate levels/*.json --json'],
  declare(command) {
    command.argument('<files...>', 'projects, or anything that coyote imports').addOption(levelOption('all'));
  },
  async run(files, options, surroundings) {
    let worst: ExitCode = EXIT.ok;
    for (const [index, file] of files.entries()) {
      surroundings.progress(`Checking file ${index + 1} of ${files.length}…`);
      const code = await validate(file, options, surroundings).catch((error: unknown) => {
        reportRefusal(surroundings, options, file, error);
        return EXIT.refused;
      });
      if (code > worst) worst = code;
    }
    return worst;
  },
};
