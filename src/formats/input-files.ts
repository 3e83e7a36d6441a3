import { Refusal } from '../model/refusal';
import { FORMATS, recognised } from './formats';
import type { Budget } from './source/budget';
import { within } from './source/file-errors';
import { describeFile, describePath } from './source/file';
import { folderOf, isClutter, type Files, type Folder } from './source/folder';
import { isZip, unzip } from './source/zip';

/** Many kinds of file have these, so only the content tells. */
const AMBIGUOUS_EXTENSIONS = ['.json', '.xml', '.txt'];
const RANKS = ['world', 'levels', 'tiles', 'art', 'link'] as const;

export interface Candidate {
  readonly path: string;
  /** The lowest is imported unless the designer says otherwise. */
  readonly rank: number;
}

/** Puts the files of each zip under its path. A file that is given alone may be a zip under any name. */
export async function withZipsOpened(given: Files, budget: Budget): Promise<Files> {
  const files = new Map<string, () => Uint8Array>();
  for (const [path, read] of given) {
    const { name, extension } = describePath(path);
    const bytes = extension === '.zip' || given.size === 1 ? read() : undefined;
    if (!bytes || (extension !== '.zip' && !isZip(bytes))) {
      files.set(path, bytes ? () => bytes : read);
      continue;
    }
    const inside = await unzip(bytes, budget).catch((error: unknown) => {
      if (given.size === 1) throw error;
      return within(name, () => {
        throw error;
      });
    });
    for (const [entry, readEntry] of inside) if (!isClutter(entry)) files.set(`${path}/${entry}`, readEntry);
  }
  return files;
}

/** A file on a disk may name any other there. One in a zip may name only those that were given. */
export function folderFor(files: Files, given: Files, disk: Folder | undefined): Folder {
  const listed = folderOf(files);
  const isZipped = (path: string): boolean => files.has(path) && !given.has(path);
  return {
    find(path, from) {
      const onDisk = isZipped(from) ? undefined : disk?.find(path, from);
      return onDisk ?? listed.find(path, from);
    },
    findNearest(extension, from) {
      const onDisk = isZipped(from) ? undefined : disk?.findNearest(extension, from);
      return onDisk ?? listed.findNearest(extension, from);
    },
    namesBeside(from) {
      const onDisk = isZipped(from) ? undefined : disk?.namesBeside(from);
      return [...new Set([...(onDisk ?? []), ...listed.namesBeside(from)])];
    },
    read: (path) => (files.has(path) ? listed.read(path) : disk!.read(path)),
  };
}

/** An index into `RANKS`, or -1 for a file that cannot be imported by itself. */
function rankOf(path: string, read: () => Uint8Array): number {
  const { extension, stem } = describePath(path);
  if (extension === '.png' && /\.p8$/i.test(stem)) return RANKS.indexOf('levels');
  let format = FORMATS.findLast(({ extensions }) => extensions.includes(extension));
  try {
    if (AMBIGUOUS_EXTENSIONS.includes(extension)) format = recognised(describeFile(path, read()));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // An unreadable file ranks with the levels, so that it is tried and the cause is reported.
    return RANKS.indexOf('levels');
  }
  return format ? RANKS.findIndex((holds) => holds === (format.holds ?? 'levels')) : -1;
}

/** The files that could be imported by themselves, by rank and then in the order of their names. */
export function candidatesIn(files: Files): Candidate[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...files]
    .map(([path, read]) => ({ path, rank: rankOf(path, read) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || compare(a.path, b.path));
}
