import type { MergeSide } from '../conflicts';
import { mapChanged } from '../edits/lists';
import { isSame } from '../equality';
import { freeNameSource } from '../ids';
import { keyOf, type Thing } from '../uses/things';
import { mergeOrder, mergeOrderEvenly } from './order';
import { CLASH, asWhole, inside, mapSides, type Scope, type Sides } from './three-way';

/** How to merge a list whose items have identities. */
export interface ListRule<Item> {
  readonly identity: (item: Item) => string;
  /** Called for an item that both sides have, and that needs a closer look. */
  readonly merge: (sides: Sides<Item>, scope: Scope) => Item;
  /** What others refer to it as, if they can. */
  readonly thing?: (item: Item) => Thing;
  /** `counts` makes a conflict of two different moves of one item. `sorted` keeps additions in the order of their identities. */
  readonly order?: 'counts' | 'sorted';
  /** Whether it holds lists of its own, from which a needed thing may have been deleted. */
  readonly holdsThings?: boolean;
  /** What goes before the number that tells two equal names apart. Without it, names are left alone. */
  readonly separator?: string;
}

function orderOf(keys: Sides<string[]>, isKept: (key: string) => boolean, scope: Scope, order?: string): string[] {
  if (order !== 'counts') return mergeOrderEvenly(keys, order === 'sorted').filter(isKept);
  const mine = mergeOrder(keys).filter(isKept);
  const theirs = mergeOrder({ base: keys.base, mine: keys.theirs, theirs: keys.mine }).filter(isKept);
  if (!isSame(mine, theirs)) scope.conflicts.push({ kind: 'order', path: scope.path, mine, theirs });
  return mine;
}

function nameOf(item: unknown): string {
  return (item as { name: string }).name;
}

/** Of two items that came by one name from different sides, the later is renamed, unless it had that name all along. */
function withDistinctNames<Item>(
  items: readonly Item[],
  sides: Sides<Map<string, Item>>,
  rule: ListRule<Item>,
): readonly Item[] {
  const names = items.map(nameOf);
  if (new Set(names).size === names.length) return items;
  const hasItsNameIn = (side: Map<string, Item> | undefined, item: Item): boolean => {
    const there = side?.get(rule.identity(item));
    return there !== undefined && nameOf(there) === nameOf(item);
  };
  const owners = new Map<string, Item>();
  for (const item of [...items.filter((one) => hasItsNameIn(sides.base, one)), ...items])
    if (!owners.has(nameOf(item))) owners.set(nameOf(item), item);
  const freeName = freeNameSource(names, rule.separator);
  return mapChanged(items, (item) => {
    const owner = owners.get(nameOf(item))!;
    // Levels and layers may share a name, if the designer wants that.
    const isMeant = [sides.mine, sides.theirs].some((side) => hasItsNameIn(side, item) && hasItsNameIn(side, owner));
    return owner === item || isMeant ? item : { ...item, name: freeName(nameOf(item)) };
  });
}

export function mergeList<Item>(lists: Sides<readonly Item[]>, scope: Scope, rule: ListRule<Item>): readonly Item[] {
  const mayHideDeletion = scope.needed.size > 0;
  const whole = asWhole(lists, scope);
  if (whole !== CLASH && !mayHideDeletion) return whole;
  const sides = mapSides(lists, (items) => new Map(items.map((item) => [rule.identity(item), item])));

  const mergeBoth = (key: string, versions: Sides<Item>): Item => {
    const item = asWhole(versions, scope);
    return item === CLASH || (mayHideDeletion && rule.holdsThings) ? rule.merge(versions, inside(scope, key)) : item;
  };
  const keepUnlessDeleted = (key: string, item: Item, deletedBy: MergeSide): Item | undefined => {
    const base = sides.base?.get(key);
    if (scope.hasBase && base === undefined) return item;
    const isNeeded = rule.thing !== undefined && scope.needed.has(keyOf(rule.thing(item)));
    if (scope.hasBase && !isNeeded && isSame(base, item)) return undefined;
    scope.conflicts.push({ kind: 'deletion', path: [...scope.path, key], deletedBy });
    return item;
  };

  const merged = new Map<string, Item | undefined>();
  for (const [key, mine] of sides.mine) {
    const theirs = sides.theirs.get(key);
    const base = sides.base?.get(key);
    merged.set(key, theirs ? mergeBoth(key, { base, mine, theirs }) : keepUnlessDeleted(key, mine, 'theirs'));
  }
  for (const [key, theirs] of sides.theirs)
    if (!merged.has(key)) merged.set(key, keepUnlessDeleted(key, theirs, 'mine'));

  const keys = mapSides(sides, (items) => [...items.keys()]);
  const items = orderOf(keys, (key) => merged.get(key) !== undefined, scope, rule.order).map((key) => merged.get(key)!);
  return rule.separator === undefined ? items : withDistinctNames(items, sides, rule);
}

/**
 * For things that are known by name and that nothing refers to, such as stamps. Two that the sides added under one name
 * are both kept.
 */
export function withAdditionsApart<Item extends { readonly name: string }>(
  lists: Sides<readonly Item[]>,
  { hasBase }: Scope,
): Sides<readonly Item[]> {
  const { base = [], mine, theirs } = lists;
  const old = new Set(base.map(nameOf));
  const theirsByName = new Map(theirs.map((item) => [item.name, item]));
  const freeName = freeNameSource([...base, ...mine, ...theirs].map(nameOf), ' ');
  const renamed = new Map<Item, Item>();
  for (const item of mine.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const other = theirsByName.get(item.name);
    if (!hasBase || !other || old.has(item.name) || isSame(item, other)) continue;
    const later = JSON.stringify(item) < JSON.stringify(other) ? other : item;
    renamed.set(later, { ...later, name: freeName(item.name) });
  }
  return mapSides(lists, (items) => mapChanged(items, (item) => renamed.get(item) ?? item));
}
