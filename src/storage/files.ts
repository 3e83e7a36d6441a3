import { fileSave } from 'browser-fs-access';
import type { Files, PickedFile } from '../session/environment';

const JSON_TYPE = { type: 'application/json' };

export function download(blob: Blob, fileName: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Writes through the handle, or else asks where. A browser without file handles downloads the text, and gives null. */
async function writeFile(
  text: string,
  fileName: string,
  over?: FileSystemFileHandle,
): Promise<PickedFile | 'cancelled' | null> {
  try {
    const options = { fileName, extensions: ['.json'], description: 'Coyote project' };
    const handle = await fileSave(new Blob([text], JSON_TYPE), options, over);
    return handle && pickedFile(handle, (await handle.getFile()).lastModified);
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
    throw error;
  }
}

function pickedFile(handle: FileSystemFileHandle, lastModified: number): PickedFile {
  return {
    name: handle.name,
    hasChanged: async () => (await handle.getFile().catch(() => undefined))?.lastModified !== lastModified,
    write: async (text) => (await writeFile(text, handle.name, handle))!,
  };
}

export const projectFiles: Files = {
  download: (content, fileName) => download(new Blob([content], JSON_TYPE), fileName),
  saveAs: async (text, fileName) => (await writeFile(text, fileName)) ?? 'downloaded',
};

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
