import { Option } from 'commander';
import type { Jobs } from '../../jobs';
import type { JobWorker } from '../../jobs/job-worker';
import { keepReplay } from '../../model/edits/replays';
import { writeProject } from '../../model/file/write';
import { lengthOf, parseInputs } from '../../model/inputs';
import { wholeGameOf, type ReplayOwner } from '../../model/lookup';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import type { Replay } from '../../model/replay';
import { TICKS_PER_SECOND } from '../../model/tuning';
import { counted } from '../../model/wording';
import { describePlace } from '../../playtest/analysis/wording';
import type { GameSolution } from '../../playtest/game-search';
import { replayOf } from '../../playtest/replays';
import { ROUTE_NAME, type Progress, type Verdict } from '../../playtest/solver';
import {
  EXIT,
  chooseLevels,
  levelOption,
  parseSeconds,
  reportRefusal,
  workersOption,
  type CommonOptions,
  type Subcommand,
} from '../command';
import { concerning, writeAtomically } from '../files';
import { STUCK, unlessStuck, withWorkers, type WorkerPool } from '../jobs';
import { openPath } from '../open';
import { printJson, printLine, printReport, type Stream } from '../print';
import { describeGameSolution, solveWholeGame } from './solve-game';

const DEFAULT_SECONDS = { level: 10, game: 120 };

interface Options extends CommonOptions {
  readonly level?: string;
  readonly game?: boolean;
  readonly seconds?: number;
  readonly save?: boolean;
  readonly workers?: number;
}

interface Subject {
  readonly file: string;
  readonly project: Project;
  readonly level: ReplayOwner;
}

interface Route extends Subject {
  readonly replay: Replay;
}

/** A level whose script had to be stopped has no place to show. */
type Result =
  (Verdict & { ms: number }) | { verdict: 'unknown'; reason: string; inputs: string; at?: undefined; ms: number };

interface Outcome {
  readonly result: Result | GameSolution;
  readonly replay?: Replay;
}

async function subjectsIn(file: string, options: Options, stderr: Stream): Promise<Subject[]> {
  const { project, report, isImport } = await openPath(file);
  if (options.save && isImport)
    throw new Refusal(
      `${file}: --save needs a project to keep replays in. Make one with: coyote import FILE -o OUT.json`,
    );
  const chosen = await chooseLevels(file, project, options.level);
  // The map's backdrop is only a picture.
  const played = options.level === undefined ? chosen.filter(({ id }) => id !== project.mapBackdrop) : chosen;
  const levels = options.game ? [wholeGameOf(project)] : played;
  printReport(stderr, file, report);
  return levels.map((level) => ({ file, project, level }));
}

async function save(file: string, routes: readonly Route[]): Promise<void> {
  const { project } = await openPath(file);
  await concerning(file, async () => {
    const before = writeProject(project);
    // A search can take minutes, with an editor open on the same file.
    if (before !== writeProject(routes[0]!.project))
      throw new Refusal('The file changed during the search, so the routes were not saved.');
    const after = writeProject(routes.reduce((result, { level, replay }) => withRoute(result, level, replay), project));
    if (after !== before) await writeAtomically(file, after);
  });
}

/** A route that still wins is left alone, with whatever the designer has asked of it since. */
function withRoute(project: Project, level: ReplayOwner, replay: Replay): Project {
  const kept = level.replays.find(({ name }) => name === replay.name);
  const isSame = kept?.inputs === replay.inputs && kept.trace === replay.trace;
  return isSame ? project : keepReplay(project, level.id, replay);
}

function describe(result: Result | GameSolution): string {
  if ('levels' in result) return describeGameSolution(result);
  const took = `in ${Math.round(result.ms).toLocaleString('en')} ms`;
  if (result.verdict === 'solved') {
    const ticks = lengthOf(parseInputs(result.inputs));
    const elsewhere = result.winsIn === undefined ? '' : ` that wins in ${result.winsIn}`;
    return `solved ${took}, with a route of ${(ticks / TICKS_PER_SECOND).toFixed(1)} s${elsewhere}\n  ${result.inputs}`;
  }
  const { verdict, reason, at } = result;
  if (!at) return `${verdict}: ${reason}`;
  return `${verdict}: ${reason} ${verdict === 'unknown' ? 'It got as far as' : 'See'} ${describePlace(at)}.`;
}

