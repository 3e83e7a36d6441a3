import { mapChanged } from '../edits/lists';
import { isSame } from '../equality';
import { identityOf } from '../identity';
import { LIMITS, checkLimit } from '../limits';
import type { RetiredNumbers } from '../project';
import { seedFromText } from '../random';
import type { Numbered } from '../sound';
import type { Versions } from './three-way';

// Both sides give their next sprite the same number. Before anything is compared, all three versions are brought into
// one numbering, in which a number means one thing.

export type NumberedList = keyof RetiredNumbers;
export type VersionName = keyof Versions;
type Item = Numbered & { readonly uid?: string };
type Lists = Readonly<Record<VersionName, readonly Item[]>>;

export const VERSION_NAMES = ['base', 'mine', 'theirs'] as const;

export function forEachVersion<Value>(make: (name: VersionName) => Value): Record<VersionName, Value> {
  return { base: make('base'), mine: make('mine'), theirs: make('theirs') };
}

/** For a thing that was added without a `uid`. It comes from the content, so a later merge can work it out again. */
function contentUid(item: Item): string {
  const content = JSON.stringify(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${item.id}-${(seedFromText(content) >>> 0).toString(36)}`;
}

function withUids(items: readonly Item[], uids: ReadonlyMap<number, string>): readonly Item[] {
  const present = new Set(items.map(({ uid }) => uid));
  return mapChanged(items, (item) => {
    const uid = item.uid === undefined ? uids.get(item.id) : undefined;
    return uid === undefined || present.has(uid) ? item : { ...item, uid };
  });
}

/** Under version 1, or in a text editor, both sides may have added different things with one id and no `uid`. */
function withAdditionsToldApart(lists: Lists): Lists {
  const sideUids = new Set([...lists.mine, ...lists.theirs].map(({ uid }) => uid));
  const idsInUids = new Set([...sideUids].map((uid) => uid?.split('-')[0]));
  // An earlier merge may have given a thing of the base its uid, in one side only.
  const given = lists.base
    .filter(({ id, uid }) => uid === undefined && idsInUids.has(String(id)))
    .map((item) => [item.id, contentUid(item)] as const);
  const inherited = new Map(given.filter(([, uid]) => sideUids.has(uid)));
  const { base, mine, theirs } = forEachVersion((name) => withUids(lists[name], inherited));
  const old = new Set(base.map(identityOf));
  const additions = (items: readonly Item[]): Map<number, Item> =>
    new Map(
      items.filter((item) => item.uid === undefined && !old.has(identityOf(item))).map((item) => [item.id, item]),
    );
  const uidsOf = (own: Map<number, Item>, other: Map<number, Item>): Map<number, string> => {
    const rivals = [...own.values()].filter((item) => other.has(item.id) && !isSame(item, other.get(item.id)));
    return new Map(rivals.map((item) => [item.id, contentUid(item)]));
  };
  return {
    base,
    mine: withUids(mine, uidsOf(additions(mine), additions(theirs))),
    theirs: withUids(theirs, uidsOf(additions(theirs), additions(mine))),
  };
}

/** Each identity with the number that it would like, those with the best right to it first. */
function claimsOf(lists: Lists, versions: Versions): [identity: string, id: number][] {
  const ids = forEachVersion((name) => new Map(lists[name].map((item) => [identityOf(item), item.id])));
  const byId = (claims: [string, number][]): [string, number][] => claims.sort((a, b) => a[1] - b[1]);
  const shared = [...ids.mine].flatMap(([identity, mine]): [string, number][] => {
    const theirs = ids.theirs.get(identity);
    if (theirs === undefined) return [];
    // If the numbers differ, an earlier merge has moved it in one side.
    const moved = [mine, theirs].filter((id) => id !== ids.base.get(identity));
    return [[identity, moved.length > 0 ? Math.max(...moved) : mine]];
  });
  const [first, second] = (['mine', 'theirs'] as const)
    .map((name) => {
      const own = byId([...ids[name]].filter(([identity]) => !ids[name === 'mine' ? 'theirs' : 'mine'].has(identity)));
      // The values in an open conflict hold numbers, so that side keeps its own. Otherwise any rule will do that is blind to which side is mine.
      const hasConflicts = [versions[name], ...versions[name].levels].some(({ conflicts }) => conflicts);
      return { own, rank: `${hasConflicts ? 0 : 1} ${own.join()}` };
    })
    .sort((a, b) => (a.rank < b.rank ? -1 : 1));
  const single = [...first!.own, ...second!.own];
  const wasInBase = ([identity]: [string, number]): boolean => ids.base.has(identity);
  const added = single.filter((claim) => !wasInBase(claim));
  return [...shared.sort((a, b) => (a[0] < b[0] ? -1 : 1)), ...added, ...single.filter(wasInBase), ...ids.base];
}

function allotNumbers(lists: Lists, versions: Versions, list: NumberedList): Map<string, number> {
  const claims = claimsOf(lists, versions);
  const numbers = new Map<string, number>();
  const taken = new Set<number>();
  const displaced = new Set<string>();
  for (const [identity, id] of claims) {
    if (numbers.has(identity) || displaced.has(identity)) continue;
    if (taken.has(id)) displaced.add(identity);
    else numbers.set(identity, id);
    taken.add(id);
  }
  checkLimit(list, numbers.size + displaced.size);
  const retired = new Set(VERSION_NAMES.flatMap((name) => versions[name].retired[list]));
  const highest = Math.max(...taken, ...retired);
  const free = Array.from({ length: LIMITS[list] }, (_, index) => index + (list === 'sprites' ? 1 : 0))
    .filter((id) => !taken.has(id))
    .sort((a, b) => Number(retired.has(a)) - Number(retired.has(b)) || Number(a < highest) - Number(b < highest));
  [...displaced].forEach((identity, index) => numbers.set(identity, free[index]!));
  return numbers;
}

/** One version's list in the common numbering. */
export interface RenumberedList {
  readonly items: readonly Item[];
  /** The new numbers of those that had to move, by their old ones. */
  readonly moves: ReadonlyMap<number, number>;
}

export function commonNumbers(versions: Versions, list: NumberedList): Record<VersionName, RenumberedList> {
  const lists = withAdditionsToldApart(forEachVersion((name) => versions[name][list]));
  const numbers = allotNumbers(lists, versions, list);
  return forEachVersion((name) => {
    const moves = new Map<number, number>();
    const items = mapChanged(lists[name], (item) => {
      const id = numbers.get(identityOf(item))!;
      if (id === item.id) return item;
      moves.set(item.id, id);
      return { ...item, id, uid: identityOf(item) };
    });
    return { items, moves };
  });
}
