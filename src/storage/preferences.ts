// Small things that the page remembers. A browser may forbid its storage, and the editor must still work.

function quietly<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function prefixed(area: () => Storage): {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
} {
  return {
    getItem: (key) => quietly(() => area().getItem(`coyote.${key}`)) ?? null,
    setItem: (key, value) => quietly(() => area().setItem(`coyote.${key}`, value)),
  };
}

export const preferences = prefixed(() => localStorage);
/** Each tab has its own, which survives a reload. */
export const tabMemory = prefixed(() => sessionStorage);

/** The defaults, with every remembered value of the right kind laid over them. */
export function recall<Values extends object>(key: string, defaults: Values): Values {
  const stored = quietly(() => JSON.parse(preferences.getItem(key) ?? '') as Record<string, unknown> | null) ?? {};
  const kindOf = (value: unknown): string => Object.prototype.toString.call(value);
  const entries = Object.entries(defaults).map(([name, value]) => [
    name,
    kindOf(stored[name]) === kindOf(value) ? stored[name] : (value as unknown),
  ]);
  return Object.fromEntries(entries) as Values;
}

export function remember(key: string, values: object): void {
  preferences.setItem(key, JSON.stringify(values));
}
