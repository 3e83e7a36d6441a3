import { fileSave } from 'browser-fs-access';
import { writeProject } from '../model/file/write';
import type { Project } from '../model/project';

function blobOf(project: Project): Blob {
  return new Blob([writeProject(project)], { type: 'application/json' });
}

/** A name that every file system takes, made from any text. */
export function safeFileName(text: string, ending = '.json'): string {
  const stem = text.replace(/[^\p{L}\p{M}\p{N} _().-]+/gu, '-').replace(/^[-. ]+|[-. ]+$/g, '');
  return `${stem.slice(0, 80) || 'untitled'}${ending}`;
}

/** `game (copy).json` for `game.json`, and for `game (recovered).json` too. */
export function taggedFileName(fileName: string, tag: 'copy' | 'conflict' | 'recovered'): string {
  return `${fileName.replace(/( \((copy|conflict|recovered)\))?(\.json)?$/i, '')} (${tag}).json`;
}

export function download(blob: Blob, fileName: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadProject(project: Project, fileName: string): void {
  download(blobOf(project), fileName);
}

/** A file as Coyote last wrote it. */
export interface SavedFile {
  readonly handle: FileSystemFileHandle;
  readonly lastModified: number;
}

/** True also if it is gone. */
export async function hasChanged({ handle, lastModified }: SavedFile): Promise<boolean> {
  return (await handle.getFile().catch(() => undefined))?.lastModified !== lastModified;
}

/** Saves in place where the browser can, and downloads where it cannot (null). Undefined if the designer backed out. */
export async function saveProject(
  project: Project,
  fileName: string,
  over: SavedFile | null,
): Promise<SavedFile | null | undefined> {
  try {
    const options = { fileName, extensions: ['.json'], description: 'Coyote project' };
    const handle = await fileSave(blobOf(project), options, over?.handle);
    return handle && { handle, lastModified: (await handle.getFile()).lastModified };
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return undefined;
    throw error;
  }
}

/** Any kind of file, since a map may name any. */
export function pickFiles(onPicked: (files: File[]) => void, isFolder = false): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: isFolder,
  });
  input.onchange = () => input.files?.length && onPicked([...input.files]);
  input.click();
}
