import { describe, expect, test } from 'vitest';
import { FLIP_X } from '../model/cell';
import { editCells } from '../model/edits/levels';
import { CELL } from '../model/geometry';
import type { Level } from '../model/project';
import { Game } from '../runtime/game';
import { awake, feet, play, playUntil, told, watch } from '../runtime/testing/play';
import { spawnStanding } from './entities';
import { wallHolds } from './materials';
import { GROUND_TILES, groundProject, groundSample, type GroundTiles } from './testing/ground';
import type { Legend } from './testing/sketch';
import { tileAt } from './tiles';
import { bottomOf } from './world';

function begin(picture: string, tiles: GroundTiles = {}, legend: Legend = {}, settings: Partial<Level> = {}) {
  return Game.create(groundProject(picture, tiles, legend, settings));
}

async function pathOn(floor: string, inputs: string) {
  const game = await begin(`@\n${floor.repeat(60)}`);
  return watch(game, inputs, () => game.world.hero.x);
}

describe('grip', () => {
  test('ice as a material plays just as the ice flag does', async () => {
    const inputs = 'right+run*100 -*40 left*60 jump*10 right*60';
    expect(await pathOn('i', inputs)).toEqual(await pathOn('I', inputs));
    expect(await pathOn('i', inputs)).not.toEqual(await pathOn('#', inputs));
  });

  test('mud halves his top speed and stops him short', async () => {
    const mud = await pathOn('m', 'right+run*200 -*60');
    const plain = await pathOn('#', 'right+run*200 -*60');
    expect((mud[199]! - mud[198]!) / (plain[199]! - plain[198]!)).toBeCloseTo(0.5, 1);
    expect(mud.at(-1)! - mud[199]!).toBeLessThan((plain.at(-1)! - plain[199]!) / 4);
  });

  test('he slides down an icy slope, and can still walk up it', async () => {
    const game = await begin('...@.\n.../#\n../##\n#####', { '/': { ...GROUND_TILES['/'], material: 'ice' } });
    game.world.hero.x -= 4;
    play(game, '-*120');
    expect(feet(game)).toBe(3 * CELL);
    play(game, 'right*150');
    expect(feet(game)).toBe(CELL);
  });
});

describe('push', () => {
  test.each([
    ['a conveyor to the right', '...@....\n}}}}}}}}', 60],
    ['a conveyor to the left', '.....@..\n{{{{{{{{', -60],
    ['a flipped conveyor', '.....@..\nffffffff', -60],
  ])('%s carries him at its speed, but not in the air', async (_, picture, speed) => {
    const game = await begin(picture, { f: { material: 'conveyor-right', flips: FLIP_X } });
    const { hero } = game.world;
    const start = hero.x;
    play(game, '-*30');
    expect([hero.x - start, hero.vx]).toEqual([expect.closeTo(speed / 2), 0]);
    expect(new Set(watch(game, 'jump*20', () => hero.x)).size).toBe(1);
  });

  test('two conveyors that meet bring him to rest', async () => {
    const game = await begin('@.....\n}}}{{{');
    play(game, '-*300');
    expect(game.world.hero.x).toBeCloseTo(3 * CELL - 7);
  });

  test.each([
    ['a conveyor', '@.w.#\n}}}}#'],
    ['wind', '>>>>#\n>>>>#\n#####'],
    ['a current', '))))#\n))))#\n#####'],
  ])('%s carries the hero and things to a wall, and never into it', async (_, picture) => {
    const game = await begin(picture.replace('w', '.'));
    const thing = spawnStanding(game.scene, 'life', 40, CELL, { speed: 0 });
    thing.ignoresHeroUntil = Infinity;
    play(game, '-*200');
    expect([game.world.hero.x + game.world.hero.width, thing.x + thing.width]).toEqual([4 * CELL, 4 * CELL]);
  });

  test('wind that is turned to blow up lifts him at its speed, as far as the ceiling', async () => {
    const game = await begin(`###\n${'.u.\n'.repeat(8)}@u.\n###`);
    play(game, 'right*14 -*30');
    expect(game.world.hero.vy).toBe(-80);
    play(game, '-*200');
    expect(game.world.hero.y).toBe(CELL);
  });
});

