import { describe, expect, test } from 'vitest';
import { entityTypesOf } from '../../model/entity-types';
import { layersBehindEntities } from '../../model/lookup';
import type { Project } from '../../model/project';
import { drawLevel } from '../../render/level-picture';
import { Game } from '../../runtime/game';
import { play } from '../../runtime/testing/play';
import { openCase } from '../testing/cases';

const projectOf = async (folder: string) => (await openCase(folder)).project;

async function walkRight(folder: string) {
  const game = await Game.create(await projectOf(folder));
  let farthest = 0;
  for (let tick = 0; tick < 200 && game.outcome === 'running'; tick++) {
    play(game, 'right');
    farthest = game.world.hero.x;
  }
  return { outcome: game.outcome, x: farthest };
}

/** From the left, each with its x and the first trait of its type. */
function entitiesOf(project: Project) {
  const entities = project.levels[0]!.entities.toSorted((a, b) => a.x - b.x);
  return entities.map(({ type, x }) => `${entityTypesOf(project).get(type)!.traits[0]} ${x}`);
}

describe('what is drawn', () => {
  test('the hero is in front of a backdrop that the source has behind him', async () => {
    const project = await projectOf('hero-behind-backdrop');
    const level = project.levels[0]!;
    expect(level.layers.slice(0, layersBehindEntities(level)).map(({ name }) => name)).toContain('Bg');
    const area = { x: 16, y: 64, width: 16, height: 16 };
    expect(drawLevel(project, level, { area })).not.toEqual(drawLevel(project, { ...level, entities: [] }, { area }));
  });

  test('tiles that only mark collisions are hidden, and still hold', async () => {
    const { layers } = (await projectOf('collision-markers-drawn')).levels[0]!;
    expect(layers.map(({ name, visible }) => [name, visible])).toEqual([
      ['Art', true],
      ['collision', false],
    ]);
    expect((await walkRight('collision-markers-drawn')).outcome).toBe('won');
  });
});

test.each(['exit-not-recognised', 'exit-lone-door', 'unisolid-bridge', 'decor-intgrid-solid', 'slope-is-a-wall'])(
  '%s is won by walking right',
  async (folder) => {
    expect((await walkRight(folder)).outcome).toBe('won');
  },
);

test.each([
  ['item-spawner-becomes-start', ['start 0', 'key 112', 'goal 176']],
  ['launchpad-not-spring', ['start 16', 'spring 96', 'goal 160']],
  ['marker-tiles-become-walls', ['start 16', 'checkpoint 64', 'spring 112', 'walks 144', 'goal 160']],
])('%s has the entities that it means', async (folder, expected) => {
  expect(entitiesOf(await projectOf(folder))).toEqual(expected);
});

test('objects that are hazards hurt, and show', async () => {
  expect(await walkRight('spike-object-harmless')).toMatchObject({
    outcome: 'died',
    x: expect.closeTo(52, -1) as number,
  });
  const project = await projectOf('spike-object-harmless');
  expect(project.entityTypes.map(({ sprites }) => sprites.idle)).toEqual(['tiles-3', 'spikes']);
});

describe('a cart’s code', () => {
  test('says which flag is solid', async () => {
    const { guesses } = await openCase('pico8-flag0-means-drawn');
    const flags = guesses.filter(({ label }) => label.startsWith('Flag')).map(({ choice }) => choice);
    expect(flags).toEqual(['scenery', 'solid']);
    expect((await walkRight('pico8-flag0-means-drawn')).x).toBeGreaterThan(112);
  });

  test('says which tiles are the start and the spikes', async () => {
    expect(entitiesOf(await projectOf('pico8-meaning-in-code'))).toContain('start 64');
    expect(await walkRight('pico8-meaning-in-code')).toMatchObject({
      outcome: 'died',
      x: expect.closeTo(116, -1) as number,
    });
  });
});
