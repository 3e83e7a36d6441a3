import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sketchProject } from '../engine/testing/sketch';
import { removeEntities } from './edits/entities';
import { editCells, updateLevel } from './edits/levels';
import { applyPatch, diff } from './patch';

const across = <Value>(before: Value, after: Value) =>
  applyPatch(structuredClone(before), structuredClone(diff(before, after)));

test('a patch turns any value into any other', () => {
  const small = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: 'small' },
      fc.nat(3),
      fc.array(tie('value'), { maxLength: 5 }),
      fc.dictionary(fc.constantFrom('a', 'b'), tie('value'), { noNullPrototype: true }),
    ),
  })).value;
  fc.assert(
    fc.property(small, small, (before, after) => void expect(across(before, after)).toEqual(after)),
    { seed: 1, numRuns: 2000 },
  );
});

test('the copy keeps every part that the edit did not touch', () => {
  const before = sketchProject(`@.w.w.w${'.'.repeat(30)}\n${'#'.repeat(37)}`);
  const after = updateLevel(before, 'sketch', (level) =>
    removeEntities(
      editCells(level, 1, (cells) => cells.set(20, 0, 1)),
      new Set(['w:4,0']),
    ),
  );
  const copy = structuredClone(before);
  const patched = applyPatch(copy, structuredClone(diff(before, after)));
  const old = copy.levels[0]!;
  const level = patched.levels[0]!;
  expect(patched).toEqual(after);
  expect(patched.sprites).toBe(copy.sprites);
  expect(level.entities.every((entity) => old.entities.includes(entity))).toBe(true);
  expect(
    level.layers[1]!.cells.bands[0]!.map((chunk, index) => chunk === old.layers[1]!.cells.bands[0]![index]),
  ).toEqual([true, false, true]);
});