describe('bounce', () => {
  test('a trampoline throws the hero and things equally high each time', async () => {
    const game = await begin(`${'.....\n'.repeat(9)}@...w\nTTTTT`, {}, { w: ['walker', { speed: 0 }] });
    const walker = awake(game, 'walker')[0]!;
    for (let bounce = 0; bounce < 3; bounce++) {
      playUntil(game, '-', 'spring');
      const heights = watch(game, '-*40', () => [feet(game), bottomOf(walker)] as const);
      expect(10 * CELL - Math.min(...heights.map(([hero]) => hero))).toBeCloseTo(109, 0);
      expect(10 * CELL - Math.min(...heights.map(([, other]) => other))).toBeGreaterThan(95);
    }
  });
});

describe('a liquid', () => {
  const POOL = `.........\n.........\n.@.......\n${'#~~~~~~##\n'.repeat(8)}#########`;
  const SURFACE = 3 * CELL;

  test('he splashes in, sinks slowly, and swims more slowly than he walks', async () => {
    const game = await begin(POOL.replace('.@', '..').replace('..', '.@'));
    expect(told(play(game, '-*70'))).toEqual(['splash']);
    expect(game.world.effects).toContainEqual(expect.objectContaining({ kind: 'splash', y: SURFACE }));
    expect(game.world.hero).toMatchObject({ swimming: true, vy: expect.closeTo(35, 0) as number });
    play(game, 'right*60');
    expect(game.world.hero.vx).toBeCloseTo(0.6 * 78.4, -1);
  });

  test('down dives, a press of jump is a stroke, and holding up or jump rises to rest at the surface', async () => {
    for (const held of ['up', 'jump']) {
      const game = await begin(POOL);
      play(game, 'down*120');
      expect([feet(game), game.world.hero.grounded]).toEqual([11 * CELL, true]);
      expect(told(play(game, 'jump -*12'))).toEqual(['swim']);
      expect(feet(game)).toBeLessThan(10.2 * CELL);
      expect(told(play(game, `${held}*200`))).not.toContain('splash');
      expect(game.world.hero).toMatchObject({ swimming: true, vy: expect.closeTo(0) as number });
      expect(game.world.hero.y).toBeLessThan(SURFACE);
    }
  });

  test('at the surface he jumps out, on to the bank', async () => {
    const game = await begin(POOL);
    play(game, '-*40 right+up*140');
    expect(told(play(game, 'right+jump*20'))).toEqual(['jump', 'splash']);
    playUntil(game, 'right', () => game.world.hero.grounded);
    expect([feet(game), game.world.hero.swimming]).toEqual([SURFACE, false]);
  });

  test('under the roof of a tunnel there is no jumping out', async () => {
    const game = await begin('####\n~~~~\n~~~~\n####');
    Object.assign(game.world.hero, { x: 20, y: CELL });
    // Held against the roof, he bumps it only once.
    expect(told(play(game, 'up*30 jump'))).toEqual(['bump', 'swim']);
  });

  test('slopes and ladders in it are no pockets of air, but the far side of its bank is dry', async () => {
    const game = await begin('@.........\n#~~~~~~~N.\n#~~~H~/###\n##########');
    play(game, 'right*30 down*40');
    expect(watch(game, 'right*100', () => game.world.hero.swimming)).not.toContain(false);
    Object.assign(game.world.hero, { x: 8 * CELL + 7, y: 7, vx: 0 });
    expect(watch(game, 'right*30', () => game.world.hero.swimming)).not.toContain(true);
  });

  test('things float up to its surface, while an enemy outside falls as ever', async () => {
    const game = await begin(POOL.replace('.@.......', '@........'));
    const dry = await begin(POOL.replace('.@.......', '@........').replaceAll('~', '.'));
    const thing = spawnStanding(game.scene, 'life', 60, 10 * CELL, { speed: 0 });
    const falls = [game, dry].map((each) => {
      const walker = spawnStanding(each.scene, 'walker', 7.5 * CELL, 0, { speed: 0 });
      return watch(each, '-*300', () => walker.y);
    });
    expect(falls[0]).toEqual(falls[1]);
    expect(thing.y + thing.height / 2 - SURFACE).toBeGreaterThanOrEqual(-1);
    expect(thing.y + thing.height / 2 - SURFACE).toBeLessThan(5);
  });

  test('it puts out a fireball', async () => {
    const game = await begin(POOL);
    const fireball = spawnStanding(game.scene, 'fireball', 60, 5 * CELL);
    play(game, '-');
    expect(fireball.gone).toBe(true);
  });
});

