import { openConflicts, withConflicts } from '../conflicts';
import { withOverride } from '../edits/lists';
import { isSame, sharedWith } from '../equality';
import { readProject } from '../file/read';
import { checkFileSize } from '../file/size';
import { writeProject } from '../file/write';
import type { Project } from '../project';
import { Refusal } from '../refusal';
import { inCommonNumbering } from './common-numbering';
import { asFile } from './file-values';
import { withFinalPalette, withMisfitsSetAside, withPosesKept, withRetiredMerged } from './finishing';
import { danglingKeys, findDeletions } from './needed';
import { forEachVersion } from './numbers';
import { mergeData } from './project-rules';
import { withScriptsMerged } from './scripts';
import { partOf, type Versions } from './three-way';

// A three-way merge of two copies of one project. To add one game's levels and art to another game, see
// `edits/add-project.ts`.
//
// 1. `common-numbering.ts` makes each number of a sprite, colour, sound or song mean one thing in all three versions.
// 2. `project-rules.ts` merges the data. For each level, `common-frame.ts` first lines up the columns and rows.
// 3. `needed.ts` finds what one side deleted and the other began to use, which step 2 then keeps.
// 4. `scripts.ts` rewrites the scripts to the merged names and numbers, and merges their lines.

function mergeByMeaning(given: Versions, hasBase: boolean): Project {
  const numbering = inCommonNumbering(given);
  const { versions } = numbering;
  const { things: deleted, needed } = findDeletions(given, numbering);
  let outcomes: Project[];
  let dangling: string[] = [];
  // What is kept may need more in turn, as a variant needs its source.
  do {
    for (const key of dangling) needed.add(key);
    outcomes = [mergeData({ versions, hasBase, needed })];
    // Whatever their side of a conflict refers to must be there too, or it could not be chosen.
    if (deleted.length > 0 && openConflicts(outcomes[0]!).length > 0) {
      const swapped = { base: versions.base, mine: versions.theirs, theirs: versions.mine };
      outcomes.push(mergeData({ versions: swapped, hasBase, needed }));
    }
    dangling = outcomes.flatMap((outcome) => danglingKeys(outcome, deleted)).filter((key) => !needed.has(key));
  } while (dangling.length > 0);

  const data = withPosesKept(withRetiredMerged(withMisfitsSetAside(outcomes[0]!, versions), versions), versions);
  const { project, newIndex } = withFinalPalette(data, numbering.colours, outcomes, (key) => needed.has(key), hasBase);
  const numbers = forEachVersion((name) => {
    const own = numbering.numbers[name];
    return { ...own, colour: (index: number) => newIndex(own.colour?.(index) ?? index) };
  });
  if (project.levels.length === 0) throw new Refusal('A project needs at least one level.');
  return withScriptsMerged(project, given, numbers, hasBase);
}

/** For two sides that do not fit into one project, as when together they have too many colours. */
function wholeProjectConflict(mine: Project, theirs: Project): Project {
  const myFile = asFile(mine);
  const theirFile = asFile(theirs);
  const keys = Object.keys({ ...myFile, ...theirFile }).filter((key) => key !== 'format' && key !== 'version');
  const conflict = { kind: 'values', path: [], mine: partOf(myFile, keys), theirs: partOf(theirFile, keys) } as const;
  const project = withConflicts(mine, [...(mine.conflicts ?? []), conflict]);
  checkFileSize(project);
  return project;
}

/** A link, a cartridge and a Tiled world leave a project's imports behind, so a copy that lacks one has not deleted it. */
function withImportsOf({ imports }: Project, copy: Project): Project {
  return imports ? { ...copy, imports: { ...imports, ...copy.imports } } : copy;
}

/**
 * The project with the changes that both sides made to `base`. It can always be saved and opened, and what could not be
 * decided is in its `conflicts`. Without a base, every difference is a conflict.
 */
export function mergeVersions(base: Project | undefined, mine: Project, given: Project): Project {
  const theirs = withImportsOf(base ?? mine, given);
  if (isSame(mine, theirs) || isSame(base, theirs)) return mine;
  if (isSame(base, mine)) return sharedWith(mine, theirs);
  try {
    const merged = mergeByMeaning({ base: base ?? mine, mine, theirs }, base !== undefined);
    // The reader has the last word on what a file may hold, so no rule above has to restate its checks and limits.
    const text = writeProject(merged);
    const project = sharedWith(mine, readProject(text));
    checkFileSize(project);
    return project;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return wholeProjectConflict(mine, theirs);
  }
}

/**
 * As `mergeVersions`, for a copy that comes back. It may have been made a game of its own, as a duplicate or a remix is,
 * and my players must keep their saves. So the `id` stays mine.
 */
export function mergeCopy(base: Project, mine: Project, theirs: Project): Project {
  return mergeVersions(withOverride(base, 'id', mine.id), mine, withOverride(theirs, 'id', mine.id));
}

/** Whether two projects come from one. Levels and entities have random ids, so a shared one is no accident. */
export function areRelated(a: Project, b: Project): boolean {
  const marksOf = ({ id: game, levels, sprites, sounds, songs }: Project): (string | undefined)[] => [
    game,
    ...levels.flatMap(({ id, entities }) => [id, ...entities.map((entity) => entity.id)]),
    ...[...sprites, ...sounds, ...songs].map(({ uid }) => uid),
  ];
  const marks = new Set(marksOf(a));
  return marksOf(b).some((mark) => mark !== undefined && marks.has(mark));
}

export function unrelatedMessage(name: string, other: string): string {
  return `${name}: This is another game, with no level in common with ${other}. To add its levels to a game, import it.`;
}
