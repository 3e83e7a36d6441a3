import { diff3Merge, diffIndices } from 'node-diff3';
import { withConflicts, type LinesConflict } from '../conflicts';
import { mapChanged, withChanges } from '../edits/lists';
import type { NewNumbers } from '../edits/renumber';
import { ownValue } from '../equality';
import type { Level, Project } from '../project';
import { PROJECT_OWNER, hasScripts, scriptOf, scriptOwners } from '../scripts';
import { planScriptUpdate, withRewrites } from '../uses/rewrite-scripts';
import { THING_KINDS, type Thing } from '../uses/things';
import { forEachVersion, type VersionName } from './numbers';
import type { Versions } from './three-way';

export function linesOf(script: string): string[] {
  return script === '' ? [] : script.split('\n');
}

/** The id that a thing of one version has after these changes of numbers. */
export function newIdOf({ kind, id }: Thing, numbers: NewNumbers): Thing['id'] {
  return (ownValue(numbers, kind) as NewNumbers['sprite'])?.(Number(id)) ?? id;
}

/** The project with its scripts rewritten to mean the same things in `other`, whose names, numbers and order may differ. */
export function withScriptsFor(project: Project, other: Project, numbers: NewNumbers): Project {
  if (!hasScripts(project)) return project;
  const newIds = (thing: Thing): Thing['id'] => newIdOf(thing, numbers);
  const { rewrites } = planScriptUpdate(project, other, THING_KINDS, newIds, scriptOwners(project));
  return withRewrites(project, rewrites);
}

type Region = { readonly mine: readonly string[]; readonly theirs?: readonly string[] };

/** Without a base, whatever differs is in dispute. */
function twoWayRegions(mine: readonly string[], theirs: readonly string[]): Region[] {
  let next = 0;
  const regions = diffIndices(mine, theirs).flatMap(({ buffer1: [start, length], buffer1Content, buffer2Content }) => {
    const common = mine.slice(next, start);
    next = start + length;
    return [{ mine: common }, { mine: buffer1Content, theirs: buffer2Content }];
  });
  return [...regions, { mine: mine.slice(next) }];
}

function threeWayRegions(base: readonly string[], mine: readonly string[], theirs: readonly string[]): Region[] {
  return diff3Merge(mine, base, theirs).flatMap(({ ok, conflict }): Region[] => {
    if (ok) return [{ mine: ok }];
    const { o: old, a: own, b: other } = conflict;
    // Edits of neighbouring lines come as one region, but are no conflict if each side changed other lines in place.
    const isInPlace = own.length === old.length && other.length === old.length;
    if (isInPlace && old.every((line, index) => own[index] === line || other[index] === line))
      return [{ mine: own.map((line, index) => (line === old[index] ? other[index]! : line)) }];
    return [{ mine: own, theirs: other }];
  });
}

function mergeLines(
  base: string | undefined,
  mine: string,
  theirs: string,
): { script: string; conflicts: LinesConflict[] } {
  if (mine === theirs || base === theirs) return { script: mine, conflicts: [] };
  if (base === mine) return { script: theirs, conflicts: [] };
  const regions =
    base === undefined
      ? twoWayRegions(linesOf(mine), linesOf(theirs))
      : threeWayRegions(linesOf(base), linesOf(mine), linesOf(theirs));
  const lines: string[] = [];
  const conflicts: LinesConflict[] = [];
  for (const { mine: own, theirs: other } of regions) {
    if (other) conflicts.push({ kind: 'lines', line: lines.length + 1, after: lines.at(-1), mine: own, theirs: other });
    for (const line of own) lines.push(line);
  }
  return { script: lines.join('\n'), conflicts };
}

/**
 * Gives a project whose other parts are merged its scripts. Each version's are first rewritten to the merged names and
 * numbers, so a line that one side added follows what the other side renamed or moved.
 */
export function withScriptsMerged(
  merged: Project,
  given: Versions,
  numbers: Readonly<Record<VersionName, NewNumbers>>,
  hasBase: boolean,
): Project {
  const versions = forEachVersion((name) => withScriptsFor(given[name], merged, numbers[name]));
  const withScript = <Owner extends Project | Level>(target: Owner, owner: string): Owner => {
    const { base, mine, theirs } = forEachVersion((name) =>
      scriptOwners(versions[name]).includes(owner) ? scriptOf(versions[name], owner) : undefined,
    );
    const { script, conflicts } = mergeLines(hasBase ? base : undefined, mine ?? theirs!, theirs ?? mine!);
    const result = withChanges(target, { script } as Partial<Owner>);
    return conflicts.length > 0 ? withConflicts(result, [...(target.conflicts ?? []), ...conflicts]) : result;
  };
  const levels = mapChanged(merged.levels, (level) => withScript(level, level.id));
  return withScript({ ...merged, levels }, PROJECT_OWNER);
}
