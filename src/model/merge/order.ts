import { diffIndices } from 'node-diff3';
import type { Sides } from './three-way';

type Keys = readonly string[];

/** The keys that a side kept in their old order. The rest it moved or added. */
export function unmovedKeys(base: Keys, side: Keys): Set<string> {
  const unmoved = new Set(side);
  for (const { buffer2Content } of diffIndices(base, side)) for (const key of buffer2Content) unmoved.delete(key);
  return unmoved;
}

/** The wanted keys, in runs, each under the last fixed key before it. */
function runsOf(
  side: Keys,
  fixed: ReadonlySet<string>,
  isWanted: (key: string) => boolean,
): Map<string | null, string[]> {
  let run: string[] = [];
  const runs = new Map<string | null, string[]>([[null, run]]);
  for (const key of side) {
    if (fixed.has(key)) {
      run = [];
      runs.set(key, run);
    } else if (isWanted(key)) {
      run.push(key);
    }
  }
  return runs;
}

/** Two runs for one gap. Which comes first depends on their keys alone, so swapping the sides gives the same order. */
function joined(a: Keys, b: Keys, isSorted: boolean): Keys {
  if (a.length === 0 || b.length === 0) return [...a, ...b];
  if (isSorted) return [...a, ...b].sort();
  return a[0]! < b[0]! ? [...a, ...b] : [...b, ...a];
}

/**
 * Every key of either side, with the moves and additions of both. A key that both placed goes where mine put it.
 * With `isSorted`, what both put into one gap is sorted.
 */
export function mergeOrder({ base = [], mine, theirs }: Sides<Keys>, isSorted = false): string[] {
  const unmovedByMe = unmovedKeys(base, mine);
  const unmovedByThem = unmovedKeys(base, theirs);
  const inMine = new Set(mine);
  const inTheirs = new Set(theirs);
  const fixed = new Set(base.filter((key) => unmovedByMe.has(key) && unmovedByThem.has(key)));
  const isPlacedByMe = (key: string): boolean => inMine.has(key) && (!unmovedByMe.has(key) || !inTheirs.has(key));
  const myRuns = runsOf(mine, fixed, isPlacedByMe);
  const theirRuns = runsOf(theirs, fixed, (key) => !isPlacedByMe(key));
  const gapAfter = (key: string | null): Keys => joined(myRuns.get(key)!, theirRuns.get(key)!, isSorted);
  return [...gapAfter(null), ...[...fixed].flatMap((key) => [key, ...gapAfter(key)])];
}

/** As `mergeOrder`, but the same whichever side is mine. For lists whose order is not worth a conflict. */
export function mergeOrderEvenly({ base, mine, theirs }: Sides<Keys>, isSorted = false): string[] {
  const isSwapped = mine.join('\n') > theirs.join('\n');
  return mergeOrder(isSwapped ? { base, mine: theirs, theirs: mine } : { base, mine, theirs }, isSorted);
}

/** For a list that stands for a set: what either side added is in, and what either removed is out. */
export function mergeSet<Item>(
  sides: Sides<readonly Item[]>,
  keyOf: (item: Item) => string = (item) => JSON.stringify(item),
): Item[] {
  const byKey = (items: readonly Item[] = []): Map<string, Item> => new Map(items.map((item) => [keyOf(item), item]));
  const base = byKey(sides.base);
  const mine = byKey(sides.mine);
  const theirs = byKey(sides.theirs);
  return mergeOrderEvenly({ base: [...base.keys()], mine: [...mine.keys()], theirs: [...theirs.keys()] })
    .filter((key) => !base.has(key) || (mine.has(key) && theirs.has(key)))
    .map((key) => mine.get(key) ?? theirs.get(key)!);
}
