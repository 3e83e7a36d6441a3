type Keyed = Readonly<Record<string, unknown>>;

export function isPlainObject(value: unknown): value is Keyed {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A key's own value. Names come from files, so `constructor` must not find the prototype's. */
export function ownValue(object: object | undefined, key: string): unknown {
  return object && Object.hasOwn(object, key) ? (object as Keyed)[key] : undefined;
}

function hasSameNumbers(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Whether two parts of projects hold the same. The order of keys does not count, nor does a key that is undefined. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (ArrayBuffer.isView(a)) return ArrayBuffer.isView(b) && hasSameNumbers(a as Uint8Array, b as Uint8Array);
  if (Array.isArray(a) || Array.isArray(b)) {
    const isAlike = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    return isAlike && a.every((item, index) => isSame(item, b[index]));
  }
  for (const key in a) if (!isSame((a as Keyed)[key], ownValue(b, key))) return false;
  for (const key in b) if (!Object.hasOwn(a, key) && (b as Keyed)[key] !== undefined) return false;
  return true;
}

function labelOf(item: unknown): unknown {
  return isPlainObject(item) ? (item.id ?? item.name) : undefined;
}

/** `next`, made of the parts of `old` wherever they are equal, so that caches and the undo history see only what changed. */
export function sharedWith<Value>(old: unknown, next: Value): Value {
  if (isSame(old, next)) return old as Value;
  if (Array.isArray(old) && Array.isArray(next)) {
    const labelled = new Map<unknown, unknown>(old.map((item) => [labelOf(item), item]));
    const counterpart = (item: unknown, index: number): unknown =>
      labelOf(item) === undefined ? old[index] : labelled.get(labelOf(item));
    return next.map((item: unknown, index) => sharedWith(counterpart(item, index), item)) as Value;
  }
  if (!isPlainObject(old) || !isPlainObject(next)) return next;
  const entries = Object.entries(next).map(([key, value]) => [key, sharedWith(ownValue(old, key), value)]);
  return Object.fromEntries(entries) as Value;
}
