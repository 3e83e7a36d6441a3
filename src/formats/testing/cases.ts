import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openWithZips } from './fixtures';

export const caseFile = (folder: string, name: string) =>
  readFileSync(join(import.meta.dirname, 'cases', folder, name));

/** Imports these files of a folder in `cases/`, or all of it. */
export function openCase(folder: string, ...names: string[]) {
  const chosen = names.length > 0 ? names : readdirSync(join(import.meta.dirname, 'cases', folder));
  return openWithZips(Object.fromEntries(chosen.map((name) => [name, caseFile(folder, name)])));
}
