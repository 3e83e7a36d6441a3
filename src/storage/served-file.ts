import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';

/** The file of `coyote edit`. `version` is the server's tag for the bytes on disk. */
export interface ServedFile {
  readonly id: string;
  readonly version: string;
  readonly project: Project;
}

/** Undefined when the page is not served by `coyote edit`. */
export function servedFileName(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name="coyote-file"]')?.content;
}

async function ask(init: RequestInit): Promise<Response> {
  const response = await fetch('./file', init).catch(() => {
    throw new Refusal('"coyote edit" does not answer. Is it still running?');
  });
  if (response.ok || response.status === 412) return response;
  throw new Refusal(await response.text());
}

export async function readServedFile(): Promise<ServedFile> {
  const response = await ask({ cache: 'no-store' });
  const { headers } = response;
  return {
    id: headers.get('X-Coyote-File-Id') ?? '',
    version: headers.get('ETag') ?? '',
    project: readProject(await response.text()),
  };
}

/** Writes only over the given version. Gives the version that is on disk afterwards. */
export async function writeServedFile(
  project: Project,
  version: string,
): Promise<{ isWritten: boolean; version: string }> {
  const headers = { 'Content-Type': 'application/json', 'If-Match': version };
  const response = await ask({ method: 'PUT', headers, body: writeProject(project) });
  return { isWritten: response.ok, version: response.headers.get('ETag') ?? '' };
}
