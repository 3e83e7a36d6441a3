import type { TraitName } from '../../model/entity-type';
import type { Field, Link, Path } from '../../model/fields';
import { TRAITS } from '../../model/traits';
import type { Entity } from '../world';

interface Values {
  number: number;
  boolean: boolean;
  choice: string;
  text: string;
  channel: string;
  path: Path;
  link: Link | null;
}

interface Reader<Value> {
  (entity: Pick<Entity, 'fields'>): Value;
  /**
   * The same, given `entity.fields.NAME`. Spelling the name out is several times quicker, which shows only in a trait
   * that a thousand entities run in every tick.
   */
  readonly orDefault: (value: unknown) => Value;
}

type Readers<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends { kind: infer Kind extends keyof Values }
    ? Reader<Values[Kind]>
    : never;
};

/** A project's own type may lack the field, or have one of another kind by that name. The default then stands in. */
function checkerOf({ kind, default: fallback }: Field): (value: unknown) => unknown {
  switch (kind) {
    case 'number':
      return (value) => (typeof value === 'number' ? value : fallback);
    case 'boolean':
      return (value) => (typeof value === 'boolean' ? value : fallback);
    case 'choice':
    case 'text':
    case 'channel':
      return (value) => (typeof value === 'string' ? value : fallback);
    case 'path':
      return (value) => (Array.isArray(value) ? (value as Path) : fallback);
    case 'link':
      return (value) => (typeof value === 'object' ? value : fallback);
  }
}

function readerOf(name: string, field: Field): Reader<unknown> {
  const orDefault = checkerOf(field);
  return Object.assign(({ fields }: Pick<Entity, 'fields'>) => orDefault(fields[name]), { orDefault });
}

/** A function for each field that a trait declares in `model/traits.ts`, which gives its value for an entity. */
export function fieldsOf<Name extends TraitName>(trait: Name): Readers<(typeof TRAITS)[Name]['fields']> {
  const declared = Object.entries<Field>(TRAITS[trait].fields);
  const readers = Object.fromEntries(declared.map(([name, field]) => [name, readerOf(name, field)]));
  return readers as Readers<(typeof TRAITS)[Name]['fields']>;
}