/** With `--save`, a route also comes as a replay. */
async function solveOne(
  jobs: JobWorker<Jobs>,
  { project, level: { id: level } }: Subject,
  { seconds = DEFAULT_SECONDS.level, save }: Options,
  onProgress: (progress: Progress) => void,
): Promise<{ result: Result; replay?: Replay }> {
  const began = performance.now();
  const result = await unlessStuck(jobs.run('solve', { project, level, seconds }, { onProgress }));
  if (!result) return { result: { verdict: 'unknown', reason: STUCK, inputs: '', ms: performance.now() - began } };
  if (!save || result.verdict !== 'solved') return { result };
  const run = await jobs.run('playThrough', { project, start: { level }, inputs: result.inputs });
  return { result, replay: replayOf(ROUTE_NAME, { level }, run) };
}

function startSearch(
  pool: WorkerPool,
  subject: Subject,
  options: Options,
  onProgress: (progress: Progress) => void,
): Promise<Outcome> {
  return pool.run<Outcome>((jobs) =>
    options.game
      ? solveWholeGame(jobs, subject.project, { seconds: DEFAULT_SECONDS.game, ...options }, onProgress)
      : solveOne(jobs, subject, options, onProgress),
  );
}

function print(stdout: Stream, { file, level }: Subject, result: Outcome['result'], { json, game }: Options): void {
  if (!json) return printLine(stdout, `${file}: ${level.name}: ${describe(result)}`);
  const inputs = 'inputs' in result ? result.inputs : '';
  printJson(stdout, { file, ...(!game && { level: level.name }), ...result, inputs, ms: Math.round(result.ms) });
}

export const solveCommand: Subcommand<Options> = {
  name: 'solve',
  summary: 'Search for inputs that win each level, or the whole game',
  examples: [
    'solve game.json',
    'solve game.json --level 2 --save',
    'solve game.json --game --save',
    'solve levels/*.txt --seconds 30 --json',
  ],
  declare(command) {
    command
      .argument('<files...>', 'projects, or anything that coyote imports')
      .addOption(levelOption('all'))
      .addOption(new Option('--game', 'find one play from the title to the ending').conflicts('level'))
      .option(
        '--seconds <n>',
        `the most time to spend on a level (default: ${DEFAULT_SECONDS.level}) or a game (${DEFAULT_SECONDS.game})`,
        parseSeconds,
      )
      .option('--save', `keep each route in the project, as the replay "${ROUTE_NAME}"`)
      .addOption(workersOption());
  },
  async run(files, options, surroundings) {
    const { stdout, stderr, workerFile, progress } = surroundings;
    let refusals = 0;
    const refuse = (file: string, error: unknown): [] => {
      reportRefusal(surroundings, options, file, error);
      refusals++;
      return [];
    };
    const subjects: Subject[] = [];
    /** The index of the first that has not been printed, once all the files are open. */
    let awaited: number | undefined;
    const showProgress = (index: number, { ms, part, states }: Progress): void => {
      if (index !== awaited) return;
      const figures = `${Math.floor(part * 100)}% of the way, ${counted(states, 'state')}, ${(ms / 1000).toFixed(1)} s`;
      progress(`${options.game ? 'Game' : 'Level'} ${index + 1} of ${subjects.length}: ${figures}`);
    };
    let solved = 0;
    const routes = new Map<string, Route[]>();
    await withWorkers(workerFile, options.workers, async (pool) => {
      const searches: Promise<Outcome>[] = [];
      for (const file of new Set(files)) {
        for (const subject of await subjectsIn(file, options, stderr).catch((error: unknown) => refuse(file, error))) {
          const index = subjects.push(subject) - 1;
          searches.push(startSearch(pool, subject, options, (made) => showProgress(index, made)));
        }
      }
      for (const [index, subject] of subjects.entries()) {
        awaited = index;
        if (index === 0) showProgress(0, { ms: 0, part: 0, states: 0 });
        const { result, replay } = await searches[index]!;
        if (result.verdict === 'solved') solved++;
        if (replay) routes.set(subject.file, [...(routes.get(subject.file) ?? []), { ...subject, replay }]);
        print(stdout, subject, result, options);
      }
    });
    if (!options.json && subjects.length > 1)
      printLine(stdout, `Solved ${solved} of ${subjects.length} ${options.game ? 'games' : 'levels'}.`);
    for (const [file, found] of routes) {
      try {
        await save(file, found);
        if (!options.json) printLine(stdout, `${file}: Kept ${counted(found.length, 'route')} as "${ROUTE_NAME}".`);
      } catch (error) {
        refuse(file, error);
      }
    }
    if (refusals > 0) return EXIT.refused;
    return solved === subjects.length ? EXIT.ok : EXIT.failed;
  },
};
