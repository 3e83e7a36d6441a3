import { describe, expect, test } from 'vitest';
import { typeWith } from '../engine/testing/random-types';
import { sketchProject } from '../engine/testing/sketch';
import { Game } from '../runtime/game';
import type { TraitName } from './entity-type';
import { BUILT_IN_TYPES } from './entity-types';
import type { Field } from './fields';
import { readProject } from './file/read';
import { writeProject } from './file/write';
import { mixFault } from './trait-mixes';
import { TRAITS } from './traits';

test.each<[TraitName[], string]>([
  [['prize'], 'The trait prize does nothing without block.'],
  [['block', 'prize', 'followsPath'], 'block and followsPath cannot be mixed: each would decide where it is'],
  [['falls', 'snaps'], 'falls and snaps cannot be mixed: each would decide how high it is'],
  [['stompable', 'shell'], 'each would decide what happens when the hero lands on it'],
  [['enemy', 'stompable'], 'stompable must come before enemy'],
  [['pickup', 'enemy'], 'each would take every touch'],
  [['sign', 'start'], 'start cannot be mixed with any other'],
  [['falls', 'falls'], 'listed twice'],
])('%j is refused with the reason', (traits, reason) => {
  expect(mixFault(traits)).toContain(reason);
});

test.each(BUILT_IN_TYPES)('the built-in $name has traits that mix, and fields of the kinds that they read', (type) => {
  expect(mixFault(type.traits)).toBeUndefined();
  for (const [name, { kind }] of type.traits.flatMap((trait) => Object.entries<Field>(TRAITS[trait].fields))) {
    expect(type.fields[name]?.kind ?? kind, name).toBe(kind);
  }
});

describe('a file', () => {
  const project = {
    ...sketchProject('@x\n##', { x: ['odd'] }),
    entityTypes: [typeWith('odd', ['marches'])],
  };
  const text = writeProject(project).replace('["marches"]', '["prize", "followsPath"]');
  const asVersion1 = (file: string) => file.replace(/"version": \d+/, '"version": 1');

  test('with a bad mix is refused, with the place and the reason', () => {
    expect(() => readProject(text)).toThrow(/traits.*The trait prize does nothing without block/);
  });

  test('of version 1 opens with its traits as they were, and can be saved and opened again', () => {
    const opened = readProject(asVersion1(text));
    expect(opened.entityTypes).toMatchObject([{ traits: ['prize', 'followsPath'], uncheckedTraits: true }]);
    expect(readProject(writeProject(opened)).entityTypes).toEqual(opened.entityTypes);
  });

  test("of version 1 still runs a script that defines a bad mix, which a new project's script may not", async () => {
    const script = 'define("odd", { traits: ["block", "followsPath"] });';
    const fresh = sketchProject('@x\n##', { x: ['odd'] }, { script });
    expect((await Game.create(fresh)).failure?.message).toContain('block and followsPath cannot be mixed');
    const stored = { ...fresh, entityTypes: [{ ...typeWith('odd', ['block', 'followsPath']), definedBy: 'sketch' }] };
    const game = await Game.create(readProject(asVersion1(writeProject(stored))));
    game.restart();
    expect([game.failure, game.definitions?.types]).toMatchObject([undefined, [{ uncheckedTraits: true }]]);
  });
});
