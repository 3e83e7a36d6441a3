import { openConflicts } from '../../model/conflicts';
import { writeProject } from '../../model/file/write';
import { areRelated, mergeCopy, mergeVersions } from '../../model/merge';
import { describeConflict } from '../../model/merge/describe-conflict';
import { counted } from '../../model/wording';
import { EXIT, type CommonOptions, type Subcommand } from '../command';
import { checkOutput, concerning, writeAtomically } from '../files';
import { printJson, printLine } from '../print';
import { checkRelated, readVersion, type Version } from '../versions';

interface Options extends CommonOptions {
  readonly output?: string;
  readonly name?: string;
}

/** The one that is named is the one that fits neither of the others. */
function checkAllRelated(base: Version, ours: Version, theirs: Version): void {
  const isBaseAlone = [ours, theirs].every(({ project }) => !areRelated(base.project, project));
  if (isBaseAlone) checkRelated(base, ours);
  checkRelated(ours, base);
  checkRelated(theirs, base);
}

export const mergeCommand: Subcommand<Options> = {
  name: 'merge',
  summary: 'Merge the changes that two people made to one game',
  examples: ['merge base.json mine.json theirs.json -o merged.json', 'merge base.json game.json theirs.json'],
  declare(command) {
    command
      .argument('<base>', 'the version that both began from')
      .argument('<ours>', 'my version, which the result replaces unless there is an --output')
      .argument('<theirs>', 'their version')
      .option('-o, --output <out.json>', 'where to write the result')
      .option('--name <file>', 'what messages call the file, when git gives temporary ones');
  },
  async run(files, { output, name, json }, { stdout }) {
    const [basePath, ourPath, theirPath] = files as readonly [string, string, string];
    if (output !== undefined) await checkOutput(output, '.json', basePath, theirPath);
    const base = await readVersion(basePath, name && `${name} (the common version)`);
    const ours = await readVersion(ourPath, name && `${name} (ours)`);
    const theirs = await readVersion(theirPath, name && `${name} (theirs)`);
    checkAllRelated(base, ours, theirs);
    const target = output ?? ourPath;
    const file = name ?? target;
    // Git gives a name. Its branches are all one game, so a new `id` on one of them was meant for all.
    const merge = name === undefined ? mergeCopy : mergeVersions;
    const merged = await concerning(file, () => merge(base.project, ours.project, theirs.project));
    await concerning(file, () => writeAtomically(target, writeProject(merged)));

    const conflicts = openConflicts(merged).map((open) => ({
      level: open.level?.name,
      kind: open.conflict.kind,
      message: describeConflict(merged, open).text,
    }));
    if (json) {
      printJson(stdout, { output: file, ok: conflicts.length === 0, conflicts });
    } else {
      for (const { level, message } of conflicts)
        printLine(stdout, `${file}: ${level ? `${level}: ` : ''}conflict: ${message}`);
      const advice = `with ${counted(conflicts.length, 'conflict')}. It holds both sides: choose with coyote edit`;
      printLine(stdout, `Merged ${file}${conflicts.length > 0 ? `, ${advice}` : ''}.`);
    }
    return conflicts.length > 0 ? EXIT.failed : EXIT.ok;
  },
};
