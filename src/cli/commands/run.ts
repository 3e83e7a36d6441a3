import { extname } from 'node:path';
import type { LevelFailure } from '../../jobs/games';
import type { Played } from '../../jobs/play-inputs';
import { withOnlyScript } from '../../model/edits/levels';
import { decodeText } from '../../model/file/read';
import { lengthOf, parseInputs } from '../../model/inputs';
import { chooseLevel } from '../../model/lookup';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { counted } from '../../model/wording';
import { describeFailure } from '../../script/sandbox';
import { EXIT, levelOption, type CommonOptions, type Subcommand } from '../command';
import { concerning, readBytes } from '../files';
import { STUCK, unlessStuck, withJobs } from '../jobs';
import { openPath } from '../open';
import { printJson, printLine, printReport, type Stream } from '../print';
import { percent } from '../progress';

/** x, y, vx and vy. */
const TRACE_STRIDE = 4;

interface Options extends CommonOptions {
  readonly inputs: string;
  readonly level?: string;
  readonly script?: string;
  readonly trace?: boolean;
}

async function withScript(project: Project, path: string): Promise<Project> {
  const extension = extname(path).toLowerCase();
  const script = await concerning(path, async () => {
    if (!['.ts', '.js', '.lua'].includes(extension))
      throw new Refusal('A script must be a TypeScript file (.ts) or a Lua file (.lua).');
    return decodeText(await readBytes(path, 'scriptBytes')).replace(/\r\n?/g, '\n');
  });
  const language = extension === '.lua' ? 'lua' : 'typescript';
  return { ...withOnlyScript(project, script), language };
}

function explain(failure: LevelFailure, file: string, scriptFile: string | undefined): string {
  if (!scriptFile) return `${file}: ${failure.levelName}: ${describeFailure(failure)}`;
  return `${scriptFile}${failure.line ? `, line ${failure.line}` : ''}: ${failure.message}`;
}

function traceRows(trace: Float64Array): number[][] {
  return Array.from({ length: trace.length / TRACE_STRIDE }, (_, tick) => [
    ...trace.subarray(tick * TRACE_STRIDE, (tick + 1) * TRACE_STRIDE),
  ]);
}

function printPlayed(stdout: Stream, { outcome, ticks, coins, hash, trace }: Played): void {
  if (trace) {
    const rows = traceRows(trace).map((row, index) => [index + 1, ...row.map((value) => value.toFixed(2))].join('\t'));
    printLine(stdout, ['tick\tx\ty\tvx\tvy', ...rows].join('\n'));
  }
  printLine(stdout, `${outcome} after ${counted(ticks, 'tick')}, with ${counted(coins, 'coin')} (hash ${hash})`);
}

export const runCommand: Subcommand<Options> = {
  name: 'run',
  summary: 'Play a level until the inputs end, a win or the first death',
  examples: [
    'run game.json --inputs "right+run*180 right+run+jump*60 -*30"',
    'run level.txt --inputs "right*60" --script rules.ts --trace --json',
  ],
  declare(command) {
    command
      .argument('<file>', 'a project, or anything that coyote imports')
      .requiredOption('--inputs <text>', 'words of buttons (left right up down jump run, or - for none) and ticks')
      .addOption(levelOption())
      .option('--script <file>', "a .ts or .lua script to run in place of the project's and the levels'")
      .option('--trace', "give the hero's x, y, vx and vy after each tick");
  },
  async run([file], options, { stdout, stderr, workerFile, progress }) {
    const holds = parseInputs(options.inputs);
    const opened = await openPath(file);
    const project = options.script === undefined ? opened.project : await withScript(opened.project, options.script);
    const level = await concerning(file, () => chooseLevel(project, options.level ?? 1));
    printReport(stderr, file, opened.report);

    const log: string[] = [];
    const request = { project, level: level.id, holds, traces: options.trace ?? false };
    const onLog = (lines: readonly string[]): void => {
      if (options.json) for (const line of lines) log.push(line);
      else printLine(stdout, lines.join('\n'));
    };
    const length = lengthOf(holds);
    const onTicks = (ticks: number): void => progress(`Playing: ${percent(ticks, length)}`);
    const played = await withJobs(workerFile, (jobs) =>
      unlessStuck(jobs.run('playInputs', request, { onProgress: onLog, onTicks })),
    );
    const failure = played ? played.failure : { message: STUCK, levelName: level.name };
    const error = failure && explain(failure, file, options.script);
    if (played && options.json) {
      const { outcome, ticks, coins, hash, trace } = played;
      printJson(stdout, { outcome, ticks, coins, hash, log, trace: trace && traceRows(trace), error });
    } else if (played) {
      printPlayed(stdout, played);
    }
    if (!error) return EXIT.ok;
    printLine(stderr, `coyote: ${error}`);
    return EXIT.failed;
  },
};
