import { numbersInUse, type NewNumbers } from '../edits/renumber';
import type { Project } from '../project';
import { UseIndex, type User } from '../uses';
import { keyOf, labelsOf, type Thing, type ThingKind } from '../uses/things';
import type { CommonNumbering } from './common-numbering';
import { newIdOf } from './scripts';
import type { Versions } from './three-way';

// Deleting what the other side began to use is a conflict. These find such things.

function thingsOf(project: Project): Thing[] {
  const of = (kind: ThingKind, ids: readonly Thing['id'][], level?: string): Thing[] =>
    ids.map((id) => ({ kind, id, level }));
  const idsOf = (items: readonly { id: Thing['id'] }[]): Thing['id'][] => items.map(({ id }) => id);
  return [
    ...of('sprite', idsOf(project.sprites)),
    ...of('sound', idsOf(project.sounds)),
    ...of('song', idsOf(project.songs)),
    ...of('colour', [...project.palette.keys()]),
    ...of(
      'type',
      project.entityTypes.map(({ name }) => name),
    ),
    ...of(
      'material',
      project.materials.map(({ name }) => name),
    ),
    ...of('level', idsOf(project.levels)),
    ...project.levels.flatMap(({ id, layers, entities }) => [
      ...of('layer', idsOf(layers), id),
      ...of('entity', idsOf(entities), id),
    ]),
  ];
}

/** By their keys in the common numbering. */
function thingsByKey(project: Project, numbers: NewNumbers): Map<string, Thing> {
  return new Map(thingsOf(project).map((thing) => [keyOf({ ...thing, id: newIdOf(thing, numbers) }), thing]));
}

function hasMoreUsers(now: readonly User[], before: readonly User[]): boolean {
  const placeOf = ({ kind, level, reference }: User): string => `${kind} ${level ?? reference?.owner}`;
  const surplus = new Map<string, number>();
  for (const user of now) surplus.set(placeOf(user), (surplus.get(placeOf(user)) ?? 0) + 1);
  for (const user of before) surplus.set(placeOf(user), (surplus.get(placeOf(user)) ?? 0) - 1);
  return [...surplus.values()].some((count) => count > 0);
}

function indexSource(project: Project): (thing: Thing) => readonly User[] {
  const indices = new Map<ThingKind, UseIndex>();
  return ({ kind, id, level }) => {
    if (!indices.has(kind)) indices.set(kind, new UseIndex(project, kind));
    return indices.get(kind)!.usersOf(id, level);
  };
}

export interface Deletions {
  /** What only one side deleted, in the common numbering. */
  readonly things: readonly Thing[];
  /** The keys of those that have more users in the other side than they had, in scripts and links too. */
  readonly needed: Set<string>;
}

export function findDeletions(given: Versions, { numbers }: CommonNumbering): Deletions {
  const base = thingsByKey(given.base, numbers.base);
  const sides = { mine: thingsByKey(given.mine, numbers.mine), theirs: thingsByKey(given.theirs, numbers.theirs) };
  const usersIn = { base: indexSource(given.base), mine: indexSource(given.mine), theirs: indexSource(given.theirs) };
  const things: Thing[] = [];
  const needed = new Set<string>();
  for (const [key, old] of base) {
    if (sides.mine.has(key) === sides.theirs.has(key)) continue;
    const keeper = sides.mine.has(key) ? 'mine' : 'theirs';
    things.push({ ...old, id: newIdOf(old, numbers.base) });
    if (!hasMoreUsers(usersIn[keeper](sides[keeper].get(key)!), usersIn.base(old))) continue;
    needed.add(key);
    if (old.level !== undefined) needed.add(keyOf({ kind: 'level', id: old.level }));
  }
  return { things, needed };
}

/** Those of the deleted things without which the merged project's file would not open. */
export function danglingKeys(merged: Project, deleted: readonly Thing[]): string[] {
  const missing = deleted.filter((thing) => thing.level === undefined && !labelsOf(merged, thing));
  const inUse = (kind: ThingKind): ReadonlySet<Thing['id'] | undefined> => {
    if (kind === 'material') return new Set(merged.sprites.map(({ material }) => material));
    return kind === 'sprite' || kind === 'sound' || kind === 'song' ? numbersInUse(merged, kind) : new Set();
  };
  return [...new Set(missing.map(({ kind }) => kind))].flatMap((kind) => {
    const used = inUse(kind);
    return missing.filter((thing) => thing.kind === kind && used.has(thing.id)).map(keyOf);
  });
}
