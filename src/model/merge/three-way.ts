import type { Conflict, ConflictPath, ValuesConflict } from '../conflicts';
import { isPlainObject, isSame, ownValue } from '../equality';
import type { Project } from '../project';
import { mergeOrderEvenly } from './order';

// The general rule: a side that changed a value wins, and two different changes are a conflict, in which mine is shown.
// Objects are merged key by key, so keys that have no rule of their own, and unknown ones, need no code.

/** `base` is missing where both sides added the thing. */
export interface Sides<Value> {
  readonly base: Value | undefined;
  readonly mine: Value;
  readonly theirs: Value;
}

/** The three projects in one numbering. */
export interface Versions extends Sides<Project> {
  readonly base: Project;
}

/** Where in the project a merge is at work. */
export interface Scope {
  readonly versions: Versions;
  /** False if the common version is unknown. Nobody can then tell who changed what, so each difference is a conflict. */
  readonly hasBase: boolean;
  /** What one side deleted and the other began to use, by `keyOf`. */
  readonly needed: ReadonlySet<string>;
  readonly path: ConflictPath;
  /** The list of the level or the project that is being merged. */
  readonly conflicts: Conflict[];
}

/** What a rule gives if the two values cannot both be had. */
export const CLASH = Symbol('clash');

export type Rule<Value> = (sides: Sides<Value>, scope: Scope) => Value | typeof CLASH;
export type Rules<Target> = { readonly [Key in keyof Target]?: Rule<Target[Key]> };

export function inside(scope: Scope, step: string): Scope {
  return { ...scope, path: [...scope.path, step] };
}

export function mapSides<From, To>({ base, mine, theirs }: Sides<From>, change: (value: From) => To): Sides<To> {
  return { base: base === undefined ? undefined : change(base), mine: change(mine), theirs: change(theirs) };
}

/** Takes a value as one thing, whose parts do not mix. */
export function asWhole<Value>({ base, mine, theirs }: Sides<Value>, { hasBase }: Scope): Value | typeof CLASH {
  if (isSame(mine, theirs)) return mine;
  if (!hasBase) return CLASH;
  if (isSame(base, theirs)) return mine;
  return isSame(base, mine) ? theirs : CLASH;
}

/** For a key that another step of the merge fills in. */
export function leftForLater<Value>({ mine }: Sides<Value>): Value {
  return mine;
}

function byValue(sides: Sides<unknown>, scope: Scope): unknown {
  const { base, mine, theirs } = sides;
  const whole = asWhole(sides, scope);
  // A table that is left out of the file counts as an empty one.
  const areObjects = [base, mine, theirs].every((value) => value === undefined || isPlainObject(value));
  if (whole !== CLASH || !areObjects) return whole;
  return mergeObject({ base: base as object | undefined, mine: mine ?? {}, theirs: theirs ?? {} }, scope);
}

/** Those of the keys that the object has. */
export function partOf(object: object, keys: readonly string[]): Record<string, unknown> {
  const entries = keys.map((key) => [key, ownValue(object, key)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function addValuesConflict(scope: Scope, values: Omit<ValuesConflict, 'kind' | 'path'>): void {
  scope.conflicts.push({ kind: 'values', path: scope.path, ...values });
}

/** The object with those keys as `part` has them, or without them. */
export function withPart<Target extends object>(object: Target, keys: readonly string[], part: object): Target {
  const others = Object.entries(object).filter(([key]) => !keys.includes(key));
  return { ...Object.fromEntries(others), ...partOf(part, keys) } as Target;
}

/** Keys that only make sense together, such as a place's x and y. */
export interface KeyGroup<Target> {
  readonly keys: readonly (keyof Target & string)[];
  /** Called if both sides changed the group. Gives an object with its keys, and notes any conflict. */
  readonly merge?: (sides: Sides<Target>, scope: Scope) => object;
}

function mergeGroup<Target extends object>(sides: Sides<Target>, scope: Scope, group: KeyGroup<Target>): object {
  const parts = mapSides(sides, (side) => partOf(side, group.keys));
  const whole = asWhole(parts, scope);
  if (whole !== CLASH) return whole;
  if (group.merge) return group.merge(sides, scope);
  addValuesConflict(scope, { mine: parts.mine, theirs: parts.theirs });
  return parts.mine;
}

/** In an order that is the same whichever side is mine. It can matter: a type's first pose is its icon. */
function keysOfBoth(sides: Sides<object>): string[] {
  const keys = mapSides(sides, Object.keys);
  return isSame(keys.mine, keys.theirs) ? keys.mine : mergeOrderEvenly(keys);
}

export function mergeObject<Target extends object>(
  sides: Sides<Target>,
  scope: Scope,
  rules: Rules<Target> = {},
  groups: readonly KeyGroup<Target>[] = [],
): Target {
  const { base, mine, theirs } = sides;
  const grouped = new Set<string>(groups.flatMap(({ keys }) => keys));
  const entries = groups.flatMap((group) => Object.entries(partOf(mergeGroup(sides, scope, group), group.keys)));
  for (const key of keysOfBoth(sides)) {
    if (grouped.has(key)) continue;
    const values = { base: ownValue(base, key), mine: ownValue(mine, key), theirs: ownValue(theirs, key) };
    const rule = (ownValue(rules, key) as Rule<unknown> | undefined) ?? byValue;
    const merged = rule(values, inside(scope, key));
    if (merged === CLASH) addValuesConflict(scope, { mine: partOf(mine, [key]), theirs: partOf(theirs, [key]) });
    const value = merged === CLASH ? values.mine : merged;
    if (value !== undefined) entries.push([key, value]);
  }
  return Object.fromEntries(entries) as Target;
}

/** For a table whose values are each taken as one thing. */
export function byWholeValues<Table extends object | undefined>(sides: Sides<Table>, scope: Scope): Table {
  const whole = asWhole(sides, scope);
  if (whole !== CLASH) return whole;
  const tables = { base: sides.base, mine: sides.mine ?? {}, theirs: sides.theirs ?? {} };
  const rules = Object.keys({ ...tables.mine, ...tables.theirs }).map((key) => [key, asWhole] as const);
  return mergeObject<object>(tables, scope, Object.fromEntries(rules)) as Table;
}

/** Merges lists of one length place by place. `mine` and `theirs` differ only where both sides changed an item. */
export function mergePlaces<Item>(
  base: ArrayLike<Item>,
  mine: ArrayLike<Item>,
  theirs: ArrayLike<Item>,
): { mine: Item[]; theirs: Item[] } {
  const preferring = (own: ArrayLike<Item>, other: ArrayLike<Item>): Item[] =>
    Array.from(own, (item, index) => (isSame(item, base[index]) ? other[index]! : item));
  return { mine: preferring(mine, theirs), theirs: preferring(theirs, mine) };
}
