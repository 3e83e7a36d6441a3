import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ABILITY_NAMES } from '../model/abilities';
import { spriteOf } from '../model/cell';
import { CELL, type Box, type Point } from '../model/geometry';
import { findSprite } from '../model/lookup';
import { outlineOf, placedShape } from '../model/shape';
import { Game } from '../runtime/game';
import { begin, play, told } from '../runtime/testing/play';
import { compiledTypeOf, spawnStanding } from './entities';
import { moveX, moveY } from './movement';
import { openLevel } from './open-level';
import type { Scene } from './scene';
import { takeShortStep } from './short-step';
import { compileLevel } from './compile-level';
import { listSleepers } from './sleepers';
import { groundProject } from './testing/ground';
import { randomGround } from './testing/random-ground';
import { randomPlay, runs, startOf } from './testing/random-play';
import { tileAt } from './tiles';
import { copyWorld } from './copy-world';
import type { Body } from './world';

/** The outline of what is solid in a cell, in px from its top left. */
type Solids = (x: number, y: number) => readonly Point[] | undefined;
type IsSolid = (x: number, y: number) => boolean;

const WHOLE_CELL = outlineOf(placedShape(undefined, 0));

/** Worked out from tiles and entities, without the engine's own tables. The level's sides are solid. */
function solidsOf(scene: Scene): Solids {
  const { level, project } = scene.compiled;
  const blocks = [...scene.world.awake, ...listSleepers(scene.world.asleep)].filter(
    (entity) => compiledTypeOf(scene, entity).isBlock && entity.fields.hidden !== true,
  );
  return (x, y) => {
    if (x < 0 || x >= level.width) return WHOLE_CELL;
    if (y < level.height && blocks.some((block) => block.x === x * CELL && block.y === y * CELL)) return WHOLE_CELL;
    const tile = tileAt(scene, 1, x, y);
    const sprite = findSprite(project, spriteOf(tile));
    if (!sprite || !(sprite.flags & 1)) return undefined;
    return sprite.shape ? outlineOf(placedShape(sprite.shape, tile)) : WHOLE_CELL;
  };
}

/** Two convex outlines overlap unless a line along an edge of one of them separates them. */
function doOverlap(a: readonly Point[], b: readonly Point[]) {
  return [a, b].every((outline) =>
    outline.every((from, index) => {
      const to = outline[(index + 1) % outline.length]!;
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      if (length === 0) return true;
      const across = ({ x, y }: Point) => (x * (to.y - from.y) - y * (to.x - from.x)) / length;
      const ofA = a.map(across);
      const ofB = b.map(across);
      return Math.min(Math.max(...ofA) - Math.min(...ofB), Math.max(...ofB) - Math.min(...ofA)) > 0.001;
    }),
  );
}

function isInside({ x, y, width, height }: Box, solids: Solids) {
  for (let row = Math.floor(y / CELL); row * CELL < y + height; row++) {
    for (let column = Math.floor(x / CELL); column * CELL < x + width; column++) {
      const solid = solids(column, row);
      const body = { kind: 'box', x: x - column * CELL, y: y - row * CELL, width, height } as const;
      if (solid && doOverlap(solid, outlineOf(body))) return true;
    }
  }
  return false;
}

/** Whether open cells join the two places, without a longer detour than a lift or the body's own speed allows. */
function hasWayBetween(from: Body, to: Body, isSolid: IsSolid) {
  const cellOf = ({ x, y, width, height }: Box) =>
    [Math.floor((x + width / 2) / CELL), Math.floor((y + height - 4) / CELL)] as const;
  const [x0, y0] = cellOf(from);
  const [x1, y1] = cellOf(to);
  const reach = 3 + Math.abs(from.vx) / 60 / CELL;
  const seen = new Map([[`${x0} ${y0}`, [x0, y0] as const]]);
  for (const [x, y] of seen.values()) {
    if (x === x1 && y === y1) return true;
    for (const next of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ] as const) {
      const isNear =
        next[0] >= Math.min(x0, x1) - reach &&
        next[0] <= Math.max(x0, x1) + reach &&
        next[1] >= Math.min(y0, y1) - 3 &&
        next[1] <= Math.max(y0, y1) + 3;
      if (isNear && !isSolid(...next)) seen.set(next.join(' '), next);
    }
  }
  return false;
}

function faultsOfTick(before: Scene, after: Scene): string[] {
  const was = solidsOf(before);
  const is = solidsOf(after);
  const { hero, camera, awake } = after.world;
  const faults = [hero, camera, ...awake]
    .filter((body) => Object.values(body).some((value) => typeof value === 'number' && !Number.isFinite(value)))
    .map((body) => `not a number in ${JSON.stringify(body)}`);
  const check = (name: string, from: Body | undefined, to: Body) => {
    if (isInside(to, is)) faults.push(`${name} is inside a solid`);
    else if (from && !hasWayBetween(from, to, (x, y) => was(x, y) === WHOLE_CELL && is(x, y) === WHOLE_CELL))
      faults.push(`${name} passed through a solid`);
  };
  check('the hero', before.world.hero.transit ? undefined : before.world.hero, hero);
  if (before.compiled !== after.compiled) return faults;
  for (const entity of awake) {
    const from = [...before.world.awake, ...listSleepers(before.world.asleep)].find(({ id }) => id === entity.id);
    const collides = compiledTypeOf(after, entity).type.traits.some((trait) => trait === 'falls' || trait === 'burns');
    // One that the designer placed in a wall is free to walk out.
    if (collides && !(from && isInside(from, was))) check(entity.type, from, entity);
  }
  return faults;
}

