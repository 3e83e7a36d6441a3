import { writeProject } from '../file/write';
import type { Project } from '../project';
import { addValuesConflict, partOf, type Scope } from './three-way';

// A conflict holds its values as the file has them, so that a person can read them there, and so that choosing one goes
// through the reader's checks.

export type FileObject = Record<string, unknown>;

export function asFile(project: Project): FileObject {
  return JSON.parse(writeProject(project)) as FileObject;
}

type ListName = 'levels' | 'sprites' | 'sounds' | 'songs' | 'terrains' | 'stamps' | 'entityTypes';

const NO_ITEMS = { levels: [], sprites: [], sounds: [], songs: [], terrains: [], stamps: [], entityTypes: [] };

/** Notes a conflict between two versions of an item of the project's, in these keys or else in all. */
export function addItemConflict<List extends ListName>(
  scope: Scope,
  list: List,
  items: Readonly<Record<'mine' | 'theirs', Project[List][number]>>,
  keys?: readonly string[],
): void {
  const project = scope.versions.mine;
  const written = asFile({ ...project, ...NO_ITEMS, [list]: [items.mine, items.theirs] })[list] as FileObject[];
  const [mine, theirs] = written.map((item) => partOf(item, keys ?? Object.keys(item)));
  const holdsColours = list === 'sprites' || list === 'levels';
  addValuesConflict(scope, { mine: mine!, theirs: theirs!, ...(holdsColours && { palette: project.palette }) });
}
