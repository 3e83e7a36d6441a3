import type { Import } from '../../formats';
import { wholeGameOf, type ReplayOwner } from '../../model/lookup';
import type { Replay } from '../../model/replay';
import { counted } from '../../model/wording';
import type { ReplayResult } from '../../playtest/replays';
import {
  EXIT,
  chooseLevels,
  levelOption,
  reportRefusal,
  workersOption,
  type CommonOptions,
  type Subcommand,
  type CommandContext,
} from '../command';
import { checkOutput, concerning, writeAtomically } from '../files';
import { STUCK, startInTurn, unlessStuck, withWorkers, type WorkerPool } from '../jobs';
import { openPath } from '../open';
import { formatJunit, type Suite, type TestCase } from '../junit';
import { printJson, printLine, printReport } from '../print';

interface Options extends CommonOptions {
  readonly level?: string;
  readonly junit?: string;
  readonly workers?: number;
}

interface StartedReplay {
  readonly level: ReplayOwner;
  readonly replay: Replay;
  /** It has no result if its script was stuck. */
  readonly played: Promise<{ result: ReplayResult | undefined; seconds: number }>;
}

interface StartedFile {
  readonly report: Import['report'];
  readonly replays: readonly StartedReplay[];
}

async function startFile(pool: WorkerPool, file: string, options: Options): Promise<StartedFile> {
  const { project, report } = await openPath(file);
  const levels = await chooseLevels(file, project, options.level);
  const owners = options.level === undefined ? [...levels, wholeGameOf(project)] : levels;
  const start = (level: ReplayOwner, replay: Replay): StartedReplay => ({
    level,
    replay,
    played: pool.run(async (jobs) => {
      const began = performance.now();
      const result = await unlessStuck(jobs.run('testReplay', { project, level: level.id, replay }));
      return { result, seconds: (performance.now() - began) / 1000 };
    }),
  });
  return { report, replays: owners.flatMap((level) => level.replays.map((replay) => start(level, replay))) };
}

async function printFile(
  file: string,
  { report, replays }: StartedFile,
  options: Options,
  { stdout, stderr, progress }: CommandContext,
): Promise<TestCase[]> {
  printReport(stderr, file, report);
  if (replays.length === 0)
    printLine(stderr, `${file}: There are no replays. Keep one in the editor, or with coyote solve --save.`);

  const cases: TestCase[] = [];
  for (const { level, replay, played } of replays) {
    progress(`Replay ${cases.length + 1} of ${replays.length}…`);
    const { result, seconds } = await played;
    const {
      isPassed: ok = false,
      message = STUCK,
      outcome,
      ticks,
      coins,
      strayed,
    }: Partial<ReplayResult> = result ?? {};
    cases.push({ group: level.name, name: replay.name, seconds, fault: ok ? undefined : { kind: 'failure', message } });
    const names = { file, level: level.name, replay: replay.name };
    if (options.json) printJson(stdout, { ...names, ok, outcome, ticks, coins, strayedAt: strayed?.tick, message });
    else printLine(stdout, `${file}: ${level.name}: "${replay.name}" ${ok ? 'passes' : 'FAILS'}. ${message}`);
  }
  return cases;
}

export const testCommand: Subcommand<Options> = {
  name: 'test',
  summary: 'Play the stored replays, and check that each achieves what it must',
  examples: ['test game.json', 'test levels/*.json --junit results.xml'],
  declare(command) {
    command
      .argument('<files...>', 'projects')
      .addOption(levelOption('all'))
      .option('--junit <out.xml>', 'also write a JUnit report')
      .addOption(workersOption());
  },
  async run(files, options, surroundings) {
    const { stdout } = surroundings;
    const { junit, json } = options;
    if (junit !== undefined) for (const file of files) await checkOutput(junit, '.xml', file);
    const suites: Suite[] = [];
    await withWorkers(surroundings.workerFile, options.workers, async (pool) => {
      for (const { file, started } of startInTurn(files, (each) => startFile(pool, each, options))) {
        try {
          suites.push({ name: file, cases: await printFile(file, await started, options, surroundings) });
        } catch (error) {
          const fault = { kind: 'error', message: reportRefusal(surroundings, options, file, error) } as const;
          suites.push({ name: file, cases: [{ group: file, name: 'opens', seconds: 0, fault }] });
        }
      }
    });
    const kinds = suites.flatMap(({ cases }) => cases.map(({ fault }) => fault?.kind));
    const run = kinds.filter((kind) => kind !== 'error').length;
    const passed = kinds.filter((kind) => !kind).length;
    if (!json && run > 0) printLine(stdout, `${passed} of ${counted(run, 'replay')} passed.`);
    if (junit !== undefined) await concerning(junit, () => writeAtomically(junit, formatJunit(suites)));
    if (kinds.includes('error')) return EXIT.refused;
    // A run that tested nothing must not look green.
    return run > 0 && passed === run ? EXIT.ok : EXIT.failed;
  },
};
