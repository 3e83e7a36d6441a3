import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
export const SAMPLES = process.env.COYOTE_SAMPLES ?? join(ROOT, '../shared/samples');
const FOLDER = join(SAMPLES, 'text/mario-ai');
/** Has the built command write its peak memory, in kB, to standard error as it ends. */
const TELL_PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

/** The files of the Mario AI Framework's levels. Without the samples there are none, and it says so. */
export function publicLevels(): string[] {
  if (!existsSync(FOLDER)) {
    console.log(`\nThe Mario AI levels are skipped: there is no ${FOLDER}. Set COYOTE_SAMPLES.`);
    return [];
  }
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.txt'));
  return names.sort().map((name) => join(FOLDER, name));
}

/** The built command in a process of its own, so that the memory is the command's alone. Each file has a level or more. */
export function runOnLevels<Result>(
  subcommand: string,
  files: readonly string[],
  secondsEach: number,
  /** A command that starts it, such as `taskset`. */
  launcher: readonly string[] = [],
): { results: Result[]; seconds: number; megabytes: number } {
  const command = [join(ROOT, 'dist/cli/coyote.js'), subcommand, ...files, '--seconds', String(secondsEach), '--json'];
  const words = [...launcher, process.execPath, '--import', TELL_PEAK, ...command];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(words[0]!, words.slice(1), {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const results = stdout.split('\n').flatMap((line) => (line ? [JSON.parse(line) as Result] : []));
  if (results.length < files.length) throw new Error(`coyote ${subcommand} did not finish: ${stderr}`);
  return {
    results,
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024,
  };
}
