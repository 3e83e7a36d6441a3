import { decodeText, readProject } from '../model/file/read';
import { areRelated, unrelatedMessage } from '../model/merge';
import type { Project } from '../model/project';
import { Refusal } from '../model/refusal';
import { concerning, readBytes } from './files';

/** One version of a project, and what messages call it. Git's own temporary files have no telling names. */
export interface Version {
  readonly name: string;
  readonly project: Project;
}

export async function readVersion(path: string, name = path): Promise<Version> {
  return { name, project: await concerning(name, async () => readProject(decodeText(await readBytes(path)))) };
}

export function checkRelated(version: Version, other: Version): void {
  if (!areRelated(version.project, other.project)) throw new Refusal(unrelatedMessage(version.name, other.name));
}
