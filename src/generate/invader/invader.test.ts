import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { generateInvader, type Invader } from '.';
import { DEFAULT_RECIPE, EASINGS, EYE_STYLES, PARTS, seedsFrom, type Part, type Recipe } from './recipe';

const make = (changes: Partial<Recipe>) => generateInvader({ ...DEFAULT_RECIPE, ...changes });
const thousand = (size: number) => seedsFrom('1', 1000).map((seed) => make({ seed, size }));

/** How many groups of pixels, on or off, touch by sides or corners. A border of off pixels goes round the picture. */
function countRegions(pixels: Uint8Array, size: number, areOn: boolean): number {
  const side = size + 2;
  const unvisited = new Uint8Array(side * side).fill(Number(!areOn));
  pixels.forEach((ink, at) => {
    const x = (at % size) + 1;
    const y = Math.floor(at / size) + 1;
    const isOn = ink > 0;
    unvisited[y * side + x] = Number(isOn === areOn);
  });
  let count = 0;
  for (let at = unvisited.indexOf(1); at >= 0; at = unvisited.indexOf(1)) {
    floodFill(unvisited, side, at);
    count++;
  }
  return count;
}

/** Clears a region, and gives its pixels. */
function floodFill(unvisited: Uint8Array, side: number, from: number): number[] {
  const found = [from];
  unvisited[from] = 0;
  for (const at of found) {
    for (let near = 0; near < 9; near++) {
      const x = (at % side) + (near % 3) - 1;
      const y = Math.floor(at / side) + Math.floor(near / 3) - 1;
      if (x < 0 || x >= side || !unvisited[y * side + x]) continue;
      unvisited[y * side + x] = 0;
      found.push(y * side + x);
    }
  }
  return found;
}

function faultsOf({ recipe, frames, eyes, skeleton }: Invader): string[] {
  const { size } = recipe;
  const faults = frames.flatMap(({ pixels, limbs }, frame) => {
    const holes = eyes.holes.map(({ x, y }) => (y + frame * eyes.secondFrameShift) * size + (size >> 1) + x);
    const gaps = pixels.map((ink) => Number(ink === 0));
    const isOpen = holes.every((at) => gaps[at]);
    const aroundEyes = holes.flatMap((at) => (gaps[at] ? floodFill(gaps, size, at) : []));
    const corners = [...skeleton.body, ...limbs.flatMap(({ outline }) => outline)];
    const holds = {
      symmetric: pixels.every((ink, at) => ink === pixels[at + size - 1 - 2 * (at % size)]),
      'in one piece': countRegions(pixels, size, true) === 1,
      'with eyes': holes.length > 0 && isOpen,
      'with enclosed eyes': aroundEyes.length === holes.length,
      'within the grid': corners.every(({ x, y }) => Math.max(Math.abs(x), Math.abs(y - size / 2)) <= size / 2 + 1e-9),
    };
    return Object.entries(holds).flatMap(([name, isTrue]) => (isTrue ? [] : name));
  });
  if (frames[0].pixels.every((ink, at) => ink === frames[1].pixels[at])) faults.push('moving');
  return faults.map((fault) => `${JSON.stringify(recipe)} is not ${fault}`);
}

describe('every invader is symmetric, whole, within its grid and moving, with enclosed eyes', () => {
  test.each([9, 15, 31])('over 1,000 seeds at size %i', (size) => {
    expect(thousand(size).flatMap(faultsOf)).toEqual([]);
  });

  test('at every size, with the other settings at their ends', () => {
    const sizes = Array.from({ length: 22 }, (_, step) => 9 + 2 * step);
    const invaders = sizes.flatMap((size) =>
      seedsFrom(`${size}-1`, 32).map((seed, at) =>
        make({
          seed,
          size,
          eyes: EYE_STYLES[at % 8],
          easing: EASINGS[((at + size) >> 1) % 4]!,
          width: at & 8 ? 25 : 200,
          splitting: at & 16 ? 1 : 8,
        }),
      ),
    );
    expect(invaders.flatMap(faultsOf)).toEqual([]);
  });
});

test('at size 15, at least 99% differ in the shape of their first frame alone', () => {
  const shapes = thousand(15).map(({ frames }) => frames[0].pixels.map((ink) => Number(ink > 0)).join(''));
  expect(new Set(shapes).size).toBeGreaterThanOrEqual(990);
});

test('seeds that people have written down keep their invaders', () => {
  const hash = createHash('sha256');
  for (const { frames, palette } of seedsFrom('1', 64).map((seed) => make({ seed })))
    hash.update(frames[0].pixels).update(frames[1].pixels).update(palette.join());
  expect(hash.digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"457908a1e60c2319"`);
});

test('a seed is the same however its accents were typed', () => {
  expect(make({ seed: ' cafe\u0301 ' }).frames).toEqual(make({ seed: 'caf\u00e9' }).frames);
});

const PART_OF: Record<Part, (invader: Invader) => unknown> = {
  body: ({ skeleton }) => skeleton.body,
  tentacles: ({ skeleton }) => skeleton.limbs[0]!.halfWidth,
  horns: ({ skeleton }) => skeleton.limbs.at(-1)!.halfWidth,
  eyes: ({ eyes }) => eyes,
  colour: ({ palette }) => palette,
};

test.each(PARTS)('the %s can be kept while the rest changes', (kept) => {
  const old = make({ seed: 'a' });
  const other = make({ seed: 'b' });
  const mixed = make({ seed: 'b', kept: { [kept]: 'a' } });
  expect(PART_OF[kept](old)).not.toEqual(PART_OF[kept](other));
  for (const part of PARTS) expect(PART_OF[part](mixed)).toEqual(PART_OF[part](part === kept ? old : other));
});

test.each<Partial<Recipe>>([{ width: 200 }, { easing: 'late' }, { splitting: 1 }, { eyes: 'square' }])(
  '%o changes the pixels',
  (changes) => {
    const pixels = (more: Partial<Recipe>) => seedsFrom('1', 4).map((seed) => make({ seed, ...more }).frames[0].pixels);
    expect(pixels(changes)).not.toEqual(pixels({}));
  },
);

test('seeds count on from any text', () => {
  expect(['7', 'crab-09', 'crab'].map((seed) => seedsFrom(seed, 2)[1])).toEqual(['8', 'crab-10', 'crab-2']);
});
