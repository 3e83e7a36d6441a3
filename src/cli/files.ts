import { constants, createReadStream } from 'node:fs';
import { access, readlink, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { LIMITS, checkLimit, type Limit } from '../model/limits';
import { Refusal, messageOf } from '../model/refusal';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full: your quota is used up.',
  EISDIR: 'This is a folder, not a file.',
};

/** Node's own message repeats the path, which may be that of a temporary file. */
export function causeOf(error: unknown): string {
  const { code = '', errno = 0 } = error as NodeJS.ErrnoException;
  const system = getSystemErrorMap().get(errno)?.[1];
  const general = system ? `The system says: ${system}.` : messageOf(error);
  return CAUSES[code] ?? general;
}

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

/** Puts the file's name before whatever goes wrong. */
export async function concerning<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Refusal(`${path}: ${causeOf(error)}`);
  }
}

export async function readBytes(path: string, limit: Limit = 'fileBytes'): Promise<Buffer> {
  checkLimit(limit, (await stat(path)).size);
  // A pipe has no size, so reading stops just past the limit.
  const bytes = await buffer(createReadStream(path, { end: LIMITS[limit] }));
  checkLimit(limit, bytes.length);
  return bytes;
}

/** The library follows only a link whose file exists, and would replace any other. */
async function followDanglingLinks(path: string): Promise<string> {
  const target = await readlink(path).catch(() => undefined);
  return target === undefined ? path : followDanglingLinks(resolve(await realpath(dirname(path)), target));
}

/**
 * The old content stays whole until the new is. The file keeps its mode, and a symbolic link is followed. `lastCheck`
 * runs just before the new content takes the old one's place, and prevents that by throwing.
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  lastCheck?: () => Promise<void>,
): Promise<void> {
  // Renaming over a file needs no right to write it, so its protection is checked first.
  await access(path, constants.W_OK).catch((error: unknown) => {
    if (!isMissing(error)) throw error;
  });
  const target = await followDanglingLinks(path);
  // The library writes once, and does not notice when a nearly full disk takes only a part. So it is given nothing to
  // write, and its temporary file is filled by `writeFile`, which goes on until all is written or the system refuses.
  const fill = async (temporary: string): Promise<void> => {
    await writeFile(temporary, content, { flush: true });
    await lastCheck?.();
  };
  // The library awaits this hook, although its type declarations say that it returns nothing.
  // oxlint-disable-next-line typescript/no-misused-promises
  await writeFileAtomic(target, '', { tmpfileCreated: fill }).catch((error: unknown) => {
    throw isMissing(error) ? new Refusal('Its folder does not exist.') : error;
  });
}

/** Refuses an output that is the input under any name, or whose name belongs to another kind of file. */
export async function checkOutput(output: string, extension: string, ...inputs: readonly string[]): Promise<void> {
  const [to, ...sources] = await Promise.all(
    [output, ...inputs].map((path) => stat(path, { bigint: true }).catch(() => {})),
  );
  if (to && sources.some((from) => from?.dev === to.dev && from.ino === to.ino)) {
    throw new Refusal(`${output}: This is the input file. Choose another name for the output.`);
  }
  checkExtension(output, extension);
}

export function checkExtension(output: string, extension: string): void {
  if (extname(output).toLowerCase() !== extension) {
    throw new Refusal(`${output}: The output's name must end in ${extension}.`);
  }
}
