import { Refusal } from '../../model/refusal';
import { getOrCreate } from '../get-or-create';
import { describePath } from './file';

/** Where an import looks for the files that its files name. */
export interface Folder {
  /** The path under which a file is kept. `from` is the file that names it. */
  find(path: string, from: string): string | undefined;
  /** A file of this extension in the folder of `from`, or else in the nearest folder above it that has one. */
  findNearest(extension: string, from: string): string | undefined;
  /** The names of the files in the folder of `from`. */
  namesBeside(from: string): string[];
  read(path: string): Uint8Array;
}

/** The files that were given, by their paths with forward slashes. None is read until it is needed. */
export type Files = ReadonlyMap<string, () => Uint8Array>;

export const NO_FOLDER: Folder = {
  find: () => undefined,
  findNearest: () => undefined,
  namesBeside: () => [],
  read: () => new Uint8Array(),
};

/** Without `.` and, where they can be resolved, `..`. */
function normalised(path: string): string {
  // A Windows share begins with two slashes, which are part of its name.
  const root = /^\/{0,2}/.exec(path)![0];
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return root + steps.join('/');
}

/** With its last slash. */
function folderOfFile(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The paths to try for a name: where it leads, then beside the file that names it. A URL or network share gets only the second. */
export function placesFor(from: string, name: string): string[] {
  const { path, name: base } = describePath(name);
  const home = folderOfFile(from);
  const beside = normalised(home + base);
  const isRemote = /^([a-z][a-z\d+.-]+:|\/\/|\/\?\?\/)/i.test(path);
  if (isRemote) return [beside];
  const isAbsolute = /^(\/|[a-z]:)/i.test(path);
  return [normalised(isAbsolute ? path : home + path), beside];
}

/** Names that differ only in case or in how accents are spelled are one file on Windows and macOS. */
export function foldCase(name: string): string {
  return name.normalize().toLowerCase();
}

/** How many steps at the ends of two paths are the same. */
function sharedEnding(a: string, b: string): number {
  const first = foldCase(a).split('/').reverse();
  const second = foldCase(b).split('/').reverse();
  const differs = first.findIndex((step, index) => step !== second[index]);
  // A path that matches in all its steps beats a longer one that matches in as many.
  return differs < 0 ? first.length + 0.5 : differs;
}

/** A picker drops the folders of the files, so the one whose path ends most like the name is taken, unless two tie. */
export function folderOf(files: Files): Folder {
  const byName = new Map<string, string[]>();
  for (const path of files.keys()) {
    const name = foldCase(describePath(path).name);
    getOrCreate(byName, name, () => []).push(path);
  }
  return {
    find(path) {
      if (files.has(path)) return path;
      const [best, next] = (byName.get(foldCase(describePath(path).name)) ?? [])
        .map((candidate) => ({ candidate, score: sharedEnding(candidate, path) }))
        .sort((a, b) => b.score - a.score);
      return best?.score === next?.score ? undefined : best?.candidate;
    },
    findNearest(extension, from) {
      return [...files.keys()]
        .filter((path) => describePath(path).extension === extension && from.startsWith(folderOfFile(path)))
        .sort((a, b) => folderOfFile(b).length - folderOfFile(a).length || (a < b ? -1 : 1))[0];
    },
    namesBeside(from) {
      const folder = folderOfFile(from);
      return [...files.keys()].flatMap((path) => (folderOfFile(path) === folder ? path.slice(folder.length) : []));
    },
    read: (path) => files.get(path)!(),
  };
}

/** Whether it is a hidden file, or lies in a folder that systems and tools make. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.[^./]|(__MACOSX|node_modules|backups)(\/|$))/.test(path);
}

/** Refuses before a whole disk is walked. */
export function checkFileCount(count: number): void {
  if (count > 10_000) throw new Refusal('An import may be given at most 10,000 files.');
}
