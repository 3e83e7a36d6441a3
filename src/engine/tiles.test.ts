import { describe, expect, test } from 'vitest';
import { FLIP_X } from '../model/cell';
import { BEHAVIOURS, DEFAULT_FLAGS } from '../model/flags';
import { Game } from '../runtime/game';
import { awake, begin, feet, play, playUntil, told } from '../runtime/testing/play';
import { starterTile } from '../starter/starter-art';
import { sketchProject } from './testing/sketch';
import { COIN, HIDDEN_BLOCK, SOLID, behaviourBit, behavioursAt, setFlags, setTile, tileAt } from './tiles';

describe('flags', () => {
  test('a tile does what its bits are bound to, whatever it looks like', async () => {
    const project = sketchProject('@o..\n####');
    const flags = DEFAULT_FLAGS.with(5, { name: 'poison', behaviour: 'hazard' });
    expect(told(play(await Game.create({ ...project, flags }), 'right*30'))).toEqual(['die:hazard']);
  });

  test('a layer that does not collide does nothing', async () => {
    const project = sketchProject('@\n#');
    const level = project.levels[0]!;
    const layers = level.layers.map((layer) => ({ ...layer, collides: false }));
    const game = await Game.create({ ...project, levels: [{ ...level, layers }] });
    expect(told(play(game, '-*30'))).toEqual(['die:pit']);
  });

  test('a coin tile is collected once', async () => {
    const game = await begin('@o..\n####');
    expect(told(play(game, 'right*50 left*90'))).toEqual(['collect:coin']);
    expect(game.world).toMatchObject({ coins: 1, score: 200 });
    expect(tileAt(game.scene, 1, 1, 0)).toBe(0);
  });

  test('a hazard spares a graze, and hurts beyond it', async () => {
    const game = await begin('@^\n##');
    game.world.hero.x = 16 - 14 + 3;
    expect(told(play(game, '-*5'))).toEqual([]);
    expect(told(play(game, 'right*3'))).toEqual(['die:hazard']);
  });

  test('a solid hazard hurts whoever stands on it', async () => {
    const game = await begin('@..\n#I#');
    setFlags(game.scene, starterTile('ice'), 1 + 4);
    expect(told(play(game, 'right*30'))).toEqual(['die:hazard']);
    expect(feet(game)).toBe(16);
  });

  test('on ice he slides several times as far', async () => {
    const slide = async (ground: string) => {
      const game = await begin(`@${'.'.repeat(40)}\n${ground.repeat(41)}`);
      game.world.hero.vx = 100;
      play(game, '-*200');
      return game.world.hero.x - 1;
    };
    expect((await slide('I')) / (await slide('#'))).toBeGreaterThan(4);
  });
});

describe('the collision query', () => {
  test.each(BEHAVIOURS)('tells %s from every other behaviour, and from a hidden block', async (behaviour) => {
    const project = sketchProject('@#');
    const game = await Game.create({ ...project, flags: DEFAULT_FLAGS.with(0, { name: '', behaviour }) });
    const found = behavioursAt(game.scene, 1, 0);
    expect(BEHAVIOURS.filter((each) => found & behaviourBit(each))).toEqual([behaviour]);
    expect(found & HIDDEN_BLOCK).toBe(0);
  });

  test("gives each colliding layer's tile with its flips, as play has left it", async () => {
    const project = sketchProject('@#');
    const level = project.levels[0]!;
    const layers = level.layers.map((layer) => ({ ...layer, collides: true }));
    const { scene } = await Game.create({ ...project, levels: [{ ...level, layers }] });
    setTile(scene, 0, 1, 0, starterTile('coin') | FLIP_X);
    const visits: number[][] = [];
    expect(behavioursAt(scene, 1, 0, (...tile) => visits.push(tile))).toBe(SOLID | COIN);
    expect(visits).toEqual([
      [starterTile('coin') | FLIP_X, COIN, 0],
      [starterTile('block'), SOLID, 1],
    ]);
  });
});

describe('one-way tiles', () => {
  test('he jumps up through one, stands on it, and drops through with down and jump', async () => {
    const game = await begin('.\n=\n.\n@\n#');
    play(game, 'jump*60');
    expect(feet(game)).toBe(16);
    play(game, 'down*10');
    expect(feet(game)).toBe(16);
    expect(told(play(game, 'down+jump*40'))).toEqual([]);
    expect(feet(game)).toBe(64);
  });

  test('he walks through one from the side', async () => {
    const game = await begin('@=.\n###');
    play(game, 'right*60');
    expect(game.world.hero.x).toBe(34);
  });

  test('with one foot on a solid, down and jump is a jump', async () => {
    const game = await begin('@.\n=#');
    game.world.hero.x = 8;
    expect(told(play(game, 'down+jump'))).toEqual(['jump']);
  });
});

describe('bricks', () => {
  test('a small hero only bumps one', async () => {
    const game = await begin('B\n.\n.\n@\n#');
    expect(told(play(game, 'jump*30'))).toEqual(['jump', 'bump']);
    expect(tileAt(game.scene, 1, 0, 0)).toBe(starterTile('brick'));
  });

  test('a big hero breaks the one over the middle of his head', async () => {
    const game = await begin('BB\n..\n..\n@.\n##');
    Object.assign(game.world.hero, { form: 'big', x: 10 });
    expect(told(play(game, 'jump*30'))).toEqual(['jump', 'bump', 'break']);
    expect([0, 1].map((x) => tileAt(game.scene, 1, x, 0))).toEqual([starterTile('brick'), 0]);
  });

  test('a bump knocks out what stands on the brick, but not on a plain block', async () => {
    for (const [tile, left] of [
      ['B', 0],
      ['#', 1],
    ] as const) {
      const game = await begin(`y\n${tile}\n.\n@\n#`, { y: ['spiker', { speed: 0 }] });
      play(game, 'jump*30');
      expect(awake(game, 'spiker')).toHaveLength(left);
    }
  });

  test('a bump collects a coin that lies on the brick', async () => {
    expect(told(play(await begin('o\nB\n.\n@\n#'), 'jump*30'))).toEqual(['jump', 'bump', 'collect:coin']);
  });

  test('a bump makes a pickup hop', async () => {
    const game = await begin('g\nB\n.\n@\n#', { g: ['grow', { speed: 0 }] });
    playUntil(game, 'jump', 'bump');
    play(game, '-*8');
    expect(awake(game, 'grow')[0]!.y).toBeLessThan(-16);
  });
});

describe('ladders', () => {
  const SHAFT = `
    ...
    #H#
    #H#
    .H.
    @H.
    ###`;

  test('he climbs a shaft one cell wide, stands on its top, and climbs down again', async () => {
    const game = await begin(SHAFT);
    playUntil(game, 'right', () => game.world.hero.x > 10);
    play(game, 'up*90');
    expect(game.world.hero).toMatchObject({ x: 17, y: 0, grounded: true, climbing: false });
    play(game, 'down*90');
    expect(game.world.hero).toMatchObject({ y: 64, grounded: true, climbing: false });
  });

  test('he hangs where he stops, and can jump off', async () => {
    const game = await begin(SHAFT);
    game.world.hero.x = 17;
    play(game, 'up*12 -*60');
    expect(feet(game)).toBeCloseTo(80 - 14);
    expect(told(play(game, 'jump*2'))).toEqual(['jump']);
    expect(game.world.hero.climbing).toBe(false);
  });

  test('without up or down he walks past', async () => {
    const game = await begin(SHAFT);
    play(game, 'right*60');
    expect(game.world.hero).toMatchObject({ x: 34, y: 64 });
  });
});
