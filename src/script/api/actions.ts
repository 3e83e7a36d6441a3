import { cutToHeroIfLost } from '../../engine/camera';
import { noteDefeats } from '../../engine/defeats';
import { compiledTypeOf, relocate } from '../../engine/entities';
import { hurt } from '../../engine/hero/outcome';
import { moveX, moveY } from '../../engine/movement';
import type { Scene } from '../../engine/scene';
import { awayFromHero } from '../../engine/traits/defeat';
import { hitPointsLeft, strike } from '../../engine/traits/health';
import type { Body, Entity } from '../../engine/world';
import type { Value } from '../sandbox';
import { finite, textOf, whole, type ApiContext, type ApiEntry } from './api';

// The preludes pass a body as its entity's id, or as 0 for the hero.
const HERO = 0;

/** The entries whose first argument is a body. */
export const BODY_FUNCTIONS = ['move', 'touchesWall', 'hurt', 'hitPoints'];

/** In px. A move tests every cell on its way. */
const LONGEST_MOVE = 1024;
/** How near to a wall counts as touching it, in px. */
const WALL_REACH = 0.05;
const SIDES: Readonly<Record<string, readonly [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  top: [0, -1],
  bottom: [0, 1],
};

/** True if something stopped it. */
function slide(scene: Scene, body: Body, dx: number, dy: number): boolean {
  const hitWall = dx !== 0 && moveX(scene, body, dx);
  if (dy === 0) return hitWall;
  const hitFloorOrCeiling = moveY(scene, body, dy);
  body.grounded = hitFloorOrCeiling && dy > 0;
  return hitWall || hitFloorOrCeiling;
}

function move({ scene, entityLookup }: ApiContext, [id, x, y = 0]: readonly Value[]): boolean {
  const dx = finite('dx', x, LONGEST_MOVE);
  const dy = finite('dy', y, LONGEST_MOVE);
  if (id === HERO) {
    const isStopped = slide(scene, scene.world.hero, dx, dy);
    if (scene.compiled.hasHero) cutToHeroIfLost(scene);
    return isStopped;
  }
  const entity = entityLookup.write(whole(id));
  if (!entity) return false;
  // A copy finds the way, so that the entity can then take its path, its cell and its riders along.
  const moved = { ...entity };
  const isStopped = slide(scene, moved, dx, dy);
  relocate(scene, entity, moved.x, moved.y);
  entity.grounded = moved.grounded;
  return isStopped;
}

function touchesWall({ scene, entityLookup }: ApiContext, [id, side]: readonly Value[]): boolean {
  const sides = side === undefined ? ['left', 'right'] : [textOf(side)];
  if (!Object.hasOwn(SIDES, sides[0]!)) throw new Error(`The side must be one of: ${Object.keys(SIDES).join(', ')}.`);
  const body = id === HERO ? scene.world.hero : entityLookup.read(whole(id));
  return sides.some((name) => {
    const [x, y] = SIDES[name]!;
    return body !== undefined && slide(scene, { ...body }, x * WALL_REACH, y * WALL_REACH);
  });
}

/** An entity without the trait `health` has one, until it is gone. */
export function hitPointsOf(scene: Scene, entity: Entity | undefined): number {
  if (!entity || entity.gone) return 0;
  return compiledTypeOf(scene, entity).hasHealth ? hitPointsLeft(entity) : 1;
}

export const ACTION_API: readonly ApiEntry[] = [
  {
    name: 'move',
    forms: ['function move(body: Body, dx: number, dy?: number): boolean'],
    doc: 'Moves the hero or an entity by some px, sideways and then up or down, as far as walls, floors and slopes allow. True if one stopped it.',
    example: 'if (move(hero, 2, 0)) printh("A wall")',
    cost: 50,
    run: move,
  },
  {
    name: 'touchesWall',
    forms: ['function touchesWall(body: Body, side?: "left" | "right" | "top" | "bottom"): boolean'],
    doc: 'Whether the hero or an entity is against tiles or blocks on one side of it, or else on its left or right.',
    example: 'if (touchesWall(hero)) hero.vy = 20',
    cost: 10,
    run: touchesWall,
  },
  {
    name: 'hurt',
    forms: ['function hurt(body?: Body): void'],
    doc: 'Hurts the hero as an enemy would, or takes a hit point from an entity. It does nothing to one that is still flashing.',
    example: 'if (hero.vy > 590) hurt(hero)',
    cost: 50,
    run(context, [id]) {
      const { scene, entityLookup } = context;
      if (id === HERO) return void (scene.world.outcome === 'running' && hurt(scene, 'script'));
      const entity = entityLookup.write(whole(id));
      if (!entity) return;
      strike(scene, entity, 'script', awayFromHero(scene, entity));
      if (!entity.gone) return;
      entityLookup.noteRemoval();
      // Its defeat may leave loot and wake gates.
      noteDefeats(scene);
      context.resetEntityLookup();
    },
  },
  {
    name: 'hitPoints',
    forms: ['function hitPoints(entity: Exclude<Body, Hero>): number'],
    doc: 'How many hits an entity can still take. Its field of that name is how many it starts with.',
    example: [
      'for (const walker of entities("walker")) printh(hitPoints(walker))',
      'for walker in all(entities("walker")) do printh(hitPoints(walker)) end',
    ],
    run: ({ scene, entityLookup }, [id]) => hitPointsOf(scene, entityLookup.read(whole(id))),
  },
  {
    name: 'lockInput',
    forms: ['function lockInput(isLocked: boolean): void'],
    doc: 'While input is locked, the hero ignores the buttons. `btn` still reads them.',
    example: 'lockInput(time() < 2)',
    run({ scene: { world } }, [isLocked = true]) {
      world.hero.overrides = { ...world.hero.overrides, isLocked: Boolean(isLocked) };
    },
  },
];
