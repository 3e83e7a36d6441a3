import { readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { openFiles, type Import } from '../formats';
import { hasLink } from '../formats/link';
import type { Meanings } from '../formats/meanings';
import { checkFileCount, foldCase, isClutter, type Folder } from '../formats/source/folder';
import { checkLimit } from '../model/limits';
import { Refusal } from '../model/refusal';
import { causeOf, concerning, readBytes } from './files';

function portable(path: string): string {
  return resolve(path).replaceAll(sep, '/');
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A map that was made on Windows or macOS may spell a name in another letter case. */
function findIgnoringCase(path: string): string | undefined {
  if (attempt(() => statSync(path))) return path;
  const folder = dirname(path) === path ? undefined : findIgnoringCase(dirname(path));
  const name =
    folder && attempt(() => readdirSync(folder))?.find((entry) => foldCase(entry) === foldCase(basename(path)));
  return name && join(folder, name);
}

function namesBeside(from: string): string[] {
  const entries = attempt(() => readdirSync(dirname(from), { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => (entry.isFile() ? entry.name : []));
}

function findNearest(extension: string, from: string): string | undefined {
  const folder = dirname(from);
  if (folder === from) return undefined;
  const names = namesBeside(from).filter((name) => foldCase(name).endsWith(extension));
  return names.length > 0 ? portable(join(folder, names.sort()[0]!)) : findNearest(extension, folder);
}

const LONGEST_PATH = 4096;

/** Only plain files are found, since a device or a pipe could be read for ever. */
const DISK: Folder = {
  find(path) {
    const found = path.length > LONGEST_PATH ? undefined : findIgnoringCase(path);
    return found && attempt(() => statSync(found))?.isFile() ? portable(found) : undefined;
  },
  findNearest,
  namesBeside,
  read(path) {
    try {
      checkLimit('fileBytes', statSync(path).size);
      return readFileSync(path);
    } catch (error) {
      throw new Refusal(causeOf(error));
    }
  },
};

/** Symbolic links are not followed. */
function listFolder(folder: string, files: Map<string, () => Uint8Array>): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = portable(join(folder, entry.name));
    if (isClutter(entry.name)) continue;
    if (entry.isDirectory()) listFolder(path, files);
    else if (entry.isFile()) files.set(path, () => DISK.read(path));
    checkFileCount(files.size);
  }
}

/** Whether the argument is a pasted link, and not the name of a file. */
function isLink(argument: string): boolean {
  return hasLink(argument) && !attempt(() => statSync(argument));
}

/** A project, or anything that we import: files, folders, zips and pasted links, as one. */
export function openPath(...paths: [string, ...string[]]): Promise<Import> {
  return openWithMeanings(paths, {});
}

export async function openWithMeanings(paths: readonly [string, ...string[]], meanings: Meanings): Promise<Import> {
  const files = new Map<string, () => Uint8Array>();
  let hasFolder = false;
  for (const [index, path] of paths.entries()) {
    if (isLink(path)) {
      files.set(`link ${index + 1}.txt`, () => Buffer.from(path));
      continue;
    }
    await concerning(path, async () => {
      const isFolder = statSync(path).isDirectory();
      hasFolder ||= isFolder;
      if (isFolder) return listFolder(path, files);
      const bytes = await readBytes(path);
      files.set(portable(path), () => bytes);
    });
  }
  const title = paths.length === 1 ? basename(resolve(paths[0])).replace(/\.zip$/i, '') : undefined;
  const opened = await concerning(paths.join(', '), () => openFiles(files, { disk: DISK, title, meanings }));
  return hasFolder ? { ...opened, isImport: true } : opened;
}