describe('a crumbling block', () => {
  const LEDGE = '.@.\n.C.\n...\n###';
  const isThere = (game: Game) => tileAt(game.scene, 1, 1, 1) !== 0;

  test('goes half a second after he steps on it, even if he leaves, and returns three seconds later', async () => {
    const game = await begin(LEDGE);
    play(game, 'jump');
    expect(playUntil(game, 'jump', 'crumble')).toBe(30);
    expect(isThere(game)).toBe(false);
    expect(playUntil(game, '-', () => isThere(game))).toBe(180);
    expect([feet(game), game.world.crumbling]).toEqual([3 * CELL, []]);
  });

  test('holds an enemy for ever, and with no return time stays away', async () => {
    const game = await begin(
      'w@.\nCC.\n...\n###',
      { C: { material: { crumbleTime: 0.1 } } },
      { w: ['walker', { speed: 0 }] },
    );
    play(game, '-*600');
    expect([tileAt(game.scene, 1, 0, 1) !== 0, isThere(game)]).toEqual([true, false]);
  });

  test('never returns into the hero or a thing', async () => {
    const game = await begin('.@.\n#C#\n###');
    play(game, '-*400');
    expect([isThere(game), feet(game)]).toEqual([false, 2 * CELL]);
    const thing = spawnStanding(game.scene, 'life', 24, 2 * CELL, { speed: 0 });
    thing.ignoresHeroUntil = Infinity;
    play(game, 'jump*10 right*60');
    expect([isThere(game), feet(game)]).toEqual([false, CELL]);
    thing.y = -100;
    play(game, '-');
    expect(isThere(game)).toBe(true);
  });

  test('rewinds', async () => {
    const game = await begin(LEDGE);
    play(game, '-*10');
    const before = game.snapshot();
    const hashes = watch(game, '-*250', () => game.hash());
    game.restore(before);
    expect(watch(game, '-*250', () => game.hash())).toEqual(hashes);
  });

  test('that is erased while it is away stays erased, and another edit lets it return', async () => {
    for (const [x, returns] of [
      [1, false],
      [2, true],
    ] as const) {
      const project = groundProject(LEDGE.replace('.C.', '.C#'));
      const game = await Game.create(project);
      play(game, '-*60');
      await game.edit({ ...project, levels: [editCells(project.levels[0]!, 1, (cells) => cells.set(x, 1, 0))] });
      play(game, '-*200');
      expect(isThere(game)).toBe(returns);
    }
  });
});

describe('walls', () => {
  test.each([
    ['#', true],
    ['N', true],
    ['i', false],
    ['/', false],
    ['q', false],
    ['=', false],
  ])('whether "%s" holds: %s', async (tile, holds) => {
    const { scene, world } = await begin(`@${tile}\n##`);
    expect(wallHolds(scene, world.hero, 1, 5)).toBe(holds);
  });

  test('with the wall jump, he slides down stone but not ice', async () => {
    const speeds = ['#', 'i'].map(async (wall) => {
      const game = await begin(`@${wall}\n${`.${wall}\n`.repeat(12)}##`, {}, {}, { abilities: ['wallJump'] });
      play(game, 'right*20');
      return game.world.hero.vy;
    });
    const [stone, ice] = await Promise.all(speeds);
    expect(stone).toBeLessThan(ice! / 3);
  });
});

test('a script reads the shape and material of a cell, as it has left them', async () => {
  const script = `function _init() {
    printh(mshape(1, 1).slope, mshape(2, 1).box, mshape(3, 1).hurtsFrom, mshape(0, 0), mmaterial(0, 1), mmaterial(4, 1).name);
    mset(0, 1, mget(4, 1));
    printh(mmaterial(0, 1).pushX);
  }`;
  const game = await begin('@....\n#N_A}', {}, {}, { script });
  play(game, '-*10');
  expect(
    game
      .takeLog()
      .join()
      .replace(/[[\] ]+/g, ' '),
  ).toMatch(/16, ?0 0, ?8, ?16, ?8 top null null conveyor-right.*60/);
  expect(game.world.hero.x).toBeGreaterThan(8);
});

test('the replay by which browsers compare their hashes meets the materials', async () => {
  const project = groundSample();
  const game = await Game.create(project);
  const events = told(play(game, project.levels[0]!.replays[0]!.inputs));
  expect(events).toEqual(expect.arrayContaining(['splash', 'crumble', 'spring']));
  expect(game.outcome).toBe('running');
});
