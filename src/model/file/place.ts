import { Refusal } from '../refusal';

export type JsonPath = readonly (string | number)[];

/** A fault at a place in the JSON. The reader turns it into a `Refusal` with a line number. */
export class Damage extends Error {
  constructor(
    readonly path: JsonPath,
    message: string,
  ) {
    super(message);
  }
}

/** Runs a check. If that refuses, the refusal is thrown again with this place in the file. */
export function at<Result>(path: JsonPath, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof Refusal ? new Damage(path, error.message) : error;
  }
}

export function checkUnique<Key extends string>(
  items: readonly Partial<Record<Key, unknown>>[],
  key: Key,
  path: JsonPath,
): void {
  const seen = new Set<unknown>();
  items.forEach((item, index) => {
    if (seen.has(item[key])) throw new Damage([...path, index, key], `${JSON.stringify(item[key])} is used twice.`);
    if (item[key] !== undefined) seen.add(item[key]);
  });
}