test('at any speed, no body ends inside a solid or passes through one, and no number is lost', async () => {
  const happened = new Set<string>();
  const property = fc.asyncProperty(randomPlay, async (given) => {
    const game = await Game.create(given.project, startOf(given));
    given.inputs.forEach((buttons, tick) => {
      if (game.outcome !== 'running' && game.world.tick > game.world.endTick + 10) game.restart();
      // He outlives hits, and grows again wherever he happens to be.
      if (tick % 20 === 0) Object.assign(game.world.hero, { safe: 60, form: tick % 40 ? 'small' : given.form });
      const before = { ...game.scene, world: copyWorld(game.world) };
      game.step(buttons);
      const faults = faultsOfTick(before, game.scene);
      if (faults.length > 0) throw new Error(`In tick ${tick}, ${faults.join('; ')}.`);

      const { hero } = game.world;
      for (const { kind, detail } of game.events) happened.add(kind).add(detail ?? kind);
      if (hero.crouching && hero.form !== before.world.hero.form) happened.add('cramped');
      if (hero.riding) happened.add('ride');
      if (game.world.blocks !== before.world.blocks && game.scene.compiled === before.compiled) happened.add('appear');
    });
  });
  await fc.assert(property, { ...runs(100), endOnFailure: true });
  const wanted = ['stomp', 'kick', 'spring', 'break', 'throw', 'shoot', 'door', 'crushed', 'cramped', 'ride', 'appear'];
  expect(
    [...wanted, ...ABILITY_NAMES, 'ability', 'crystal', 'splash', 'swim', 'crumble'].filter(
      (word) => !happened.has(word),
    ),
  ).toEqual([]);
});

test('nothing is walled in by a hidden block that appears around it', async () => {
  const types = fc.constantFrom('walker', 'shellback', 'spiker', 'grow', 'star', 'life', 'fireball');
  const property = fc.asyncProperty(types, fc.integer({ min: -7, max: 15 }), async (type, offset) => {
    const game = await begin('...\n.?.\n===\n.@.\n###', { '?': ['prize', { hidden: true }] });
    play(game, 'jump*5');
    spawnStanding(game.scene, type, 20 + offset, 31, { speed: 0 });
    const before = { ...game.scene, world: copyWorld(game.world) };
    expect(told(play(game, 'jump'))).toContain('bump');
    expect(faultsOfTick(before, game.scene)).toEqual([]);
  });
  await fc.assert(property, runs(100));
});

test('one long move ends where many short ones do, so no speed passes through a thin shape', () => {
  const scattered = (tiles: string) => fc.array(fc.noBias(fc.constantFrom(...tiles)), { minLength: 64, maxLength: 64 });
  const rows = fc.oneof(scattered('......123#'), scattered('........./Nabcd_#='));
  const place = fc.noBias(fc.integer({ min: 0, max: 448 })).map((quarters) => quarters / 4);
  const move = fc.record({ x: place, y: place, distance: fc.integer({ min: -60, max: 60 }), isUpright: fc.boolean() });
  const property = fc.property(randomGround('123'), rows, fc.array(move, { minLength: 30 }), (tiles, cells, moves) => {
    const project = groundProject(cells.join('').replace(/.{8}/g, '$&\n'), tiles);
    const scene = openLevel(compileLevel(project, project.levels[0]!));
    const solids = solidsOf(scene);
    for (const { x, y, distance, isUpright } of moves) {
      const long = { x, y, width: 6, height: 6 };
      const short = { ...long };
      if (isInside(long, solids)) continue;
      const standing = { ...long, grounded: true };
      const stepped = moveY(scene, standing, 20) && { ...standing };
      if (stepped && takeShortStep(scene, stepped, distance / 20)) {
        expect([moveX(scene, standing, distance / 20), moveY(scene, standing, 0.1)]).toEqual([false, true]);
        expect([stepped.x, stepped.y]).toEqual([expect.closeTo(standing.x, 6), expect.closeTo(standing.y, 6)]);
      }
      const moveBy = (box: Box, length: number) => (isUpright ? moveY : moveX)(scene, box, length);
      moveBy(long, distance);
      expect(isInside(long, solids)).toBe(false);
      for (let step = 0; step < 2 * Math.abs(distance); step++) {
        const isStopped = moveBy(short, Math.sign(distance) / 2);
        expect(isInside(short, solids)).toBe(false);
        if (isStopped) break;
      }
      // A leaning wall turns a fall aside, by an amount that depends on the steps.
      if (isUpright && (long.x !== x || short.x !== x)) continue;
      expect([long.x - short.x, long.y - short.y]).toEqual([expect.closeTo(0, 3), expect.closeTo(0, 3)]);
    }
  });
  fc.assert(property, runs(60));
});

test('among whole cells, the code for shapes gives the very same game', async () => {
  const property = fc.asyncProperty(randomPlay, async (given) => {
    const plain = await Game.create(given.project, startOf(given));
    const shaped = await Game.create(given.project, startOf(given));
    if (plain.scene.compiled.hasShapes) return;
    for (const buttons of given.inputs) {
      shaped.scene.compiled = { ...shaped.scene.compiled, hasShapes: true };
      plain.step(buttons);
      shaped.step(buttons);
    }
    expect(shaped.hash()).toBe(plain.hash());
  });
  await fc.assert(property, { ...runs(30), endOnFailure: true });
});
