import type { Link } from '../../model/fields';
import type { Point } from '../../model/geometry';
import { DOWN, LEFT, RIGHT, UP, type Buttons } from '../../model/inputs';
import { findLevel } from '../../model/lookup';
import { noteLevelRead } from '../../model/reads';
import { isWaiting } from '../channels';
import { RULES } from '../rules';
import type { Scene } from '../scene';
import { centreX, type Entity, type Hero } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('door');

interface WayIn {
  readonly button: Buttons;
  readonly direction: Point;
  readonly isLinedUp: (hero: Hero, entity: Entity) => boolean;
}

/** How far off the middle of a door the hero may stand, in px. */
const SLACK = 9;

function isCentred(hero: Hero, entity: Entity): boolean {
  return Math.abs(centreX(hero) - centreX(entity)) <= SLACK;
}

const DOORWAY: WayIn = {
  button: UP,
  direction: { x: 0, y: 0 },
  isLinedUp: (hero, door) => hero.grounded && isCentred(hero, door),
};

const PIPES = new Map<string, WayIn>([
  ['down', { button: DOWN, direction: { x: 0, y: 1 }, isLinedUp: DOORWAY.isLinedUp }],
  [
    'up',
    {
      button: UP,
      direction: { x: 0, y: -1 },
      isLinedUp: (hero, pipe) => isCentred(hero, pipe) && hero.y <= pipe.y + 2,
    },
  ],
  ['left', { button: LEFT, direction: { x: -1, y: 0 }, isLinedUp: (hero, pipe) => hero.x <= pipe.x + 1 }],
  [
    'right',
    {
      button: RIGHT,
      direction: { x: 1, y: 0 },
      isLinedUp: (hero, pipe) => hero.x + hero.width >= pipe.x + pipe.width - 1,
    },
  ],
]);

function leadsSomewhere({ compiled }: Scene, target: Link | null): target is Link {
  if (target) noteLevelRead(target.level);
  const level = target && findLevel(compiled.project, target.level);
  return !!level && (!target.entity || level.entities.some(({ id }) => id === target.entity));
}

export const door: Trait = {
  touch(scene, entity) {
    const { hero, tick } = scene.world;
    const { button, direction, isLinedUp } = PIPES.get(FIELDS.button(entity)) ?? DOORWAY;
    const target = FIELDS.target(entity);
    const isAsked = hero.buttons & ~hero.spentButtons & button;
    if (!isAsked || !isLinedUp(hero, entity) || !leadsSomewhere(scene, target) || isWaiting(scene, entity))
      return false;
    const { x, y, width, height } = entity;
    hero.transit = { target, direction, entrance: { x, y, width, height }, endTick: tick + RULES.doorTicks };
    hero.vx = 0;
    scene.events.push({ kind: 'door', entity });
    return true;
  },
  analysis: {
    help: { kind: 'teleports', target: FIELDS.target },
    motion: 'none',
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: false,
  },
};
