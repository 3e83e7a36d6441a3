import { Refusal } from '../../model/refusal';
import { SeededRandom } from '../seeded-random';

/** Each part has its own random numbers, so that one can be kept while the others change. */
export const PARTS = ['body', 'tentacles', 'horns', 'eyes', 'colour'] as const;
export type Part = (typeof PARTS)[number];

export const EASINGS = ['linear', 'early', 'late', 'smooth'] as const;
export type Easing = (typeof EASINGS)[number];

export const EYE_STYLES = ['dots', 'tall', 'wide', 'square', 'angry', 'sad', 'close', 'fierce'] as const;
export type EyeStyle = (typeof EYE_STYLES)[number];

/** All that decides an invader. */
export interface Recipe {
  readonly seed: string;
  /** The side of the grid in px, an odd number. */
  readonly size: number;
  /** How thick the limbs are at the body, in percent. */
  readonly width: number;
  /** Where along a limb it loses its thickness. */
  readonly easing: Easing;
  /** Into how many pieces each segment of a limb is cut. */
  readonly splitting: number;
  /** Without these two, the seed chooses. The hue is OKLCH's, in degrees. */
  readonly eyes?: EyeStyle | undefined;
  readonly hue?: number | undefined;
  /** Parts that come from another seed. */
  readonly kept: Readonly<Partial<Record<Part, string>>>;
}

export const DEFAULT_RECIPE: Recipe = { seed: '1', size: 15, width: 100, easing: 'linear', splitting: 4, kept: {} };

export const RANGES = {
  size: { min: 9, max: 51 },
  width: { min: 25, max: 200 },
  splitting: { min: 1, max: 8 },
  hue: { min: 0, max: 360 },
} as const;

export function checkRecipe(recipe: Recipe): void {
  for (const [name, { min, max }] of Object.entries(RANGES)) {
    const value = recipe[name as keyof typeof RANGES];
    if (value !== undefined && !(Number.isInteger(value) && value >= min && value <= max))
      throw new Refusal(`An invader's ${name} is a whole number from ${min} to ${max}.`);
  }
  if (recipe.size % 2 === 0)
    throw new Refusal(
      `An invader's size is odd, so that it has a middle column. Try ${recipe.size - 1} or ${recipe.size + 1}.`,
    );
}

/** `7` is followed by `8`, `crab-09` by `crab-10`, and `crab` by `crab-2`. */
export function seedsFrom(first: string, count: number): string[] {
  const digits = /\d{1,9}$/.exec(first);
  const stem = digits ? first.slice(0, digits.index) : `${first}-`;
  const number = digits?.[0] ?? '1';
  return Array.from({ length: count }, (_, step) =>
    step === 0 ? first : stem + String(Number(number) + step).padStart(number.length, '0'),
  );
}

export function randomFor(recipe: Recipe, part: Part): SeededRandom {
  return new SeededRandom(`${(recipe.kept[part] ?? recipe.seed).trim().normalize()}/${part}`);
}
