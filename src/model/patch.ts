/**
 * The difference between two versions of an immutable value. A worker that is sent patches keeps the same structural
 * sharing as the page, so it too can tell what an edit touched by comparing references.
 */
export type Patch =
  | { readonly replace: unknown }
  | { readonly keys: readonly (readonly [key: string | number, patch: Patch])[] }
  | {
      readonly start: number;
      readonly removed: number;
      readonly inserted: readonly (number | { readonly value: unknown })[];
    };

type Container = Record<string | number, unknown>;

function isPlain(value: unknown): value is Container {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function diffKeys(before: Container, after: Container, keys: readonly (string | number)[]): Patch {
  return { keys: keys.filter((key) => before[key] !== after[key]).map((key) => [key, diff(before[key], after[key])]) };
}

/** An item that only moved is sent as its old index. */
function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch {
  let start = 0;
  let sameAtEnd = 0;
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (sameAtEnd < shorter - start && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) sameAtEnd++;
  const removed = before.slice(start, before.length - sameAtEnd);
  const inserted = after.slice(start, after.length - sameAtEnd);
  const oldIndices = new Map(removed.map((item, index) => [item, start + index]));
  const isInPlace =
    removed.length === inserted.length &&
    inserted.every((item, index) => item === removed[index] || !oldIndices.has(item));
  if (isInPlace)
    return diffKeys(
      before as never,
      after as never,
      inserted.map((_, index) => start + index),
    );
  return { start, removed: removed.length, inserted: inserted.map((value) => oldIndices.get(value) ?? { value }) };
}

export function diff(before: unknown, after: unknown): Patch {
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (!isPlain(before) || !isPlain(after)) return { replace: after };
  const keys = Object.keys(after);
  const hasSameKeys = keys.length === Object.keys(before).length && keys.every((key) => Object.hasOwn(before, key));
  return hasSameKeys ? diffKeys(before, after, keys) : { replace: after };
}

export function applyPatch<Value>(before: Value, patch: Patch): Value {
  if ('replace' in patch) return patch.replace as Value;
  if ('start' in patch) {
    const list = before as readonly unknown[];
    const inserted = patch.inserted.map((item) => (typeof item === 'number' ? list[item] : item.value));
    return [...list.slice(0, patch.start), ...inserted, ...list.slice(patch.start + patch.removed)] as Value;
  }
  const after = (Array.isArray(before) ? [...(before as unknown[])] : { ...before }) as Container;
  for (const [key, inner] of patch.keys) after[key] = applyPatch(after[key], inner);
  return after as Value;
}
