import { writeProject } from '../model/file/write';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';

/** The file of `coyote edit`. `id` stands for its path, and `version` for the bytes on disk. */
export interface ServedTag {
  readonly id: string;
  readonly version: string;
}

/** Undefined when the page is not served by `coyote edit`. */
export function servedFileName(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name="coyote-file"]')?.content;
}

/** With the file's id, a server that has since been started for another file refuses. */
async function ask(path: string, id: string | undefined, init: RequestInit = {}): Promise<Response> {
  const headers = { ...(init.headers as object), ...(id && { 'X-Coyote-File-Id': id }) };
  const response = await fetch(path, { ...init, headers, cache: 'no-store' }).catch(() => {
    throw new Refusal('"coyote edit" does not answer. Is it still running?');
  });
  if (response.ok || response.status === 412) return response;
  throw new Refusal(await response.text());
}

export async function readServedFile(id?: string): Promise<ServedTag & { readonly bytes: Uint8Array<ArrayBuffer> }> {
  const response = await ask('./file', id);
  const { headers } = response;
  const bytes = new Uint8Array(await response.arrayBuffer());
  return { id: headers.get('X-Coyote-File-Id') ?? '', version: headers.get('ETag') ?? '', bytes };
}

/** Null if the file has been deleted. */
export async function servedVersion(id: string): Promise<string | null> {
  return (await (await ask('./version', id)).json()) as string | null;
}

/** Writes only over the given version. Gives the version that is on disk afterwards. */
export async function writeServedFile(
  project: Project,
  { id, version }: ServedTag,
): Promise<{ isWritten: boolean; version: string }> {
  const headers = { 'Content-Type': 'application/json', 'If-Match': version };
  const response = await ask('./file', id, { method: 'PUT', headers, body: writeProject(project) });
  return { isWritten: response.ok, version: response.headers.get('ETag') ?? '' };
}
