import { withConflicts, type Conflict } from '../conflicts';
import { mapChanged, withChanges, withOverride } from '../edits/lists';
import { numbersInUse, withUsesRenumbered } from '../edits/renumber';
import { entityTypesOf, findField } from '../entity-types';
import { ownValue } from '../equality';
import { fieldFault } from '../fields';
import { findLevel, findSprite } from '../lookup';
import type { Level, Project } from '../project';
import { keyOf } from '../uses/things';
import type { CommonColour } from './colours';
import { mergeSet } from './order';
import { partOf, type Versions } from './three-way';

// What can only be settled once the rest of the project is merged.

export interface FinalPalette {
  readonly project: Project;
  /** The final index of each colour of the common palette. A removed colour gets one that no palette has. */
  readonly newIndex: (index: number) => number;
}

/** Drops the colours that a side removed, unless the other changed them or one of the `users` still has them. */
export function withFinalPalette(
  merged: Project,
  colours: readonly CommonColour[],
  users: readonly Project[],
  isNeeded: (key: string) => boolean,
  hasBase: boolean,
): FinalPalette {
  const hasRemovals = colours.some(({ base, mine, theirs }) => base && !(mine && theirs));
  const used = new Set(hasRemovals ? users.flatMap((user) => [...numbersInUse(user, 'colour')]) : []);
  const palette: string[] = [];
  const conflicts: Conflict[] = [];
  const indices = colours.map(({ base, mine, theirs }, old) => {
    const kept = mine ?? theirs;
    if (base && hasBase && !(mine && theirs)) {
      const isWanted =
        used.has(old) || (kept !== undefined && (kept !== base || isNeeded(keyOf({ kind: 'colour', id: old }))));
      if (!isWanted) return Number.MAX_SAFE_INTEGER;
      if (kept) conflicts.push({ kind: 'deletion', path: ['palette', kept], deletedBy: mine ? 'theirs' : 'mine' });
    } else if (mine && theirs && mine !== theirs && (!hasBase || (mine !== base && theirs !== base))) {
      conflicts.push({ kind: 'values', path: ['palette'], mine: { colour: mine }, theirs: { colour: theirs } });
    }
    return palette.push((hasBase && mine === base ? (theirs ?? mine) : kept) ?? base!) - 1;
  });
  const newIndex = (index: number): number => indices[index] ?? index;
  const renumbered = palette.length < colours.length ? withUsesRenumbered(merged, { colour: newIndex }) : merged;
  return { project: withConflicts({ ...renumbered, palette }, [...(merged.conflicts ?? []), ...conflicts]), newIndex };
}

export function withRetiredMerged(merged: Project, { base, mine, theirs }: Versions): Project {
  const retired = { ...theirs.retired, ...mine.retired };
  for (const list of ['sprites', 'sounds', 'songs'] as const) {
    const live = new Set(merged[list].map(({ id }) => id));
    const numbers = mergeSet({ base: base.retired[list], mine: mine.retired[list], theirs: theirs.retired[list] });
    retired[list] = numbers.filter((number) => !live.has(number)).sort((a, b) => a - b);
  }
  return { ...merged, retired };
}

/** A type names its sprites. If the merge gave one another name than it had where the type chose it, the pose gets its id. */
export function withPosesKept(merged: Project, { base, mine, theirs }: Versions): Project {
  const declaredIn = ({ entityTypes }: Project, type: string, pose: string): unknown =>
    ownValue(entityTypes.find(({ name }) => name === type)?.sprites, pose);
  let { poses } = merged;
  for (const type of merged.entityTypes) {
    for (const [pose, name] of Object.entries(type.sprites)) {
      const key = `${type.name}.${pose}`;
      if (declaredIn(base, type.name, pose) === name || Object.hasOwn(poses, key)) continue;
      const author = [mine, theirs].find((side) => declaredIn(side, type.name, pose) === name);
      const id = author && findSprite(author, name)?.id;
      if (id !== undefined && findSprite(merged, id) && findSprite(merged, name)?.id !== id)
        poses = withOverride(poses, key, id);
    }
  }
  return withChanges(merged, { poses });
}

/** One side may have set a field to a value that the other side's change of the type rules out. It waits in a conflict. */
export function withMisfitsSetAside(merged: Project, { mine }: Versions): Project {
  const types = entityTypesOf(merged);
  const mend = (level: Level): Level => {
    const conflicts: Conflict[] = [];
    const entities = mapChanged(level.entities, (entity) => {
      const type = types.get(entity.type);
      const misfits = Object.keys(entity.fields).filter((name) => {
        const field = type?.definedBy === undefined ? findField(type, name) : undefined;
        return field && fieldFault(field, entity.fields[name]);
      });
      return misfits.reduce((result, name) => {
        const own = findLevel(mine, level.id)?.entities.find(({ id }) => id === entity.id);
        const value = partOf(entity.fields, [name]);
        const isMine = own?.fields[name] === entity.fields[name];
        const sides = isMine ? { mine: value, theirs: {}, shown: 'theirs' as const } : { mine: {}, theirs: value };
        conflicts.push({ kind: 'values', path: ['entities', entity.id, 'fields'], ...sides });
        return { ...result, fields: withOverride(result.fields, name, undefined) };
      }, entity);
    });
    return conflicts.length > 0
      ? withConflicts({ ...level, entities }, [...(level.conflicts ?? []), ...conflicts])
      : level;
  };
  return withChanges(merged, { levels: mapChanged(merged.levels, mend) });
}
