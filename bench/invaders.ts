import { generateInvader } from '../src/generate/invader';
import { DEFAULT_RECIPE, seedsFrom } from '../src/generate/invader/recipe';
import { quickestBatch } from './batches';
import type { Row } from './report';

function time(count: number, size: number, batches: number): number {
  const recipes = seedsFrom('1', count).map((seed) => ({ ...DEFAULT_RECIPE, seed, size }));
  return quickestBatch(batches, 1, () => recipes.forEach(generateInvader));
}

export function measureInvaders(): Row[] {
  const baseline = { name: 'the first, cold batch', figure: time(1000, 15, 1) };
  return [
    { name: '1,000 invaders of size 15', figure: time(1000, 15, 8), unit: 'ms', baseline, target: 500 },
    { name: 'A gallery of 25 at size 51', figure: time(25, 51, 8), unit: 'ms' },
  ];
}
