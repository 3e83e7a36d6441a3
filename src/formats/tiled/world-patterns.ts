// A world may find its maps by a regular expression, whose two groups are a map's column and row in the world.
import * as z from 'zod';
import type { Point } from '../../model/geometry';
import { Refusal } from '../../model/refusal';

export const patternSchema = z.object({
  regexp: z.string().max(200),
  multiplierX: z.number().default(1),
  multiplierY: z.number().default(1),
  offsetX: z.number().default(0),
  offsetY: z.number().default(0),
});

type Pattern = z.output<typeof patternSchema>;

/** In px of the world. */
export type MapPlace = Point & { readonly fileName: string };

/** A character, an escape or a class, and the first sign of what repeats it. */
const PART = /(\\x..|\\u....|\\\d+|\\.|\[(?:\\.|[^\]\\])*\]|.)([*+{?]?)/gs;
const ONLY_DIGITS = /^(\\d|\[0-9\]|\d)$/;
/** The count is far above the true one, so this many take under a second. */
const MOST_STEPS = 1e9;

/** A search cannot be stopped, and some patterns take years to fail. This bounds the steps of one, from its repeats. */
function mostSteps(parts: readonly RegExpExecArray[], name: string): number {
  const mostDigits = (name.match(/\d+/g) ?? []).reduce((most, digits) => Math.max(most, digits.length), 0);
  let steps = name.length;
  for (const [, part, repeat] of parts) {
    if (repeat === '?' || part === '|') steps *= 2;
    else if (repeat && part === ')') return Infinity;
    else if (repeat) steps *= 1 + (ONLY_DIGITS.test(part!) ? mostDigits : name.length);
  }
  return steps;
}

function compiled(regexp: string): RegExp {
  try {
    return new RegExp(regexp);
  } catch {
    throw new Refusal(`The pattern "${regexp}" is no regular expression.`);
  }
}

/** With an empty alternative it always matches, and gives an entry for each group. */
function groupCount(regexp: string): number {
  return new RegExp(`|${regexp}`).exec('')!.length - 1;
}

/** Places each of the names by the first pattern that it matches. */
export function placesByPatterns(patterns: readonly Pattern[], names: readonly string[]): MapPlace[] {
  const places = new Map<string, MapPlace>();
  let steps = 0;
  for (const { regexp, multiplierX, multiplierY, offsetX, offsetY } of patterns) {
    const expression = compiled(regexp);
    if (groupCount(regexp) !== 2) throw new Refusal(`The pattern "${regexp}" must have two groups, for x and y.`);
    const parts = [...regexp.matchAll(PART)];
    for (const fileName of names.filter((name) => !places.has(name))) {
      steps += mostSteps(parts, fileName);
      if (steps > MOST_STEPS)
        throw new Refusal(`The pattern "${regexp}" repeats too much to be tried. Simplify it, or list the maps.`);
      const match = expression.exec(fileName);
      if (!match) continue;
      // As in Tiled, what is no number counts as 0.
      const x = (Number(match[1]) || 0) * multiplierX + offsetX;
      const y = (Number(match[2]) || 0) * multiplierY + offsetY;
      places.set(fileName, { fileName, x, y });
    }
  }
  return [...places.values()];
}
