// Brings an import into a project, new or old, in such a way that the same files can later update it.
import { openConflicts } from '../../model/conflicts';
import { addProject } from '../../model/edits/add-project';
import { ownValue } from '../../model/equality';
import { checkFileSize } from '../../model/file/size';
import { freeName, type IdSource } from '../../model/ids';
import { findSprite } from '../../model/lookup';
import type { ImportRecord, Level, Project } from '../../model/project';
import { Refusal } from '../../model/refusal';
import { counted } from '../../model/wording';
import type { Import } from '../format';
import { checkedMeanings, type Meanings } from '../meanings';
import { within } from '../source/file-errors';
import { readBase, writeRecord, type Base, type Counterparts } from './record';
import { resembles } from './resemblance';
import { spriteKeys } from './sprite-keys';
import { updateFromImport } from './update';

export interface Brought {
  readonly project: Project;
  readonly report: readonly string[];
}

/** An earlier import of files of the same name. */
export interface Earlier {
  /** Its key in the project's `imports`. */
  readonly name: string;
  readonly meanings: Meanings;
  /** Its levels are much like the new ones, so these are taken for the same files. */
  readonly isAlike: boolean;
}

/** Only guessed levels are remembered. A whole project has `coyote merge`, and art alone has nothing to update. */
function levelsOf({ part, isExact }: Import): Project | undefined {
  return part && part.levels.length > 0 && !isExact ? part : undefined;
}

/** Different files of one name are remembered as `level`, `level 2` and so on. The one that is alike goes first. */
export function earlierImport({ imports = {} }: Pick<Project, 'imports'>, opened: Import): Earlier | undefined {
  const part = levelsOf(opened);
  if (!part) return undefined;
  const stem = (name: string): string => name.replace(/[- ]\d+$/, '');
  const found = Object.entries(imports).flatMap(([name, record]): Earlier[] => {
    if (stem(name) !== stem(opened.name)) return [];
    try {
      const isAlike = resembles(readBase(record).part, part);
      return isAlike || name === opened.name ? [{ name, meanings: checkedMeanings(record.meanings), isAlike }] : [];
    } catch (error) {
      // A damaged record must not keep the files from being added anew.
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  return found.find(({ isAlike }) => isAlike) ?? found[0];
}

async function remembering(project: Project, name: string, base: Base, meanings: Meanings): Promise<Project> {
  const result = { ...project, imports: { ...project.imports, [name]: await writeRecord(base, meanings) } };
  checkFileSize(result);
  return result;
}

/** A copy of an entity has a new id, and so another place in its level's list. It is known by where it stands. */
function pairedIds(own: Level, copy: Level): [string, string][] {
  const inOrder = ({ entities }: Level): string[] =>
    entities
      .map(({ id, type, x, y, name }) => [JSON.stringify([type, x, y, name]), id] as const)
      .sort((a, b) => Number(a[0] > b[0]) - Number(a[0] < b[0]))
      .map(([, id]) => id);
  const copies = inOrder(copy);
  return [[own.id, copy.id], ...inOrder(own).map((id, index): [string, string] => [id, copies[index]!])];
}

function spriteCounterparts(part: Project, project: Project, idOf: (id: number) => number): Counterparts['sprites'] {
  const pairs = [...spriteKeys(part)].map(
    ([id, key]) => [key, [idOf(id), findSprite(project, idOf(id))!.name]] as const,
  );
  return Object.fromEntries(pairs);
}

export async function asNewProject(opened: Import, meanings: Meanings): Promise<Project> {
  const part = levelsOf(opened);
  if (!part) return opened.project;
  const counterparts = { ids: {}, sprites: spriteCounterparts(part, opened.project, (id) => id) };
  return remembering(opened.project, opened.name, { part, counterparts }, meanings);
}

export async function addImport(into: Project, opened: Import, meanings: Meanings, newId: IdSource): Promise<Brought> {
  const part = levelsOf(opened);
  const { project, report, spriteIds } = addProject(into, opened.part ?? opened.project, newId);
  checkFileSize(project);
  if (!part) return { project, report };
  const ids = part.levels.flatMap((level, index) => pairedIds(level, project.levels[into.levels.length + index]!));
  const sprites = spriteCounterparts(part, project, (id) => spriteIds.get(id)!);
  const name = freeName(opened.name, Object.keys(into.imports ?? {}));
  const base = { part, counterparts: { ids: Object.fromEntries(ids), sprites } };
  return { project: await remembering(project, name, base, meanings), report };
}

/** `name` is that of an `Earlier`. */
export async function updateImport(
  into: Project,
  name: string,
  opened: Import,
  meanings: Meanings,
  newId: IdSource,
): Promise<Brought> {
  const part = levelsOf(opened);
  const record = ownValue(into.imports, name) as ImportRecord | undefined;
  if (!part || !record) throw new Refusal(`The project has no levels from ${name} to update.`);
  const report = [`The levels from ${name} were updated in place, and what was added to them here is kept.`];
  const old = within(name, () => readBase(record));
  const { project, base } = updateFromImport(into, old, part, newId, report);
  const conflicts = openConflicts(project).length - openConflicts(into).length;
  if (conflicts > 0)
    report.push(
      `The files changed what was changed here too: ${counted(conflicts, 'conflict')}, which the Conflicts pane shows.`,
    );
  return { project: await remembering(project, name, base, meanings), report };
}
