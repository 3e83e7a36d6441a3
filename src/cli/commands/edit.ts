import { InvalidArgumentError } from 'commander';
import { existsSync, lstatSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { OPENABLE_EXTENSIONS } from '../../formats';
import { writeProject } from '../../model/file/write';
import { hasGitMarks, mergeGitMarks } from '../../model/merge/git-marks';
import type { Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { newProject } from '../../starter/new-project';
import { EXIT, type CommonOptions, type Subcommand } from '../command';
import { serveEditor } from '../edit/server';
import { concerning, readBytes, writeAtomically } from '../files';
import { openPath } from '../open';
import { printJson, printLine, printReport, type Stream } from '../print';

interface Options extends CommonOptions {
  readonly port?: number;
  readonly open: boolean;
}

interface Target {
  readonly path: string;
  /** What to write there first, if the file is new. */
  readonly content?: Project;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

/** True of a broken link too, which is not ours to replace. */
function isTaken(path: string): Promise<boolean> {
  return concerning(path, () => lstatSync(path, { throwIfNoEntry: false }) !== undefined);
}

/** The editor opens such a file as the merge of its sides. One whose sides cannot be read is refused here. */
function holdsGitConflict(file: string): Promise<boolean> {
  return concerning(file, async () => {
    const text = statSync(file).isFile() ? (await readBytes(file)).toString() : '';
    if (!hasGitMarks(text)) return false;
    mergeGitMarks(text);
    return true;
  });
}

async function chooseTarget(file: string, stderr: Stream): Promise<Target> {
  const extension = extname(file).toLowerCase();
  // A missing `level.txt` is a slip of the keyboard, not a wish for a project of that name.
  const isForImport = extension !== '.json' && OPENABLE_EXTENSIONS.includes(extension);
  if (!isForImport && !(await isTaken(file))) return { path: file, content: newProject() };
  if (extension === '.json' && (await holdsGitConflict(file))) return { path: file };
  const { project, report, isImport } = await openPath(file);
  if (!isImport) return { path: file };
  const path = `${statSync(file).isDirectory() ? resolve(file) : file.slice(0, file.length - extension.length)}.json`;
  if (await isTaken(path)) {
    throw new Refusal(`${file} would be converted to ${path}, which exists. Edit that, or import under another name.`);
  }
  printReport(stderr, file, report);
  return { path, content: project };
}

async function openBrowser(url: string, stderr: Stream): Promise<void> {
  const complain = (): void => printLine(stderr, 'No browser could be started. Open the address yourself.');
  const { default: open } = await import('open');
  await open(url).then((browser) => browser.on('error', complain), complain);
}

export const editCommand: Subcommand<Options> = {
  name: 'edit',
  summary: 'Edit a file in the browser, where Ctrl+S saves it',
  examples: ['edit game.json', 'edit level.txt --port 0 --no-open'],
  declare(command) {
    command
      .argument('<file>', 'a project, created if it is missing; another format is converted to NAME.json beside it')
      .option(
        '--port <number>',
        "by default the file's own, the same each time; 0 takes any free one if that is in use",
        parsePort,
      )
      .option('--no-open', 'do not open a browser');
  },
  async run([file], { port, open, json }, { stdout, stderr, editorFolder, stop }) {
    const { path, content } = await chooseTarget(file, stderr);
    if (!existsSync(join(editorFolder, 'index.html'))) throw new Refusal('The editor is not built. Run: npm run build');
    // The port comes first, so that a busy one leaves no new file behind.
    const { url, isOnFallbackPort, close } = await serveEditor(path, editorFolder, port);
    stop?.addEventListener('abort', close);
    try {
      if (content) await concerning(path, () => writeAtomically(path, writeProject(content)));
    } catch (error) {
      close();
      throw error;
    }
    if (content) printLine(stderr, `Created ${path}.`);
    if (isOnFallbackPort)
      printLine(stderr, `The usual port of ${path} is in use. Unsaved edits that were made there are not shown here.`);
    if (json) printJson(stdout, { file: path, url });
    else printLine(stdout, `Editing ${path} at ${url}\nCtrl+C stops the server.`);
    if (open) await openBrowser(url, stderr);
    return EXIT.ok;
  },
};
