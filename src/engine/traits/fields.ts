import type { TraitName } from '../../model/entity-type';
import type { Field, Link, Path } from '../../model/fields';
import { TRAITS } from '../../model/traits';
import type { Entity } from '../world';

interface Values {
  number: number;
  boolean: boolean;
  choice: string;
  text: string;
  path: Path;
  link: Link | null;
}

type Reader<Value> = (entity: Pick<Entity, 'fields'>) => Value;
type Readers<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends { kind: infer Kind extends keyof Values }
    ? Reader<Values[Kind]>
    : never;
};

/** A project's own type may lack the field, or have one of another kind by that name. The default then stands in. */
function readerOf(name: string, field: Field): Reader<unknown> {
  const fallback = field.default;
  if (field.kind === 'path') return ({ fields }) => (Array.isArray(fields[name]) ? fields[name] : fallback);
  if (field.kind === 'number') {
    return ({ fields }) => {
      const value = fields[name];
      return typeof value === 'number' ? value : fallback;
    };
  }
  return ({ fields }) => {
    const value = fields[name];
    return typeof value === typeof fallback ? value : fallback;
  };
}

/** A function for each field that a trait declares in `model/traits.ts`, which gives its value for an entity. */
export function fieldsOf<Name extends TraitName>(trait: Name): Readers<(typeof TRAITS)[Name]['fields']> {
  const declared = Object.entries<Field>(TRAITS[trait].fields);
  const readers = Object.fromEntries(declared.map(([name, field]) => [name, readerOf(name, field)]));
  return readers as Readers<(typeof TRAITS)[Name]['fields']>;
}
