import { isSame } from '../equality';
import { identityOf } from '../identity';
import { checkLimit } from '../limits';
import type { Project } from '../project';
import { forEachVersion, type VersionName } from './numbers';
import { mergeOrderEvenly } from './order';
import type { Versions } from './three-way';

// A colour has no id. It is followed from the base to a side by its value, then by the pixels that have it, and last by
// its place.

/** For each colour of the base, how many of its pixels have each colour of the side. */
function pixelVotes(base: Project, side: Project): Uint32Array {
  const votes = new Uint32Array(256 * 256);
  const old = new Map(base.sprites.map((sprite) => [identityOf(sprite), sprite]));
  for (const sprite of side.sprites) {
    old.get(identityOf(sprite))?.frames.forEach((before, index) => {
      const after = sprite.frames[index];
      if (after?.length === before.length) before.forEach((colour, at) => votes[colour * 256 + after[at]!]!++);
    });
  }
  return votes;
}

/** For each index of the side's palette, the index that the colour had in the base. Undefined for an added one. */
export function colourOrigins(base: Project, side: Project): (number | undefined)[] {
  if (isSame(base.palette, side.palette.slice(0, base.palette.length)))
    return side.palette.map((_, index) => (index < base.palette.length ? index : undefined));
  const origins = side.palette.map((_, index): number | undefined => (index === 0 ? 0 : undefined));
  const unmatched = new Set([...base.palette.keys()].slice(1));
  const match = (fits: (old: number, index: number) => boolean): void => {
    for (const index of origins.keys()) {
      origins[index] ??= [...unmatched].find((old) => fits(old, index));
      unmatched.delete(origins[index] ?? -1);
    }
  };
  const votes = pixelVotes(base, side);
  const favourites = base.palette.map((_, old) => {
    const row = votes.subarray(old * 256, (old + 1) * 256);
    return row.some(Boolean) ? row.indexOf(Math.max(...row)) : undefined;
  });
  const hasSameValue = (old: number, index: number): boolean => base.palette[old] === side.palette[index];
  match((old, index) => hasSameValue(old, index) && favourites[old] === index);
  match((old, index) => hasSameValue(old, index) && old === index);
  match(hasSameValue);
  match((old, index) => favourites[old] === index);
  match((old, index) => favourites[old] === undefined && origins[index - 1] === old - 1);
  return origins;
}

/** A colour of the palette that all three versions are brought into, with its value in each that has it. */
export type CommonColour = Readonly<Record<VersionName, string | undefined>>;

export interface CommonPalette {
  /** Those that a side removed are still here. */
  readonly colours: readonly CommonColour[];
  /** For each version, the common index of each of its own. */
  readonly indices: Readonly<Record<VersionName, readonly number[]>>;
}

/** A colour that both sides added has one key. */
function keysOf(base: Project, side: Project): string[] {
  const counts = new Map<string, number>();
  return colourOrigins(base, side).map((origin, index) => {
    if (origin !== undefined) return String(origin);
    const value = side.palette[index]!;
    counts.set(value, (counts.get(value) ?? 0) + 1);
    return `${value} ${counts.get(value)}`;
  });
}

export function commonPalette(versions: Versions): CommonPalette {
  const keys = forEachVersion((name) => keysOf(versions.base, versions[name]));
  const visible = forEachVersion((name) => keys[name].slice(1));
  const order = [...new Set(['0', ...mergeOrderEvenly(visible), ...keys.base])];
  checkLimit('colours', order.length);
  return {
    colours: order.map((key) => forEachVersion((name) => versions[name].palette[keys[name].indexOf(key)])),
    indices: forEachVersion((name) => keys[name].map((key) => order.indexOf(key))),
  };
}
