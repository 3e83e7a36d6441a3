import { describe, expect, test } from 'vitest';
import { listSleepers } from '../../engine/sleepers';
import type { Legend } from '../../engine/testing/sketch';
import { awake, begin, feet, play, told } from '../../runtime/testing/play';
import { logOf, run } from '../testing/run';

const ROAD = `@${'.'.repeat(60)}w\n${'#'.repeat(62)}`;

describe('hero', () => {
  test('can be read and set', async () => {
    const script =
      'Object.assign(hero, { x: 20, y: 3, vx: 5, vy: -6, facing: "left", form: "fire", coins: 7, score: 8.5, lives: -1 }); printh(hero)';
    expect(JSON.parse((await logOf(script))[0]!)).toEqual({
      ...{ x: 20, y: 3, vx: 5, vy: -6, width: 14, height: 16, facing: 'left', grounded: true },
      ...{ form: 'fire', coins: 7, score: 8, lives: 0, visible: true, solid: true },
    });
  });

  test('stays between the sides of the level', async () => {
    expect(await logOf('hero.x = -50; printh(hero.x); hero.x = 1e9; printh(hero.x)')).toEqual(['0', '146']);
  });

  test('sent back under a forward camera, he takes it along', async () => {
    const script = 'function _update60() { if (btnp("up")) hero.x = 0 }';
    const game = await begin(ROAD, {}, { script, camera: 'forward' });
    play(game, 'right+run*200 -*30 up -*5');
    expect(game.world).toMatchObject({ hero: { x: 0 }, camera: { x: 0 }, outcome: 'running' });
  });
});

describe('entities', () => {
  test('spawn makes one that acts, with its fields and name', async () => {
    const game = await run(
      'const it = spawn("spiker", 40, 18, { speed: 60, name: "Spike" }); printh(find("Spike") === it, it.x, it.speed, find("x"))',
      '-*10',
    );
    expect(game.takeLog()).toEqual(['true 40 60 undefined']);
    expect(awake(game, 'spiker')[0]!.x).toBeCloseTo(30);
  });

  test('entities lists those awake and asleep, oldest first', async () => {
    const script = 'spawn("coin", 50, 0); printh(entities().map(({ type }) => type), entities("coin").length)';
    expect(await logOf(script, '', ROAD)).toEqual(['["walker","coin"] 1']);
  });

  test('a sleeping one wakes when it is brought near, and no snapshot sees the change', async () => {
    const game = await run('function _update60() { if (btn("up")) entities()[0].x = 100 }', '-', ROAD);
    const snapshot = game.snapshot();
    play(game, 'up -');
    expect(awake(game, 'walker')).toHaveLength(1);
    expect(listSleepers(snapshot.world.asleep)).toMatchObject([{ x: 977 }]);
  });

  test('remove takes one out, awake or asleep, and it then ignores changes', async () => {
    const script = `
      const all = [...entities(), spawn("coin", 50, 0)];
      function _update60() { for (const each of all) { each.remove(); each.x = 5; printh(each.alive, each.type) } }`;
    const game = await run(script, '-*2', ROAD);
    expect(game.takeLog().slice(2)).toEqual(['false walker', 'false coin']);
    expect(game.world).toMatchObject({ awake: [], asleep: { count: 0 } });
  });

  test('a script can keep its own data on one, and those that are gone do not fill the memory', async () => {
    const script = `
      entities()[0].mood = "calm";
      function _update60() { if (btn("up")) die(); const coin = spawn("coin", 60, 0); coin.load = new Uint8Array(30000); coin.remove(); }
      on("die", () => printh(entities()[0].mood))`;
    const game = await run(script, '-*600');
    expect(game.failure).toBeUndefined();
    play(game, 'up');
    expect(game.takeLog()).toEqual(['calm']);
  });

  test('a block that is nudged fills the nearest cell, and leaves the last', async () => {
    const game = await run(
      'const it = spawn("prize", 18, 16); function _update60() { if (it.x < 48) it.x += 1 }',
      '-*40 right*60',
    );
    expect([awake(game, 'prize')[0]!.x, game.world.hero.x]).toEqual([48, 34]);
  });

  test('a block that is set down on another and removed leaves that one solid', async () => {
    const game = await run('spawn("prize", 32, 16); spawn("cannon", 32, 16).remove()', 'right*60');
    expect(game.world.hero.x).toBe(18);
  });

  test('hiding a block opens its cell', async () => {
    const game = await run('spawn("prize", 32, 16).hidden = true', 'right*90');
    expect(game.world.hero.x).toBe(66);
  });

  test('a lift that a script moves takes its rider along', async () => {
    const script = 'function _update60() { const [lift] = entities("lift"); lift.x += 1; lift.y -= 1 }';
    const game = await run(script, '-*30', '@.......\nL.......', { L: ['lift', { path: [] }] });
    expect([game.world.hero.x, feet(game)]).toEqual([31, -14]);
  });
});

describe('events', () => {
  const legend: Legend = {
    x: ['walker', { speed: 0 }],
    g: ['grow', { speed: 0 }],
    R: ['region', { width: 1, height: 1 }],
  };

  test.each([
    ['bump', '?\n.\n@\n#', 'jump*20', { x: 0, y: 0, entity: 'prize' }],
    ['stomp', '@\n.\nx\n#', '-*20', { entity: 'walker' }],
    ['collect', '@o\n##', 'right*20', { x: 1, y: 0, item: 'coin' }],
    ['collect', '@g\n##', 'right*20', { item: 'grow', entity: 'grow' }],
    ['touch', '@R\n##', 'right*40', { entity: 'region' }],
    ['enter', '@R.\n###', 'right*60', { entity: 'region' }],
    ['leave', '@R.\n###', 'right*60', { entity: 'region' }],
    ['hurt', '@g^\n###', 'right*60', { cause: 'hazard' }],
    ['die', '@x\n##', 'right*60', { cause: 'enemy', entity: 'walker' }],
    ['win', '@G\n##', 'right*60', { entity: 'goal' }],
  ])('%s is heard once', async (name, picture, inputs, event) => {
    const log = await logOf(
      `on("${name}", (event) => printh({ ...event, entity: event.entity?.type }))`,
      inputs,
      picture,
      legend,
    );
    expect(log.map((line): unknown => JSON.parse(line))).toEqual([event]);
  });

  test.each([
    ['win', 'won', 'win'],
    ['die', 'died', 'die:script'],
  ])('%s() ends the level once, and is heard in the same tick', async (name, outcome, event) => {
    const game = await run(`on("${name}", () => printh(time() * 60)); function _update60() { ${name}(); die() }`);
    expect(told(play(game, '-*3'))).toEqual([event]);
    expect([game.outcome, game.takeLog()]).toEqual([outcome, ['1']]);
  });
});
