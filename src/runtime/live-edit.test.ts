import { describe, expect, test } from 'vitest';
import { listSleepers } from '../engine/sleepers';
import { sketchProject } from '../engine/testing/sketch';
import { SOLID, behavioursAt, tileAt } from '../engine/tiles';
import { addEntities, removeEntities, updateEntities } from '../model/edits/entities';
import { editCells, updateLevel } from '../model/edits/levels';
import { moveItem } from '../model/edits/lists';
import { resizeLevel, spliceLevel } from '../model/edits/structure';
import type { Level } from '../model/project';
import { starterTile } from '../starter/starter-art';
import { Game } from './game';
import { awake, begin, feet, play, playUntil, told } from './testing/play';

const edit = (game: Game, change: (level: Level) => Level) => game.edit(updateLevel(game.project, 'sketch', change));
const paint = (game: Game, x: number, y: number, name: string) =>
  edit(game, (level) => editCells(level, 1, (cells) => cells.set(x, y, name ? starterTile(name) : 0)));
const setScript = (game: Game, script: string) => edit(game, (level) => ({ ...level, script }));
const setSpriteFlags = (game: Game, name: string, flags: number) =>
  game.edit({
    ...game.project,
    sprites: game.project.sprites.map((sprite) => (sprite.name === name ? { ...sprite, flags } : sprite)),
  });

describe('tiles and flags', () => {
  test('a tile painted under a falling hero catches him, and he is not moved', async () => {
    const game = await begin('@\n.\n.\n.');
    play(game, '-*8');
    const hero = { ...game.world.hero };
    await paint(game, 0, 3, 'block');
    expect(game.world.hero).toEqual(hero);
    play(game, '-*30');
    expect([feet(game), game.outcome]).toEqual([48, 'running']);
  });

  test('he walks out of a tile that is painted onto him', async () => {
    const game = await begin('@..\n###');
    await paint(game, 0, 0, 'block');
    play(game, 'right*60');
    expect(game.world.hero).toMatchObject({ x: 34, y: 0 });
  });

  test('clearing solid on a sprite makes him fall through it', async () => {
    const game = await begin('@\n#');
    await setSpriteFlags(game, 'block', 0);
    expect(told(play(game, '-*30'))).toEqual(['die:pit']);
  });

  test('what play did stays, except in the cells that the edit touches', async () => {
    const game = await begin('@oo..\n#####');
    play(game, 'right*70');
    await paint(game, 1, 0, 'ladder');
    expect([1, 2].map((x) => tileAt(game.scene, 1, x, 0))).toEqual([starterTile('ladder'), 0]);
  });

  test.each([
    [{ left: 16 }, 16, 0],
    [{ top: 15 }, 0, 15],
    [{ right: 16, bottom: 2 }, 0, 0],
    [{ left: 3, right: 5, top: 1, bottom: 2 }, 3, 1],
  ])('it and the hero move with the ground when the level grows by %j', async (margins, x, y) => {
    const game = await begin('@oo..\n#####');
    playUntil(game, 'right', 'collect');
    const hero = { ...game.world.hero };
    await edit(game, (level) =>
      resizeLevel(game.project, level, { left: 0, right: 0, top: 0, bottom: 0, ...margins }, []),
    );
    expect([game.world.hero.x, game.world.hero.y]).toEqual([hero.x + x * 16, hero.y + y * 16]);
    expect([1, 2].map((column) => tileAt(game.scene, 1, column + x, y))).toEqual([0, starterTile('coin')]);
  });

  test('he moves with it when columns are inserted between him and the start', async () => {
    const game = await begin('@....o.o...\n###########');
    playUntil(game, 'right', 'collect');
    const { x } = game.world.hero;
    await edit(game, (level) => spliceLevel(game.project, level, { axis: 'x', at: 2, count: 16 }, []));
    expect(game.world.hero.x).toBe(x + 256);
  });

  test('it stays with its layer when layers are reordered', async () => {
    const game = await begin('@oo..\n#####');
    playUntil(game, 'right', 'collect');
    await edit(game, (level) => ({ ...level, layers: moveItem(level.layers, 1, 2) }));
    expect([1, 2].map((x) => tileAt(game.scene, 2, x, 0))).toEqual([0, starterTile('coin')]);
  });

  test('flags that a script set stay, except on the sprite that is edited', async () => {
    const script = 'fset("ice", 2); fset("ladder", 2); function _update60() { printh(fget("ice"), fget("ladder")) }';
    const game = await begin('@\n#', {}, { script });
    await setSpriteFlags(game, 'ice', 4);
    play(game, '-');
    expect(game.takeLog()).toEqual(['4 2']);
  });

  test('new physics apply in the next tick', async () => {
    const game = await begin('@\n#');
    await edit(game, (level) => ({ ...level, physics: { gravity: 600 } }));
    play(game, '-');
    expect(game.world.hero.vy).toBe(10);
  });
});

