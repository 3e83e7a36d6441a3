import { InvalidArgumentError } from 'commander';
import type { Import } from '../../formats';
import { exportReport, type GameReport } from '../../formats/export/report';
import { lengthOf, parseInputs } from '../../model/inputs';
import type { Level } from '../../model/project';
import { counted, listed } from '../../model/wording';
import { MOST_SLACK, failedReport, type AnalysisProgress, type LevelReport } from '../../playtest/analysis/report';
import {
  STAGE_NAMES,
  describeJump,
  describeMisses,
  describePlace,
  describeSkippable,
  describeSlack,
  describeTrap,
} from '../../playtest/analysis/wording';
import { describeOlderFiles, describePlays, summarisePlays, type LevelPlays } from '../../playtest/plays/summary';
import { playRowsOf } from '../../playtest/report-view/rows';
import { describeTime } from '../../playtest/wording';
import {
  EXIT,
  chooseLevels,
  levelOption,
  parseSeconds,
  reportRefusal,
  workersOption,
  type CommandContext,
  type CommonOptions,
  type Subcommand,
} from '../command';
import { checkOutput, concerning, writeAtomically } from '../files';
import { STUCK, startInTurn, unlessStuck, withWorkers, type WorkerPool } from '../jobs';
import { formatJunit, type Suite, type TestCase } from '../junit';
import { openPath } from '../open';
import { PlayFiles } from '../plays';
import { printJson, printLine, printReport } from '../print';

const DEFAULT_SECONDS = 60;

interface Options extends CommonOptions {
  readonly level?: string;
  readonly seconds: number;
  readonly minSlack?: number;
  readonly junit?: string;
  readonly plays?: readonly string[];
  readonly output?: string;
  readonly workers?: number;
}

/** One thing that a level must do, and what it has done instead, if anything. */
interface Check {
  readonly name: string;
  readonly faults: readonly string[];
}

interface StartedLevel {
  readonly level: Level;
  readonly report: Promise<LevelReport>;
  /** Only the level whose report is due next has one. */
  onProgress?: (progress: AnalysisProgress) => void;
}

interface StartedFile {
  readonly opened: Import;
  readonly levels: readonly StartedLevel[];
}

function parseSlack(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MOST_SLACK) return Number(text);
  throw new InvalidArgumentError(`Give a whole number of ticks, from 0 to ${MOST_SLACK}.`);
}

function describeVerdict({ verdict, inputs, reason, at }: LevelReport): string {
  if (verdict === 'solved') return `solved, with a route of ${describeTime(lengthOf(parseInputs(inputs)))}.`;
  const where = at ? ` ${verdict === 'unknown' ? 'It got as far as' : 'See'} ${describePlace(at)}.` : '';
  return `${verdict}: ${reason}${where}`;
}

function checksOf(report: LevelReport, { minSlack }: Options): Check[] {
  const checks = [
    { name: 'is solved', faults: report.verdict === 'solved' ? [] : [describeVerdict(report)] },
    { name: 'has no trap', faults: report.traps.map(describeTrap) },
  ];
  if (minSlack === undefined) return checks;
  const isUnmeasured = report.verdict === 'solved' && !report.slack;
  const tight = report.jumps.filter(({ slack }) => slack < minSlack).map(describeJump);
  const faults = isUnmeasured ? ['The time ran out before the jumps were measured.'] : tight;
  return [...checks, { name: `has ${counted(minSlack, 'tick')} of slack`, faults }];
}

function slackLines({ jumps, slack }: LevelReport, { minSlack = 0 }: Options): string[] {
  if (!slack) return [];
  if (jumps.length === 0) return ['It needs no jump.'];
  const tightest = jumps.find((jump) => jump.slack === slack.least)!;
  const tooTight = jumps.filter((jump) => jump.slack < minSlack);
  return [
    `It needs ${counted(jumps.length, 'jump')}. The tightest has ${describeSlack(slack.least)} of slack, at ${describePlace(tightest.at, tightest.inLevel)}.`,
    ...tooTight.map((jump) => `Too tight: ${describeJump(jump)}`),
  ];
}

function linesOf(report: LevelReport, options: Options): string[] {
  const { verdict, traps, meantTraps, skippable, missed, unfinished } = report;
  const isClear = verdict === 'solved' && traps.length === 0 && !unfinished.includes('traps');
  const left = listed(unfinished.map((stage) => STAGE_NAMES[stage]));
  const cause = report.ms >= options.seconds * 1000 ? 'The time ran out (see --seconds)' : 'It was cut short';
  return [
    ...traps.flatMap((trap) => [describeTrap(trap), `  The way in: ${trap.inputs}`]),
    ...(isClear ? ['No trap was found.'] : []),
    ...(meantTraps.length > 0 ? [`${counted(meantTraps.length, 'trap is', 'traps are')} marked as meant.`] : []),
    ...slackLines(report, options),
    ...skippable.flatMap((skip) => [describeSkippable(skip), `  The route: ${skip.inputs}`]),
    ...describeMisses(missed),
    ...(unfinished.length > 0 ? [`${cause}, so the search for ${left} is not finished.`] : []),
  ];
}

function playLines(plays: LevelPlays): string[] {
  return [describePlays(plays), ...playRowsOf(plays).map(({ text }) => `  ${text}`)];
}

