import { addProject } from '../model/edits/add-project';
import { checkFileSize } from '../model/file/size';
import { seededIds } from '../model/ids';
import { checkLimit } from '../model/limits';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';
import { assemble } from './draft/assemble';
import type { Draft } from './draft/draft';
import type { Import, OpenedFile } from './format';
import { OPENABLE_EXTENSIONS, formatOf } from './formats';
import { candidatesIn, folderFor, withZipsOpened } from './input-files';
import { ImportJob, MissingFiles } from './job';
import type { Guess, Meanings } from './meanings';
import { WrongCorrection } from './meanings/guesses';
import { Budget, OverBudget } from './source/budget';
import { within } from './source/file-errors';
import { describeFile, describePath } from './source/file';
import type { Files, Folder } from './source/folder';

export type { Import, OpenedFile } from './format';
export { OPENABLE_EXTENSIONS };

export interface ImportOptions {
  readonly meanings?: Meanings;
  /** Where else to look for the files that the given ones name. */
  readonly disk?: Folder;
  /** More files, which are read only if one of the given ones names them. */
  readonly extras?: Files;
  /** For a project that is made of several files. */
  readonly title?: string;
}

interface FileResult {
  readonly path: string;
  readonly result: OpenedFile | Draft;
}

const TAKE = 'import';
const LEAVE = 'leave out';

function readOne(path: string, files: Files, job: ImportJob): FileResult {
  const bytes = files.get(path)!();
  checkLimit('fileBytes', bytes.length);
  job.budget.spend('read', bytes.length);
  const file = describeFile(path, bytes);
  return { path, result: formatOf(file).read(file, job) };
}

/** The length of the folders that all the paths begin with. */
function sharedFolderLength([first = '', ...others]: readonly string[]): number {
  let folder = first.slice(0, first.lastIndexOf('/') + 1);
  for (const path of others) {
    while (!path.startsWith(folder)) folder = folder.slice(0, folder.slice(0, -1).lastIndexOf('/') + 1);
  }
  return folder.length;
}

/** Reads the files of the best rank. One that cannot be read is only reported, unless none can be. */
function readSeveral(files: Files, job: ImportJob): FileResult[] {
  const candidates = candidatesIn(files);
  const [first] = candidates;
  if (!first)
    throw new Refusal(`There is no file here that Coyote opens by itself: ${OPENABLE_EXTENSIONS.join(', ')}.`);
  const results: FileResult[] = [];
  const faults: Refusal[] = [];
  const stems = new Set<string>();
  const leftOut = new Map<string, Guess>();
  const folderLength = sharedFolderLength(candidates.map(({ path }) => path));
  for (const { path, rank } of candidates) {
    if (job.named.has(path)) continue;
    const { name, extension } = describePath(path);
    // A map is often saved both as .tmx and as .json, and a cart as .p8 and as .p8.png.
    const stem = path.slice(0, path.length - extension.length).replace(/\.p8$/i, '');
    const guessed = rank === first.rank && !stems.has(stem) ? TAKE : LEAVE;
    stems.add(stem);
    const guess = job.guesses.ask({
      section: 'files',
      label: path.slice(folderLength),
      options: [TAKE, LEAVE],
      guessed,
    });
    if (guess.choice === LEAVE) {
      leftOut.set(path, guess);
      continue;
    }
    try {
      results.push(job.withNotesUndoneOnError(() => within(name, () => readOne(path, files, job))));
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof OverBudget || error instanceof WrongCorrection) throw error;
      faults.push(error);
      job.note(`Left out ${error.message}`);
    }
  }
  for (const [path, guess] of leftOut) {
    // One that another file names was read as a part of it.
    if (job.named.has(path)) job.guesses.withdraw(guess);
    else job.note('These files were not imported', describePath(path).name);
  }
  if (results.length > 0) return results;
  throw faults.find((fault) => fault instanceof MissingFiles) ?? faults[0] ?? new Refusal('Every file is left out.');
}

function combine(title: string, results: readonly FileResult['result'][], job: ImportJob): OpenedFile {
  const projects = results.filter((result) => 'project' in result);
  const drafts = results.filter((result): result is Draft => !('project' in result));
  if (drafts.length > 0) {
    const assembled = assemble(title, drafts, job);
    // The first project is the one that the others are merged into, so drafts of art alone go last.
    if (drafts.some(({ levels }) => levels)) projects.unshift(assembled);
    else projects.push(assembled);
  }
  for (const line of projects.flatMap(({ report }) => report)) job.note(line);
  const newId = seededIds(`merged ${title}`);
  return projects.reduce((into, { project, part = project }) => {
    const add = (base: Project): Project => {
      const merged = addProject(base, part, newId);
      for (const line of merged.report) job.note(line);
      return merged.project;
    };
    return { project: add(into.project), part: into.part && add(into.part), report: [], isImport: true };
  });
}

/** The files with the zips among them opened, and what that has cost. */
interface Unzipped {
  readonly files: Files;
  readonly extras: Files;
  readonly budget: Budget;
}

/** Opens a project, or imports other files and zips as one. Throws a `Refusal` that names the cause and the place. */
export async function openFiles(given: Files, options: ImportOptions = {}): Promise<Import> {
  const budget = new Budget();
  const files = await withZipsOpened(given, budget);
  const extras = await withZipsOpened(options.extras ?? new Map(), budget);
  return openPlainFiles(given, options, { files, extras, budget });
}

/** As `openFiles`, where there is no zip to open. */
export function openPlainFiles(
  given: Files,
  { meanings, disk, title, ...options }: ImportOptions = {},
  { files, extras, budget }: Unzipped = { files: given, extras: options.extras ?? new Map(), budget: new Budget() },
): Import {
  const job = new ImportJob(meanings, folderFor(new Map([...extras, ...files]), given, disk), budget);
  const [only] = files.size === 1 ? files.keys() : [];
  const readings = only === undefined ? readSeveral(files, job) : [readOne(only, files, job)];
  const name = (readings.length > 1 && title) || describePath(readings[0]!.path).stem.trim() || 'Untitled';
  const results = readings.map(({ result }) => result);
  const opened = combine(name, results, job);
  const isImport = opened.isImport || only === undefined || !given.has(only);
  if (isImport) checkFileSize(opened.project);
  for (const label of job.guesses.unused) job.note('These corrections match nothing in the files', label);
  for (const missing of job.missing) job.note('These files were not found', missing);
  return {
    ...opened,
    isImport,
    name,
    report: job.report,
    paths: [...readings.map(({ path }) => path), ...job.named.keys()],
    guesses: job.guesses.all,
    missing: [...job.missing],
    lackingStart: [...job.lackingStart],
    sheet: job.sheet,
  };
}

export function openFile(name: string, bytes: Uint8Array, options?: ImportOptions): Import {
  return openPlainFiles(new Map([[name.replaceAll('\\', '/'), () => bytes]]), options);
}
