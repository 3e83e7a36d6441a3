import { readFile, realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../../model/refusal';
import { EXIT, type CommonOptions, type Subcommand } from '../command';
import { concerning, isMissing, writeAtomically } from '../files';
import { git } from '../git';
import { printJson, printLine } from '../print';
import { readVersion } from '../versions';

/** Git runs a driver with a POSIX shell, on Windows too. */
function quoted(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The pattern of `.gitattributes` that matches this file in its own folder, and nothing else. */
function patternFor(name: string): string {
  const pattern = `/${name.replace(/[\\*?[]/g, '\\$&')}`;
  return /[\s"]/.test(pattern) ? JSON.stringify(pattern) : pattern;
}

async function addAttributes(path: string, line: string): Promise<void> {
  const old = await readFile(path, 'utf8').catch((error: unknown) => {
    if (isMissing(error)) return '';
    throw error;
  });
  if (old.split(/\r?\n/).includes(line)) return;
  const lineEnd = old.includes('\r\n') ? '\r\n' : '\n';
  await writeAtomically(path, `${old}${old === '' || old.endsWith('\n') ? '' : lineEnd}${line}${lineEnd}`);
}

/** Programs that run git may not have the user's PATH, so the drivers name Node and this command in full. */
async function addDrivers(folder: string, program: string): Promise<void> {
  const coyote = `${quoted(process.execPath)} ${quoted(program)}`;
  const settings = {
    'merge.coyote.name': 'Coyote: merges a game by meaning',
    'merge.coyote.driver': `${coyote.replaceAll('%', '%%')} merge --name=%P -- %O %A %B`,
    'diff.coyote.command': `${coyote} diff --git --`,
  };
  for (const [key, value] of Object.entries(settings)) await git(folder, 'config', '--local', key, value);
}

export const gitSetupCommand: Subcommand<CommonOptions> = {
  name: 'git-setup',
  summary: "Make a repository use coyote merge and coyote diff for a game's file",
  examples: ['git-setup game.json', 'git-setup levels/*.json'],
  declare(command) {
    command.argument('<files...>', 'projects in a git repository');
  },
  async run(files, { json }, { stdout, workerFile }) {
    const targets = [];
    for (const file of files) {
      await readVersion(file);
      const path = await realpath(file);
      await git(dirname(path), 'rev-parse', '--show-toplevel').catch((error: Error) => {
        throw new Refusal(
          `${file}: This is in no git repository that can be used. Run git init first. ${error.message}`,
        );
      });
      targets.push({ file, path });
    }
    for (const { file, path } of targets) {
      const attributes = join(dirname(path), '.gitattributes');
      await concerning(file, () => addDrivers(dirname(path), join(dirname(workerFile), 'coyote.js')));
      await concerning(attributes, () =>
        addAttributes(attributes, `${patternFor(basename(path))} merge=coyote diff=coyote`),
      );
      if (json) printJson(stdout, { file, attributes });
      else printLine(stdout, `Git now merges and compares ${file} with Coyote.`);
    }
    if (!json)
      printLine(stdout, 'Commit .gitattributes. Git does not share its settings, so run this once in each clone.');
    return EXIT.ok;
  },
};