/** Gives the file's levels to the workers. */
async function startFile(pool: WorkerPool, file: string, options: Options): Promise<StartedFile> {
  const opened = await openPath(file);
  const { project } = opened;
  const start = (level: Level): StartedLevel => {
    const started: StartedLevel = {
      level,
      report: pool.run(async (jobs) => {
        const began = performance.now();
        const onProgress = (progress: AnalysisProgress): void => started.onProgress?.(progress);
        const job = jobs.run('analyseLevel', { project, level: level.id, seconds: options.seconds }, { onProgress });
        return (await unlessStuck(job)) ?? failedReport(STUCK, performance.now() - began);
      }),
    };
    return started;
  };
  return { opened, levels: (await chooseLevels(file, project, options.level)).map(start) };
}

/** Prints each level's report, and gives its checks as test cases, a list for each level, and all that a page of it needs. */
async function printFile(
  file: string,
  { opened, levels }: StartedFile,
  playFiles: PlayFiles,
  options: Options,
  { stdout, stderr, progress }: CommandContext,
): Promise<{ cases: TestCase[][]; game: GameReport }> {
  const { project } = opened;
  const plays = playFiles.playsOf(project);
  const reports = new Map<string, LevelReport>();
  printReport(stderr, file, [...opened.report, ...describeOlderFiles(project, plays)]);
  const cases: TestCase[][] = [];
  for (const started of levels) {
    const { level } = started;
    started.onProgress = ({ stage, ms }) =>
      progress(`${level.name}: looking for ${STAGE_NAMES[stage]}, ${(ms / 1000).toFixed(1)} s`);
    const report = await started.report;
    const played = options.plays && summarisePlays(project, level, plays);
    reports.set(level.id, report);
    if (options.json)
      printJson(stdout, { file, level: level.name, ...report, plays: played, ms: Math.round(report.ms) });
    else {
      printLine(stdout, `${file}: ${level.name}: ${describeVerdict(report)}`);
      for (const line of [...linesOf(report, options), ...(played ? playLines(played) : [])])
        printLine(stdout, `  ${line}`);
    }
    cases.push(
      checksOf(report, options).map(({ name, faults }, index) => ({
        group: level.name,
        name,
        seconds: index === 0 ? report.ms / 1000 : 0,
        fault: faults.length > 0 ? { kind: 'failure', message: faults.join('\n') } : undefined,
      })),
    );
  }
  return { cases, game: { project, reports, plays } };
}

export const analyseCommand: Subcommand<Options> = {
  name: 'analyse',
  summary: 'Report where players get stuck, how tight each jump is, and what can be skipped',
  examples: [
    'analyse game.json',
    'analyse game.json --level 2 --json',
    'analyse game.json --min-slack 8 --junit results.xml',
    'analyse game.json --plays ada.plays.json ben.plays.json -o report.html',
  ],
  declare(command) {
    command
      .argument('<files...>', 'projects, or anything that coyote imports')
      .addOption(levelOption('all'))
      .option('--seconds <n>', 'the most time to spend on a level', parseSeconds, DEFAULT_SECONDS)
      .option('--min-slack <ticks>', 'fail if a jump that cannot be avoided has less slack', parseSlack)
      .option('--plays <files...>', "friends' plays, from a play-test build: adds their deaths, quits and times")
      .option('-o, --output <out.html>', 'also write the report as a web page, with pictures of the levels')
      .option('--junit <out.xml>', 'also write a JUnit report')
      .addOption(workersOption());
  },
  async run(files, options, surroundings) {
    const { junit, json, output, plays = [] } = options;
    if (output !== undefined) await checkOutput(output, '.html', ...files, ...plays);
    if (junit !== undefined) for (const file of files) await checkOutput(junit, '.xml', file);
    const playFiles = await PlayFiles.read(plays);
    const games: GameReport[] = [];
    const suites: Suite[] = [];
    const levels: TestCase[][] = [];
    let isRefused = false;
    await withWorkers(surroundings.workerFile, options.workers, async (pool) => {
      for (const { file, started } of startInTurn(new Set(files), (each) => startFile(pool, each, options))) {
        try {
          const { cases, game } = await printFile(file, await started, playFiles, options, surroundings);
          if (output !== undefined) games.push(game);
          levels.push(...cases);
          suites.push({ name: file, cases: cases.flat() });
        } catch (error) {
          const fault = { kind: 'error', message: reportRefusal(surroundings, options, file, error) } as const;
          suites.push({ name: file, cases: [{ group: file, name: 'opens', seconds: 0, fault }] });
          isRefused = true;
        }
      }
    });
    const passed = levels.filter((cases) => cases.every(({ fault }) => !fault)).length;
    if (!json && levels.length > 1) printLine(surroundings.stdout, `${passed} of ${levels.length} levels passed.`);
    if (junit !== undefined) await concerning(junit, () => writeAtomically(junit, formatJunit(suites)));
    if (output !== undefined && games.length > 0) {
      await concerning(output, () => writeAtomically(output, exportReport(games)));
      if (!json) printLine(surroundings.stdout, `Wrote ${output}.`);
    }
    if (isRefused) return EXIT.refused;
    playFiles.checkAllUsed();
    return passed === levels.length ? EXIT.ok : EXIT.failed;
  },
};
