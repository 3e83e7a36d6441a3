import { Refusal } from '../model/refusal';
import type { Disk, DiskFile } from '../session/environment';

const ID_HEADER = 'X-Coyote-File-Id';

/** An answer with any other status than success or `expected` is thrown, as the text that the server gave. */
async function ask(path: string, id: string | undefined, init: RequestInit = {}, expected?: number): Promise<Response> {
  const headers = { ...(init.headers as object), ...(id && { [ID_HEADER]: id }) };
  const response = await fetch(path, { ...init, headers, cache: 'no-store' }).catch(() => {
    throw new Refusal('"coyote edit" does not answer. Is it still running?');
  });
  if (response.ok || response.status === expected) return response;
  throw new Refusal(await response.text());
}

async function read(knownId?: string): Promise<DiskFile> {
  const response = await ask('./file', knownId, {}, 404);
  const id = response.headers.get(ID_HEADER) ?? '';
  if (!response.ok) return { id, version: null };
  return { id, version: response.headers.get('ETag') ?? '', bytes: new Uint8Array(await response.arrayBuffer()) };
}

async function version(id: string): Promise<string | null> {
  return (await (await ask('./version', id)).json()) as string | null;
}

async function write(id: string, text: string, over: string): Promise<string | undefined> {
  const headers = { 'Content-Type': 'application/json', 'If-Match': over };
  const response = await ask('./file', id, { method: 'PUT', headers, body: text }, 412);
  return response.ok ? (response.headers.get('ETag') ?? '') : undefined;
}

async function readGitBase(id: string): Promise<string | undefined> {
  return (await (await ask('./git-base', id)).text()) || undefined;
}

/** Undefined when the page is not served by `coyote edit`. */
export function servedFile(): Disk | undefined {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="coyote-file"]');
  if (!tag) return undefined;
  return {
    fileName: tag.content,
    isOnFallbackPort: 'fallbackPort' in tag.dataset,
    read,
    version,
    write,
    readGitBase,
    loadMerging: () => import('../session/merging'),
  };
}
