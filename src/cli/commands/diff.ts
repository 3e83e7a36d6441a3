import { drawComparison } from '../../formats/export/diff-picture';
import { compareProjects, describeChange } from '../../model/diff';
import { Refusal } from '../../model/refusal';
import { EXIT, type CommandContext, type CommonOptions, type ExitCode, type Subcommand } from '../command';
import { checkOutput, concerning, writeAtomically } from '../files';
import { printJson, printLine } from '../print';
import { checkRelated, readVersion } from '../versions';

interface Options extends CommonOptions {
  readonly output?: string;
  readonly git?: boolean;
}

/** What git gives in place of a file that does not exist, on every system. */
const NO_FILE = '/dev/null';

/**
 * Git gives the path alone for an unmerged file, and otherwise the path and then a file, a hash and a mode for each
 * version. It stops at any exit code but 0, so a fault is only printed.
 */
async function diffForGit(args: readonly [string, ...string[]], { stdout }: CommandContext): Promise<ExitCode> {
  const [path, oldFile, , , newFile, , , newPath = path] = args;
  const tell = (text: string): void => printLine(stdout, `  ${text}`);
  printLine(stdout, newPath === path ? path : `${path} → ${newPath}`);
  try {
    if (oldFile === undefined || newFile === undefined) tell('The file is not merged yet.');
    else if (oldFile === NO_FILE || newFile === NO_FILE)
      tell(`The file was ${oldFile === NO_FILE ? 'added' : 'deleted'}.`);
    else {
      const before = await readVersion(oldFile, 'The old version');
      const after = await readVersion(newFile, 'The new version');
      const { changes } = compareProjects(before.project, after.project);
      for (const change of changes) tell(describeChange(change));
      if (changes.length === 0) tell('The game is the same.');
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(`${error.message} git diff --no-ext-diff shows the text.`);
  }
  return EXIT.ok;
}

export const diffCommand: Subcommand<Options> = {
  name: 'diff',
  summary: 'Tell what changed between two versions of a game',
  examples: ['diff old.json new.json', 'diff old.json new.json -o changes.png'],
  declare(command) {
    command
      .usage('[options] <old> <new>')
      .argument('<files...>', 'the old version, and the new one')
      .option('-o, --output <out.png>', 'also draw the changed levels and sprites, before and after')
      .option('--git', 'take the arguments that git gives a diff driver, and always exit with 0');
  },
  async run(files, { output, json, git }, context) {
    if (git) return diffForGit(files, context);
    const [oldFile, newFile] = files;
    if (newFile === undefined || files.length > 2)
      throw new Refusal('Give two files: the old version, and the new one.');
    if (output !== undefined) await checkOutput(output, '.png', oldFile, newFile);
    const before = await readVersion(oldFile);
    const after = await readVersion(newFile);
    checkRelated(after, before);
    const comparison = await concerning(newFile, () => compareProjects(before.project, after.project));
    if (output !== undefined) await concerning(output, () => writeAtomically(output, drawComparison(comparison)));
    for (const change of comparison.changes) {
      const { kind, subject, status, phrases } = change;
      if (json) printJson(context.stdout, { kind, subject, status, changes: phrases });
      else printLine(context.stdout, describeChange(change));
    }
    return comparison.changes.length > 0 ? EXIT.failed : EXIT.ok;
  },
};