describe('entities', () => {
  const prize = { id: 'new', type: 'prize', x: 32, y: 0, name: '', fields: {} };

  test('an edited one starts again, and the others go on', async () => {
    const game = await begin('@#...w...k\n##########');
    play(game, '-*30');
    const shellback = { ...awake(game, 'shellback')[0]! };
    await edit(game, (level) => updateEntities(level, new Set(['w:5,0']), (walker) => ({ ...walker, x: 48 })));
    expect(awake(game, 'walker')).toMatchObject([{ x: 49, age: 0 }]);
    expect(awake(game, 'shellback')).toEqual([shellback]);
  });

  test('a copy of the same project changes nothing', async () => {
    const game = await begin('@ow...k\n#######', { w: ['coin'] });
    play(game, 'right*40');
    const hash = game.hash();
    await game.edit(structuredClone(game.project));
    expect(game.hash()).toBe(hash);
  });

  test('a block is solid as soon as it is placed, until it is removed', async () => {
    const game = await begin('@...\n####');
    await edit(game, (level) => addEntities(level, [prize]));
    play(game, 'right*60');
    expect(game.world.hero.x).toBe(18);
    await edit(game, (level) => removeEntities(level, new Set(['new'])));
    play(game, 'right*60');
    expect(game.world.hero.x).toBe(50);
  });

  test.each([false, true])('dragging a block (hidden: %s) over another leaves that one solid', async (hidden) => {
    const game = await begin('@.?.\n####');
    await edit(game, (level) => addEntities(level, [{ ...prize, fields: { hidden } }]));
    play(game, 'right*60');
    await edit(game, (level) => removeEntities(level, new Set(['new'])));
    play(game, 'right*60');
    expect(game.world.hero.x).toBe(18);
  });

  test('removing the level in play starts another', async () => {
    const game = await begin('@...\n####');
    play(game, 'right*30');
    await game.edit({ ...game.project, levels: [{ ...game.project.levels[0]!, id: 'other' }] });
    expect([game.scene.compiled.level.id, game.ticks]).toEqual(['other', 0]);
  });
});

describe('scripts', () => {
  const making = (type: string) => `
    function _init() { spawn("${type}", 100, 0); printh("init ${type}") }
    on("collect", () => printh("heard by ${type}"))`;

  test('an edit removes what the script made, and runs _init again, where the hero is', async () => {
    const game = await begin('@...o...\n########', {}, { script: making('spring') });
    play(game, 'right*20');
    const { x } = game.world.hero;
    await setScript(game, making('sign'));
    expect(game.world).toMatchObject({ hero: { x }, awake: [{ type: 'sign' }] });
    play(game, 'right*40');
    expect(game.takeLog()).toEqual(['init spring', 'init sign', 'heard by sign']);
  });

  test('any other edit leaves the script running', async () => {
    const game = await begin('@.\n##', {}, { script: 'let n = 0; function _update60() { printh(++n) }' });
    play(game, '-');
    await paint(game, 1, 0, 'block');
    play(game, '-');
    expect(game.takeLog()).toEqual(['1', '2']);
  });

  test('mending a script clears its failure', async () => {
    const game = await begin('@\n#', {}, { script: 'oops()' });
    expect(game.failure).toBeDefined();
    await setScript(game, '');
    expect(game.failure).toBeUndefined();
  });

  test('edits made while the VM first loads keep their order', async () => {
    const game = await begin('@\n#');
    const { project } = game;
    const scripted = updateLevel(project, 'sketch', (level) => ({
      ...level,
      script: 'function _draw() { printh(1) }',
    }));
    await Promise.all([
      game.edit(scripted),
      game.edit(project),
      game.edit(scripted),
      game.edit({ ...scripted, title: 'Last' }),
    ]);
    play(game, '-');
    expect([game.project.title, game.takeLog()]).toEqual(['Last', ['1']]);
  });
});

test('playing never changes the document', async () => {
  const script = 'mset(5, 0, "ice"); fset("block", 6, true); for (const each of entities("prize")) each.count = 3;';
  const game = await begin('..B...\n...?..\n......\n@og...\n######', { g: ['grow', { speed: 0 }] }, { script });
  const before = structuredClone(game.project);
  expect(told(play(game, 'right*30 -*10 jump*20 -*20 right*18 -*10 jump*20'))).toEqual(
    expect.arrayContaining(['collect:coin', 'collect:grow', 'bump']),
  );
  expect(game.project).toEqual(before);
});

test('what a script has made stays on its ground when the level grows, awake or asleep', async () => {
  const script = 'spawn("prize", 32, 0); spawn("spring", 900, 0)';
  const project = sketchProject(`@${'.'.repeat(59)}\n${'#'.repeat(60)}`, {}, { script });
  const game = await Game.create(project);
  play(game, 'right*60');
  const margins = { left: 16, right: 0, top: 2, bottom: 0 };
  await game.edit(updateLevel(project, 'sketch', (level) => resizeLevel(project, level, margins, [])));
  expect([game.world.awake, listSleepers(game.world.asleep)]).toMatchObject([
    [{ x: 288, y: 32 }],
    [{ x: 1156, y: 32 }],
  ]);
  expect([behavioursAt(game.scene, 2, 0), behavioursAt(game.scene, 18, 2)]).toEqual([0, SOLID]);
});
