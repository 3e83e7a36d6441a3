import { diff3Merge } from 'node-diff3';
import { isSame } from '../equality';
import type { Sides } from './three-way';

/** One outcome for each side that could win. They are equal if nothing is in dispute. */
export interface Outcomes<Value> {
  readonly mine: Value;
  readonly theirs: Value;
}

/**
 * Merges lists whose items have no identity, such as frames or patterns. `mergeItems` is given three items where both
 * sides changed one in place.
 */
export function mergeSequence<Item>(
  { base, mine, theirs }: Sides<readonly Item[]> & { readonly base: readonly Item[] },
  textOf: (item: Item) => string,
  mergeItems: (base: Item, mine: Item, theirs: Item) => Outcomes<Item>,
): Outcomes<Item[]> {
  const items = new Map<string, Item>();
  const texts = (list: readonly Item[]): string[] =>
    list.map((item) => {
      const text = textOf(item);
      items.set(text, item);
      return text;
    });
  const itemsOf = (list: readonly string[]): Item[] => list.map((text) => items.get(text)!);
  const result: Outcomes<Item[]> = { mine: [], theirs: [] };
  const add = (own: readonly Item[], other: readonly Item[]): void => {
    result.mine.push(...own);
    result.theirs.push(...other);
  };
  const addDisputed = (old: readonly Item[], own: readonly Item[], other: readonly Item[]): void => {
    const isInPlace = (list: readonly Item[]): boolean => list.length === old.length;
    // A side that only added items at the end has left the others where they were.
    const isExtended = (list: readonly Item[]): boolean => isSame(list.slice(0, old.length), old);
    const fits = (isInPlace(own) && (isInPlace(other) || isExtended(other))) || (isInPlace(other) && isExtended(own));
    if (!fits) return add(own, other);
    const merged = old.map((item, index) => mergeItems(item, own[index]!, other[index]!));
    const added = [...own.slice(old.length), ...other.slice(old.length)];
    add([...merged.map((one) => one.mine), ...added], [...merged.map((one) => one.theirs), ...added]);
  };
  if (base.length === mine.length && base.length === theirs.length) {
    const isReordered = (list: readonly Item[]): boolean =>
      !isSame(list, base) && isSame(texts(list).sort(), texts(base).sort());
    // An edit of a frame that the other side moved must not land on the frame that took its place.
    if (!isReordered(mine) && !isReordered(theirs)) {
      addDisputed(base, mine, theirs);
      return result;
    }
    add(isSame(base, mine) ? theirs : mine, isSame(base, theirs) ? mine : theirs);
    return result;
  }
  for (const { ok, conflict } of diff3Merge(texts(mine), texts(base), texts(theirs))) {
    if (ok) add(itemsOf(ok), itemsOf(ok));
    else addDisputed(itemsOf(conflict.o), itemsOf(conflict.a), itemsOf(conflict.b));
  }
  return result;
}
