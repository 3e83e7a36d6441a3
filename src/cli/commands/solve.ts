import { InvalidArgumentError } from 'commander';
import { CELL } from '../../model/geometry';
import { parseInputs } from '../../model/inputs';
import { chooseLevel } from '../../model/lookup';
import type { Level, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { TICKS_PER_SECOND } from '../../model/tuning';
import type { Progress } from '../../playtest/solver';
import { EXIT, levelOption, type CommonOptions, type ExitCode, type Stream, type Subcommand } from '../command';
import { concerning, openPath } from '../files';
import type { Solved } from '../play/solve-levels';
import { STUCK, runWatched } from '../play/watchdog';
import { counted, printJson, printLine, printReport } from '../print';

const DEFAULT_SECONDS = 10;
const CLEAR_LINE = '\r\x1b[K';

interface Options extends CommonOptions {
  readonly level?: string;
  readonly seconds: number;
}

interface Subject {
  readonly file: string;
  readonly project: Project;
  readonly level: Level;
}

/** A level whose script had to be stopped has no place to show. */
type Result = Solved | { verdict: 'unknown'; reason: string; inputs: string; at?: undefined; ms: number };

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && Number.isFinite(seconds)) return seconds;
  throw new InvalidArgumentError('Give a number of seconds above 0.');
}

async function subjectsIn(file: string, options: Options, stderr: Stream): Promise<Subject[]> {
  const { project, report } = await openPath(file);
  const { level: chosen } = options;
  const levels = chosen === undefined ? project.levels : [await concerning(file, () => chooseLevel(project, chosen))];
  printReport(stderr, file, report);
  return levels.map((level) => ({ file, project, level }));
}

function describe(result: Result): string {
  const took = `in ${Math.round(result.ms).toLocaleString('en')} ms`;
  if (result.verdict === 'solved') {
    const ticks = parseInputs(result.inputs).reduce((sum, hold) => sum + hold.ticks, 0);
    return `solved ${took}, with a route of ${(ticks / TICKS_PER_SECOND).toFixed(1)} s\n  ${result.inputs}`;
  }
  const { verdict, reason, at } = result;
  if (!at) return `${verdict}: ${reason}`;
  const cell = `column ${Math.floor(at.x / CELL)}, row ${Math.ceil(at.y / CELL) - 1}`;
  return `${verdict}: ${reason} ${verdict === 'unknown' ? 'It got as far as' : 'See'} ${cell}.`;
}

/** All in one worker, which a stuck script ends. The levels after that one get another. */
async function solveAll(
  subjects: readonly Subject[],
  seconds: number,
  workerFile: string,
  onProgress: (index: number, progress: Progress) => void,
  onResult: (subject: Subject, result: Result) => void,
): Promise<void> {
  let next = 0;
  while (next < subjects.length) {
    let began = performance.now();
    const tasks = subjects.slice(next).map(({ project, level }) => ({ project, level: level.id }));
    const isDone = await runWatched(workerFile, 'solveLevels', { tasks, seconds }, (news) => {
      if ('progress' in news) return onProgress(next, news.progress);
      began = performance.now();
      onResult(subjects[next++]!, news.solved);
    });
    if (!isDone)
      onResult(subjects[next++]!, { verdict: 'unknown', reason: STUCK, inputs: '', ms: performance.now() - began });
  }
}

export const solveCommand: Subcommand<Options> = {
  name: 'solve',
  summary: 'Search for inputs that win each level',
  examples: ['solve game.json', 'solve levels/*.txt --seconds 30 --json'],
  declare(command) {
    command
      .argument('<files...>', 'projects or text levels')
      .addOption(levelOption('all'))
      .option('--seconds <n>', 'the most time to spend on a level', parseSeconds, DEFAULT_SECONDS);
  },
  async run(files, options, { stdout, stderr, workerFile }) {
    let refusals = 0;
    const refuse = (file: string, error: unknown): [] => {
      if (!(error instanceof Refusal)) throw error;
      printLine(stderr, `coyote: ${error.message}`);
      if (options.json) printJson(stdout, { file, error: error.message });
      refusals++;
      return [];
    };
    const subjects: Subject[] = [];
    for (const file of files)
      subjects.push(...(await subjectsIn(file, options, stderr).catch((error: unknown) => refuse(file, error))));

    const isTerminal = 'isTTY' in stderr && stderr.isTTY === true;
    const showProgress = (index: number, { ms, part, states }: Progress): void => {
      const figures = `${Math.floor(part * 100)}% of the way, ${counted(states, 'state')}, ${(ms / 1000).toFixed(1)} s`;
      if (isTerminal) stderr.write(`${CLEAR_LINE}Level ${index + 1} of ${subjects.length}: ${figures}`);
    };
    const routes = new Map<Subject, string>();
    await solveAll(subjects, options.seconds, workerFile, showProgress, (subject, result) => {
      const { file, level } = subject;
      if (isTerminal) stderr.write(CLEAR_LINE);
      if (result.verdict === 'solved') routes.set(subject, result.inputs);
      const inputs = 'inputs' in result ? result.inputs : '';
      if (options.json) printJson(stdout, { file, level: level.name, ...result, inputs, ms: Math.round(result.ms) });
      else printLine(stdout, `${file}: ${level.name}: ${describe(result)}`);
    });
    if (!options.json && subjects.length > 1) printLine(stdout, `Solved ${routes.size} of ${subjects.length} levels.`);
    const code: ExitCode = routes.size === subjects.length ? EXIT.ok : EXIT.failed;
    return refusals > 0 ? EXIT.refused : code;
  },
};
