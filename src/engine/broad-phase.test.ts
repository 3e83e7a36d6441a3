import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from '../model/geometry';
import { BroadPhase } from './broad-phase';

// Halves of a pixel, so that edges often fall exactly on each other and on the grid.
const halves = (min: number, max: number) => fc.integer({ min: min * 2, max: max * 2 }).map((count) => count / 2);
const box = fc.record({ x: halves(-100, 200), y: halves(-100, 100), width: halves(0.5, 90), height: halves(0.5, 90) });
const boxes = fc.array(box, { maxLength: 80, size: 'max' }).map((all) => all.map((each, id) => ({ ...each, id })));
const grid = new BroadPhase<typeof boxes extends fc.Arbitrary<(infer Item)[]> ? Item : never>();

test('it finds each pair that testing all pairs finds, once', () => {
  const property = fc.property(boxes, (items) => {
    const found: string[] = [];
    grid.rebuild(items);
    grid.forEachPair((a, b) => found.push(`${a.id} ${b.id}`));
    const all = items.flatMap((a) => items.filter((b) => a.id < b.id && overlaps(a, b)).map((b) => `${a.id} ${b.id}`));
    expect(found.sort()).toEqual(all.sort());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('it finds all that overlap a box', () => {
  const property = fc.property(boxes, box, (items, area) => {
    const found = new Set();
    grid.rebuild(items);
    grid.forEachNear(area, (item) => found.add(item));
    expect(items.filter((item) => overlaps(item, area) && !found.has(item))).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});
