import type { ConflictPath } from '../conflicts';
import { isPlainObject, ownValue } from '../equality';

/** As `identity.ts` has it, for the items of any list, in a project or in its file. */
function identityIn(item: unknown, index: number, list: string | undefined): string {
  if (list === 'flags' || !isPlainObject(item)) return String(index);
  return String(item.uid ?? item.id ?? item.name);
}

/** What a path leads to, in a project, a level or a file. */
export function valueAt(root: unknown, path: ConflictPath): unknown {
  return path.reduce<unknown>((value, step, depth) => {
    if (!Array.isArray(value)) return isPlainObject(value) ? ownValue(value, step) : undefined;
    return value.find((item, index) => identityIn(item, index, path[depth - 1]) === step) as unknown;
  }, root);
}

/** A table that is missing on the way is made. An item that has since been deleted stays deleted. */
export function changedAt<Root>(
  root: Root,
  path: ConflictPath,
  change: (value: unknown) => unknown,
  list?: string,
): Root {
  const [step, ...rest] = path;
  if (step === undefined) return change(root) as Root;
  if (Array.isArray(root)) {
    const index = root.findIndex((item, at) => identityIn(item, at, list) === step);
    return index < 0 ? root : (root.with(index, changedAt(root[index], rest, change)) as Root);
  }
  const object = isPlainObject(root) ? root : {};
  return { ...object, [step]: changedAt(ownValue(object, step), rest, change, step) } as Root;
}
