import { expect, test } from 'vitest';
import { entityTypesOf } from '../../model/entity-types';
import { findSprite } from '../../model/lookup';
import { TILED, TILES_PNG, behaviours, bytesOf, ldtk, open, tmj } from '../testing/fixtures';
import { readMeanings, writeMeanings, type Meanings } from '.';

const read = (text: string) => readMeanings(bytesOf(text));

test('every kind of tile, value and object is listed with its count and picture', () => {
  const listed = (files: Parameters<typeof open>[0]) =>
    open(files).guesses.flatMap(({ options, label, choice, count, picture }) =>
      options ? [] : `${label}: ${choice} ×${count}${picture ? ', pictured' : ''}`,
    );
  expect(listed(TILED)).toEqual([
    'Property isSpike: hazard ×1, pictured',
    'Player: start ×1',
    'Coin: coin ×1',
    'Script: region ×1',
    'Exit: goal ×1',
    'tiles-0: solid ×5, pictured',
    'tiles-2: scenery ×1, pictured',
    'tiles-1: hazard ×1, pictured',
  ]);
  expect(listed({ 'a.ldtk': ldtk(), 'tiles.png': TILES_PNG })).toContain('Collisions: 3 stone: solid ×3, pictured');
});

test('a tile can be given a shape and a material, or become an entity with its art', () => {
  const tiles = { 'tiles-0': 'One-way, slope 0 8, ice', 'tiles-1': 'walker' };
  const { project } = open(TILED, { meanings: { tiles, places: { Cave: { start: [2, 0] } }, abilities: ['dash'] } });
  expect(behaviours(project)[2]).toBe('===.==');
  expect(findSprite(project, 'tiles-0')).toMatchObject({ shape: { slope: [0, 8] }, material: 'ice' });
  const { entities } = project.levels[0]!;
  const type = entityTypesOf(project).get(entities.find(({ x, y }) => x === 48 && y === 32)!.type)!;
  expect([type.traits[0], type.sprites.idle]).toEqual(['walks', 'tiles-1']);
  expect([entities.filter(({ type }) => type === 'start'), project.abilities]).toMatchObject([
    [{ x: 32, y: 16 }],
    ['dash'],
  ]);
});

test('a value can become an entity, and an object scenery or flags', () => {
  const { project } = open(
    { 'a.ldtk': ldtk(), 'tiles.png': TILES_PNG },
    { meanings: { tiles: { 'Collisions: 2 ladder': 'gem' } } },
  );
  expect(behaviours(project)).toEqual(['...', '...', '###']);
  expect(
    project.levels[0]!.entities.filter(({ type }) => entityTypesOf(project).get(type)!.traits[0] === 'gem'),
  ).toHaveLength(2);
  const objects = ['bush', 'crate'].map((name, index) => ({ name, gid: 1 + index, x: index * 16, y: 16 }));
  const files = { 'a.tmj': tmj([{ type: 'objectgroup', objects }]), 'tiles.png': TILES_PNG };
  const corrected = open(files, { meanings: { objects: { bush: 'scenery', crate: 'solid' } } }).project;
  expect([behaviours(corrected), corrected.levels[0]!.layers.map(({ name }) => name)]).toEqual([
    ['.#'],
    ['Objects', 'Shapes'],
  ]);
});

test('the starting file changes nothing, and keeps the corrections that were made', () => {
  const meanings: Meanings = { layers: { Ground: 'one-way' }, places: { cave: { goal: [1, 1] } } };
  const { project, guesses } = open(TILED, { meanings });
  const text = writeMeanings(meanings, guesses);
  expect(text).toContain('    "Coin": "as guessed (coin)",\n');
  expect(open(TILED, { meanings: read(`\uFEFF${text.replaceAll('\n', '\r\n')}`) }).project).toEqual(project);
});

test.each([
  ['{"tiles": {"a": "soild"}}', 'tiles, "a": "soild" is no meaning.'],
  ['{"tiles": {"a": "solid, slope 0 17"}}', 'Expected "slope LEFT RIGHT"'],
  ['{"objects": {"a": "walker, solid"}}', '"walker" cannot be combined'],
  ['{"tile": {}}', 'Unrecognized key: "tile"'],
  ['{"layers": {"Ground": "walker"}}', 'The meanings make "Ground" "walker". It can be: "scenery"'],
  ['{"places": {"cave": {"goal": [6, 0]}}}', 'outside it: it has 6 columns'],
])('%s is refused with its cause', (text, cause) => {
  expect(() => open(TILED, { meanings: read(text) })).toThrow(cause);
});

test('a correction that matches nothing is reported', () => {
  expect(open(TILED, { meanings: { objects: { Dragon: 'walker' } } }).report).toContain(
    'These corrections match nothing in the files: Dragon.',
  );
});
