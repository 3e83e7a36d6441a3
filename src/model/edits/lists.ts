/** Maps a list, and gives back the same list when no item changed. */
export function mapChanged<Item>(items: readonly Item[], change: (item: Item, index: number) => Item): readonly Item[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

/** Sets some keys, and gives back the same object when they already hold those values. */
export function withChanges<Target extends object>(target: Target, changes: Partial<Target>): Target {
  const isSame = (Object.keys(changes) as (keyof Target)[]).every((key) => target[key] === changes[key]);
  return isSame ? target : { ...target, ...changes };
}

/** Sets a key of a record of overrides, or removes it for undefined. */
export function withOverride<Overrides extends object>(overrides: Overrides, key: string, value: unknown): Overrides {
  const { [key]: old, ...rest } = overrides as Record<string, unknown>;
  if (JSON.stringify(old) === JSON.stringify(value)) return overrides;
  return (value === undefined ? rest : { ...rest, [key]: value }) as Overrides;
}

export function moveItem<Item>(items: readonly Item[], from: number, to: number): readonly Item[] {
  if (from === to || to < 0 || to >= items.length) return items;
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]!);
}
