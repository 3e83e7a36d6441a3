import { wholeGameOf } from '../../model/lookup';
import { counted } from '../../model/wording';
import type { ReplayResult } from '../../playtest/replays';
import {
  EXIT,
  chooseLevels,
  levelOption,
  reportRefusal,
  type CommonOptions,
  type Subcommand,
  type CommandContext,
} from '../command';
import { checkOutput, concerning, writeAtomically } from '../files';
import { STUCK, unlessStuck, withJobs } from '../jobs';
import { openPath } from '../open';
import { formatJunit, type Suite, type TestCase } from '../junit';
import { printJson, printLine, printReport } from '../print';

interface Options extends CommonOptions {
  readonly level?: string;
  readonly junit?: string;
}

async function testFile(
  file: string,
  options: Options,
  { stdout, stderr, workerFile, progress }: CommandContext,
): Promise<TestCase[]> {
  const { project, report } = await openPath(file);
  const levels = await chooseLevels(file, project, options.level);
  const owners = options.level === undefined ? [...levels, wholeGameOf(project)] : levels;
  const subjects = owners.flatMap((level) => level.replays.map((replay) => ({ level, replay })));
  printReport(stderr, file, report);
  if (subjects.length === 0)
    printLine(stderr, `${file}: There are no replays. Keep one in the editor, or with coyote solve --save.`);

  const cases: TestCase[] = [];
  await withJobs(workerFile, async (jobs) => {
    for (const { level, replay } of subjects) {
      progress(`Replay ${cases.length + 1} of ${subjects.length}…`);
      const began = performance.now();
      const result = await unlessStuck(jobs.run('testReplay', { project, level: level.id, replay }));
      const seconds = (performance.now() - began) / 1000;
      const {
        isPassed: ok = false,
        message = STUCK,
        outcome,
        ticks,
        coins,
        strayed,
      }: Partial<ReplayResult> = result ?? {};
      cases.push({
        group: level.name,
        name: replay.name,
        seconds,
        fault: ok ? undefined : { kind: 'failure', message },
      });
      const names = { file, level: level.name, replay: replay.name };
      if (options.json) printJson(stdout, { ...names, ok, outcome, ticks, coins, strayedAt: strayed?.tick, message });
      else printLine(stdout, `${file}: ${level.name}: "${replay.name}" ${ok ? 'passes' : 'FAILS'}. ${message}`);
    }
  });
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
      .option('--junit <out.xml>', 'also write a JUnit report');
  },
  async run(files, options, surroundings) {
    const { stdout } = surroundings;
    const { junit, json } = options;
    if (junit !== undefined) for (const file of files) await checkOutput(junit, '.xml', file);
    const suites: Suite[] = [];
    for (const file of files) {
      const cases = await testFile(file, options, surroundings).catch((error: unknown): TestCase[] => {
        const message = reportRefusal(surroundings, options, file, error);
        return [{ group: file, name: 'opens', seconds: 0, fault: { kind: 'error', message } }];
      });
      suites.push({ name: file, cases });
    }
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
