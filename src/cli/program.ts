import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../model/refusal';
import { EXIT, type ExitCode, type ProcessIo, type Subcommand } from './command';
import { analyseCommand } from './commands/analyse';
import { diffCommand } from './commands/diff';
import { editCommand } from './commands/edit';
import { exportCommand } from './commands/export';
import { gitSetupCommand } from './commands/git-setup';
import { importCommand } from './commands/import';
import { invaderCommand } from './commands/invader';
import { mergeCommand } from './commands/merge';
import { renderCommand } from './commands/render';
import { runCommand } from './commands/run';
import { solveCommand } from './commands/solve';
import { testCommand } from './commands/test';
import { validateCommand } from './commands/validate';
import { printLine } from './print';
import { withProgress } from './progress';

const SUBCOMMANDS: readonly Subcommand[] = [
  editCommand,
  validateCommand,
  importCommand,
  runCommand,
  renderCommand,
  solveCommand,
  analyseCommand,
  testCommand,
  exportCommand,
  mergeCommand,
  diffCommand,
  gitSetupCommand,
  invaderCommand,
];

function examplesText(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  coyote ${example}`).join('\n')}`;
}

/** Never throws: every fault becomes a line on standard error and an exit code. */
export async function runProgram(args: readonly string[], outside: ProcessIo): Promise<ExitCode> {
  const surroundings = withProgress(outside);
  const { stdout, stderr } = surroundings;
  let exitCode: ExitCode = EXIT.ok;
  const program = new Command('coyote')
    .description('A level editor and play-test IDE for side-scrolling platformers.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .addHelpText('after', examplesText(SUBCOMMANDS.map(({ examples }) => examples[0]!)))
    .addHelpText(
      'after',
      '\nExit codes: 0 success, 1 a failed check or a script error, 2 bad usage or unreadable input.',
    );
  for (const subcommand of SUBCOMMANDS) {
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
