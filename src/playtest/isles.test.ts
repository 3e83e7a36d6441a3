import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { spriteOf } from '../model/cell';
import { hasTrait } from '../model/entity-types';
import { readProject } from '../model/file/read';
import { writeProject } from '../model/file/write';
import { forEachTile } from '../model/grid';
import { eachTick, parseInputs } from '../model/inputs';
import { chooseLevel, findSprite } from '../model/lookup';
import { findMaterial } from '../model/materials';
import { isInOrder, worldOf } from '../model/world';
import { Game } from '../runtime/game';
import { play } from '../runtime/testing/play';
import { testGameReplay } from './game-replays';
import { finish } from './work';

// The replays of single levels are played in sample-game.test.ts, with those of every other sample.

const text = readFileSync(new URL('../../levels/isles.json', import.meta.url), 'utf8');
const project = readProject(text);
const { stops } = worldOf(project);

function collidingSprites() {
  const ids = new Set<number>();
  for (const { collides, cells } of stops.flatMap(({ layers }) => layers)) {
    if (collides) forEachTile(cells, (cell) => ids.add(spriteOf(cell)));
  }
  return [...ids].map((id) => findSprite(project, id)!);
}

describe('Isles', () => {
  it('saves as the bytes that it was loaded from', () => {
    expect(writeProject(project) === text).toBe(true);
  });

  it('has no script', () => {
    expect([project, ...project.levels].map(({ script }) => script).join('')).toBe('');
  });

  it('has at least six levels on a map, and three gems in each', () => {
    expect(project.mapScreen).toBe(true);
    expect(stops.filter((level) => isInOrder(project, level)).length).toBeGreaterThanOrEqual(6);
    const gems = stops.map(({ entities }) => entities.filter((entity) => hasTrait(project, entity, 'gem')).length);
    expect(gems).toEqual(stops.map(() => 3));
  });

  it('has hills, water and conveyors', () => {
    const sprites = collidingSprites();
    const materials = sprites.flatMap(({ material }) => findMaterial(project, material) ?? []);
    expect({
      hills: sprites.some(({ shape }) => shape && 'slope' in shape),
      water: materials.some(({ liquid }) => liquid),
      conveyors: materials.some(({ liquid, pushX }) => !liquid && pushX !== 0),
    }).toEqual({ hills: true, water: true, conveyors: true });
  });

  it('has a secret exit that can be reached, to a level that nothing else leads to', async () => {
    const reef = chooseLevel(project, 'Coral Reef');
    const grotto = chooseLevel(project, 'Pearl Grotto');
    const exit = reef.entities.find(({ fields }) => fields.leadsTo)!;
    expect([exit.fields.leadsTo, isInOrder(project, grotto)]).toEqual([{ level: grotto.id }, false]);
    const game = await Game.create(project, { level: reef.id });
    play(game, reef.replays.find(({ name }) => name === 'To the secret exit')!.inputs);
    expect(game.outcome).toBe('won');
    expect(Math.abs(game.world.hero.x - exit.x)).toBeLessThan(32);
  });

  it('has a boss who guards himself for three seconds after he has recovered from each stomp', async () => {
    const { id, replays } = chooseLevel(project, "The King's Light");
    const game = await Game.create(project, { level: id });
    const hits: number[] = [];
    for (const buttons of eachTick(parseInputs(replays[0]!.inputs))) {
      game.step(buttons);
      if (game.events.some(({ blow, entity }) => blow && entity?.type === 'Crab King')) hits.push(game.ticks);
    }
    expect(hits).toHaveLength(3);
    expect(Math.min(hits[1]! - hits[0]!, hits[2]! - hits[1]!)).toBeGreaterThanOrEqual((1.2 + 3) * 60);
  });

  it('is won from its title to its ending, by keys, switches, a found ability and hits on the boss', async () => {
    const game = await Game.create(project, 'whole');
    const replay = project.replays![0]!;
    const events = new Set<string>();
    const noteEvents = () => game.events.forEach(({ kind }) => events.add(kind));
    const { isPassed, strayed, message } = finish(testGameReplay(game, replay), noteEvents);
    expect([replay.outcome, isPassed, strayed], message).toEqual(['won', true, undefined]);
    expect([...events]).toEqual(expect.arrayContaining(['unlock', 'switch', 'glide', 'hit']));
  });
});
