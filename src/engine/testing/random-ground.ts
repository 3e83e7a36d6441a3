import fc from 'fast-check';
import { SPRITE_MASK } from '../../model/cell';
import type { Behaviour } from '../../model/flags';
import { CELL } from '../../model/geometry';
import { MATERIAL_PROPERTIES, STARTER_MATERIALS } from '../../model/materials';
import { SIDES, shapeFault, type Shape } from '../../model/shape';
import type { GroundTile, GroundTiles } from './ground';
import { between } from './random-types';

const anyOf = <Item>(items: readonly Item[]) => fc.noBias(fc.constantFrom(...items));
const length = fc.oneof(anyOf([0, 8, CELL]), fc.noBias(fc.nat(CELL)));

const box = fc
  .tuple(length, length, length, length)
  .filter(([left, top, right, bottom]) => left !== right && top !== bottom)
  .map(([a, b, c, d]) => [Math.min(a, c), Math.min(b, d), Math.abs(a - c), Math.abs(b - d)] as const);

const shape: fc.Arbitrary<Shape> = fc
  .tuple(fc.oneof(fc.record({ slope: fc.tuple(length, length) }), fc.record({ box })), anyOf([...SIDES, undefined]))
  .map(([outline, hurtsFrom]): Shape => ({ ...outline, ...(hurtsFrom && { hurtsFrom }) }))
  .filter((drawn) => shapeFault(drawn) === undefined);

/** Any values of some of the properties. Times are short, so that they pass within a test. */
const ownMaterial = fc.record(
  Object.fromEntries(
    Object.entries(MATERIAL_PROPERTIES).map(([name, property]): [string, fc.Arbitrary<unknown>] => {
      if (property.kind === 'boolean') return [name, fc.boolean()];
      const any = between(property.min, property.unit === 's' ? 0.5 : property.max);
      return [name, fc.oneof(fc.constant(property.default), any)];
    }),
  ),
  { requiredKeys: [] },
);

const tile: fc.Arbitrary<GroundTile> = fc.record({
  behaviours: anyOf<Behaviour[]>([['solid'], ['solid'], ['solid'], ['oneWay'], ['hazard'], ['solid', 'breakable'], []]),
  shape: fc.oneof(shape, shape, fc.constant(undefined)),
  material: fc.oneof(fc.constant(undefined), anyOf(STARTER_MATERIALS.map(({ name }) => name)), ownMaterial),
  flips: fc.noBias(fc.nat(7)).map((flips) => flips * (SPRITE_MASK + 1)),
});

/** A tile with any shape, flips and material for each of these characters. */
export function randomGround(characters: string): fc.Arbitrary<GroundTiles> {
  return fc.record(Object.fromEntries([...characters].map((character) => [character, tile])));
}
