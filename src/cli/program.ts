import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../model/refusal';
import { EXIT, type ExitCode, type ProcessIo, type Subcommand } from './command';
import { printLine } from './print';
import { withProgress } from './progress';

const SUBCOMMANDS = new Map<string, () => Promise<Subcommand>>([
  ['edit', async () => (await import('./commands/edit')).editCommand],
  ['validate', async () => (await import('./commands/validate')).validateCommand],
  ['import', async () => (await import('./commands/import')).importCommand],
  ['run', async () => (await import('./commands/run')).runCommand],
  ['render', async () => (await import('./commands/render')).renderCommand],
  ['solve', async () => (await import('./commands/solve')).solveCommand],
  ['analyse', async () => (await import('./commands/analyse')).analyseCommand],
  ['test', async () => (await import('./commands/test')).testCommand],
  ['export', async () => (await import('./commands/export')).exportCommand],
  ['merge', async () => (await import('./commands/merge')).mergeCommand],
  ['diff', async () => (await import('./commands/diff')).diffCommand],
  ['git-setup', async () => (await import('./commands/git-setup')).gitSetupCommand],
  ['invader', async () => (await import('./commands/invader')).invaderCommand],
]);

/** Only the one that is named, since loading the others would take a good part of a short run. Help needs them all. */
function loadSubcommands(name = ''): Promise<Subcommand[]> {
  const named = SUBCOMMANDS.get(name);
  return Promise.all((named ? [named] : [...SUBCOMMANDS.values()]).map((load) => load()));
}

function examplesText(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  coyote ${example}`).join('\n')}`;
}

/** Never throws: every fault becomes a line on standard error and an exit code. */
export async function runProgram(args: readonly string[], outside: ProcessIo): Promise<ExitCode> {
  const surroundings = withProgress(outside);
  const { stdout, stderr } = surroundings;
  const subcommands = await loadSubcommands(args[0]);
  let exitCode: ExitCode = EXIT.ok;
  const program = new Command('coyote')
    .description('A level editor and play-test IDE for side-scrolling platformers.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .addHelpText('after', examplesText(subcommands.map(({ examples }) => examples[0]!)))
    .addHelpText(
      'after',
      '\nExit codes: 0 success, 1 a failed check or a script error, 2 bad usage or unreadable input.',
    );
  for (const subcommand of subcommands) {
    const command = program.command(subcommand.name).description(subcommand.summary);
    subcommand.declare(command);
    command
      .option('--json', 'print one JSON object a line, and nothing else')
      .addHelpText('after', examplesText(subcommand.examples))
      .action(async () => {
        exitCode = await subcommand.run(command.args as [string], command.opts<never>(), surroundings);
      });
  }
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.refused;
    printLine(stderr, `coyote: ${messageOf(error)}`);
    return EXIT.refused;
  }
}
