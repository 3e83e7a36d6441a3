import { nextRandom, seedFromText } from './random';

/** Makes ids for levels, layers and entities, and `uid`s. They are random, so that two branches never pick the same one. */
export type IdSource = () => string;

function idFrom(random: () => number): string {
  return Array.from({ length: 10 }, () => Math.floor(random() * 36).toString(36)).join('');
}

export const randomId: IdSource = () => idFrom(Math.random);

/** For imports and tests, where the same input must give the same file. */
export function seededIds(text: string): IdSource {
  const state = { seed: seedFromText(text) };
  return () => idFrom(() => nextRandom(state));
}

/** `name`, or the first of `name 2`, `name 3`... that is free in any letter case. */
export function freeName(name: string, taken: Iterable<string>, separator = ' '): string {
  const used = new Set(Array.from(taken, (each) => each.toLowerCase()));
  if (!used.has(name.toLowerCase())) return name;
  const stem = name.replace(/[- ]\d+$/, '');
  let number = 2;
  while (used.has(`${stem}${separator}${number}`.toLowerCase())) number++;
  return `${stem}${separator}${number}`;
}

/** `freeName` for thousands of names: it remembers those that it has given. */
export function freeNameSource(taken: Iterable<string>, separator = '-'): (wanted: string) => string {
  const used = new Set(taken);
  const lastSuffixes = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/[- ]\d+$/, '');
    let name = wanted;
    while (used.has(name)) {
      const suffix = (lastSuffixes.get(stem) ?? 1) + 1;
      lastSuffixes.set(stem, suffix);
      name = `${stem}${separator}${suffix}`;
    }
    used.add(name);
    return name;
  };
}
