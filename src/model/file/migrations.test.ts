import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { BUILT_IN_TYPES } from '../entity-types';
import { resolveTuning } from '../tuning';
import { VERSION_2, applyChanges, type FormatChanges } from './migrations';
import { readProject } from './read';
import { projectSchema } from './schema';

interface Shape {
  properties?: Record<string, Shape>;
  items?: Shape;
  default?: unknown;
}

/** The format, with the defaults that the game fills in, as a version defined it. */
interface Format {
  schema: Shape;
  tuning: Record<string, number>;
  types: Record<string, { size: readonly number[]; hitbox: readonly number[]; fields: Record<string, unknown> }>;
}

const frozen = (name: string) => readFileSync(new URL(`frozen/${name}`, import.meta.url), 'utf8');

const released = JSON.parse(frozen('version-1-format.json')) as Format;
const present: Format = {
  schema: z.toJSONSchema(projectSchema, { io: 'input', target: 'draft-7' }) as Shape,
  tuning: resolveTuning(),
  types: Object.fromEntries(
    BUILT_IN_TYPES.map(({ name, size, hitbox, fields }) => {
      const defaults = Object.entries(fields).map(([field, declared]) => [field, declared.default] as const);
      return [name, { size, hitbox, fields: Object.fromEntries(defaults) }];
    }),
  ),
};

/** Every key's path, with its default. */
function keysOf({ schema, tuning }: Format): Map<string, unknown> {
  const within = ({ properties = {}, items }: Shape, prefix: string): [string, unknown][] => [
    ...(items ? within(items, prefix) : []),
    ...Object.entries(properties).flatMap(([key, shape]): [string, unknown][] => [
      [prefix + key, shape.default],
      ...within(shape, `${prefix}${key}.`),
    ]),
  ];
  const physics = Object.entries(tuning).map(([name, value]) => [`physics.${name}`, value] as const);
  return new Map([...within(schema, ''), ...physics]);
}

/** Every built-in type, and each of its fields with its default. */
function fieldsOf({ types }: Format): Map<string, unknown> {
  return new Map(
    Object.entries(types).flatMap(([type, { fields }]): [string, unknown][] => [
      [type, undefined],
      ...Object.entries(fields).map(([field, value]): [string, unknown] => [`${type}.${field}`, value]),
    ]),
  );
}

/** What lies within something that is new itself needs no mention. */
function compare(before: Map<string, unknown>, after: Map<string, unknown>) {
  const hadParent = (path: string) => !path.includes('.') || before.has(path.replace(/\.[^.]+$/, ''));
  const changed = [...before].filter(([path, value]) => after.has(path) && !isDeepStrictEqual(after.get(path), value));
  return {
    added: [...after.keys()].filter((path) => !before.has(path) && hadParent(path)).sort(),
    removed: [...before.keys()].filter((path) => !after.has(path)),
    oldDefaults: Object.fromEntries(changed.filter(([, value]) => value !== undefined)),
  };
}

describe('VERSION_2 in migrations.ts lists all that differs from the released format', () => {
  test('in its keys and their defaults', () => {
    expect(compare(keysOf(released), keysOf(present))).toEqual({
      added: VERSION_2.newKeys.toSorted(),
      removed: [],
      oldDefaults: VERSION_2.oldDefaults,
    });
  });

  test('in the built-in entity types', () => {
    expect(compare(fieldsOf(released), fieldsOf(present))).toEqual({
      added: [...VERSION_2.newTypes, ...VERSION_2.newFields].sort(),
      removed: [],
      oldDefaults: VERSION_2.oldFieldDefaults,
    });
    for (const [name, { size, hitbox }] of Object.entries(released.types))
      expect(present.types[name], name).toMatchObject({ size, hitbox });
  });
});

describe('a step', () => {
  const NO_CHANGES = { newKeys: [], oldDefaults: {}, newTypes: [], newFields: [], oldFieldDefaults: {} };

  function upgraded(file: object, changes: Partial<FormatChanges>): unknown {
    const json = structuredClone(file) as Record<string, unknown>;
    applyChanges(json, 1, { ...NO_CHANGES, ...changes });
    const { version, ...rest } = JSON.parse(JSON.stringify(json)) as Record<string, unknown>;
    expect(version).toBe(2);
    return rest;
  }

  const placing = (...entities: object[]) => ({ levels: [{ entities }] });

  test('keeps an unknown key that has the name of a new one, under a name of its own', () => {
    const file = { screen: 'mine', 'screen (version 1)': 'taken', sprites: [{ shape: 5 }, { id: 2 }] };
    expect(upgraded(file, { newKeys: ['screen', 'sprites.shape'] })).toEqual({
      'screen (version 1)': 'taken',
      'screen (version 1) (version 1)': 'mine',
      sprites: [{ 'shape (version 1)': 5 }, { id: 2 }],
    });
  });

  test('writes out a default that has changed, where the file relied on it', () => {
    const oldDefaults = { 'physics.gravity': 1500, 'levels.camera': 'follow', 'sounds.speed': 16 };
    expect(upgraded({ levels: [{}, { camera: 'auto' }] }, { oldDefaults })).toEqual({
      physics: { gravity: 1500 },
      levels: [{ camera: 'follow' }, { camera: 'auto' }],
    });
  });

  test('keeps a placed entity of an unknown type from becoming a new built-in one', () => {
    const file = placing({ type: 'key' }, { type: 'walker' });
    expect(upgraded(file, { newTypes: ['key'] })).toEqual(placing({ type: 'key (version 1)' }, { type: 'walker' }));
  });

  test.each([{ entityTypes: [{ name: 'key' }] }, { script: ['define(', '  "key", {})'] }])(
    "leaves the entities of the project's own type alone: %j",
    (own) => {
      const file = { ...own, ...placing({ type: 'key', fields: { channel: 1 } }) };
      const changes = { newTypes: ['key'], newFields: ['key.channel'], oldFieldDefaults: { 'key.size': 1 } };
      expect(upgraded(file, changes)).toEqual(file);
    },
  );

  test("does the same for a built-in type's fields as for keys", () => {
    const file = placing({ type: 'lift' }, { type: 'lift', fields: { speed: 9, channel: 'mine' } }, { type: 'walker' });
    expect(upgraded(file, { newFields: ['lift.channel'], oldFieldDefaults: { 'lift.speed': 40 } })).toEqual(
      placing(
        { type: 'lift', fields: { speed: 40 } },
        { type: 'lift', fields: { speed: 9, 'channel (version 1)': 'mine' } },
        { type: 'walker' },
      ),
    );
  });

  test('passes over what has the wrong shape', () => {
    const file = { physics: 3, levels: [null, 'level', { entities: 7 }], script: 'define("key")' };
    const changes = { newKeys: ['levels.entities.z'], oldDefaults: { 'physics.gravity': 1 }, newTypes: ['key'] };
    expect(upgraded(file, changes)).toEqual(file);
  });
});

test('a fault in an older file is named by its line in that file', () => {
  const text = frozen('version-1.json').replace('"parallax": 0.5', '"parallax": 50');
  const line = text.split('\n').findIndex((each) => each.includes('"parallax": 50')) + 1;
  expect(() => readProject(text)).toThrow(`Line ${line}, levels[0].layers[0].parallax`);
});
