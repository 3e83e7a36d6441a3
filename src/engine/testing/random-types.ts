import fc from 'fast-check';
import { TRAIT_NAMES, type EntityType, type TraitName } from '../../model/entity-type';
import { facing } from '../../model/entity-types/common-fields';
import type { Field } from '../../model/fields';
import { inTouchOrder, mixFault } from '../../model/trait-mixes';
import { TRAITS, type TraitDeclaration } from '../../model/traits';

/** Evenly spread, and often at an end. */
export function between(min: number, max: number, step = 0) {
  const spread = fc.noBias(fc.integer({ min: 0, max: 1000 })).map((part) => min + ((max - min) * part) / 1000);
  return fc.oneof(fc.constantFrom(min, max), step === 1 ? spread.map(Math.round) : spread);
}

export function fieldValue(field: Field): fc.Arbitrary<unknown> {
  if (field.kind === 'number') return fc.oneof(fc.constant(field.default), between(field.min, field.max, field.step));
  if (field.kind === 'boolean') return fc.boolean();
  if (field.kind === 'choice') return fc.constantFrom(...field.choices);
  if (field.kind === 'path') return fc.array(fc.tuple(between(-150, 150), between(-150, 150)), { maxLength: 3 });
  if (field.kind === 'channel') return fc.constantFrom(field.default, 'red', 'blue');
  if (field.kind === 'text') return fc.string();
  return fc.record({ level: fc.constantFrom('first', 'second'), entity: fc.constantFrom('0', '1', '2') });
}

export function randomFields({ fields }: EntityType, valueOf = fieldValue) {
  return fc.record(Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, valueOf(field)])));
}

/** Some traits, each after the one that it needs. */
export function withNeeds(traits: readonly TraitName[]): TraitName[] {
  const needs = (name: TraitName) => (TRAITS[name] as TraitDeclaration<TraitName>).needs ?? [];
  return inTouchOrder(traits.flatMap((name) => [needs(name), name].flat()));
}

/** A project's own type of one cell, with all the fields of its traits. */
export function typeWith(name: string, traits: readonly TraitName[]): EntityType {
  const declared = traits.flatMap((trait) => Object.entries<Field>(TRAITS[trait].fields));
  const fields = { facing: facing('left'), ...Object.fromEntries(declared) };
  return { name, description: '', size: [16, 16], hitbox: [16, 16], sprites: {}, traits, fields };
}

/** Any mix of up to four traits that a project may have. A second start would only move the hero. */
export const randomMix = fc
  .noBias(
    fc.shuffledSubarray(
      TRAIT_NAMES.filter((name) => name !== 'start'),
      { minLength: 1, maxLength: 4 },
    ),
  )
  .map(withNeeds)
  .filter((traits) => mixFault(traits) === undefined);
