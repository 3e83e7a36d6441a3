import { diffIndices } from 'node-diff3';
import { isSame } from '../equality';
import { unmovedKeys } from '../merge/order';
import { linesOf } from '../merge/scripts';
import { counted } from '../wording';

/** One thing in two versions. It was added if there is no `before`, and deleted if there is no `after`. */
export interface Pair<Item> {
  readonly before?: Item;
  readonly after?: Item;
}

/** Every item of either list: those of `after` in their order, and then the deleted ones. */
export function pairsOf<Item>(
  before: readonly Item[],
  after: readonly Item[],
  identity: (item: Item) => string,
): Pair<Item>[] {
  const old = new Map(before.map((item) => [identity(item), item]));
  const present = new Set(after.map(identity));
  return [
    ...after.map((item) => ({ before: old.get(identity(item)), after: item })),
    ...before.filter((item) => !present.has(identity(item))).map((item) => ({ before: item })),
  ];
}

export function changedPairs<Item>(
  before: readonly Item[],
  after: readonly Item[],
  identity: (item: Item) => string,
): Pair<Item>[] {
  return pairsOf(before, after, identity).filter((pair) => !isSame(pair.before, pair.after));
}

export function isReordered<Item>(
  before: readonly Item[],
  after: readonly Item[],
  identity: (item: Item) => string,
): boolean {
  const old = new Set(before.map(identity));
  const kept = after.map(identity).filter((key) => old.has(key));
  return unmovedKeys([...old], kept).size < kept.length;
}

export function describeScript(before: string, after: string): string[] {
  if (before === after) return [];
  const hunks = diffIndices(linesOf(before), linesOf(after)).map(({ buffer1, buffer2 }) => ({
    old: buffer1[1],
    now: buffer2[1],
  }));
  const total = (count: (hunk: (typeof hunks)[number]) => number): number =>
    hunks.reduce((sum, hunk) => sum + count(hunk), 0);
  const counts = {
    changed: total(({ old, now }) => Math.min(old, now)),
    added: total(({ old, now }) => Math.max(0, now - old)),
    removed: total(({ old, now }) => Math.max(0, old - now)),
  };
  return Object.entries(counts).flatMap(([verb, count]) =>
    count > 0 ? [`${counted(count, 'script line')} ${verb}`] : [],
  );
}

export function describeConflicts(before: readonly unknown[] = [], after: readonly unknown[] = []): string[] {
  const change = after.length - before.length;
  if (change === 0) return isSame(before, after) ? [] : ['merge conflicts changed'];
  return [`${counted(Math.abs(change), 'merge conflict')} ${change > 0 ? 'opened' : 'resolved'}`];
}
