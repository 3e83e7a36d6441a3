import { removeEntity, setField } from '../entities';
import { gradientUnderfoot } from '../floor';
import { launch } from '../hero/move';
import { moveUp } from '../movement';
import { EPSILON, RULES, SCORES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('stompable');

/** Walking down a hill he is higher than whatever he meets, and yet he has not landed on it. */
function meetsOnSlope(scene: Scene, entity: Entity): boolean {
  const { hero } = scene.world;
  const hasWalked =
    hero.grounded && bottomOf(hero) - hero.previousBottom <= Math.abs(hero.x - hero.previousX) + EPSILON;
  return hasWalked && entity.grounded && [hero, entity].some((body) => gradientUnderfoot(scene, body) !== 0);
}

/** Judged by where he came from, not by speeds: a tick ago, his feet were above the entity's middle. */
export function cameFromAbove(scene: Scene, entity: Entity): boolean {
  const isHigher = scene.world.hero.previousBottom <= entity.previousBottom - entity.height / 2;
  return isHigher && !meetsOnSlope(scene, entity);
}

/** Puts the hero on top of an entity and throws him up from it. */
export function bounceOff(scene: Scene, entity: Entity, speed: number): void {
  const { hero } = scene.world;
  moveUp(scene, hero, Math.max(0, bottomOf(hero) - entity.y));
  launch(scene, speed);
}

/** Bounces the hero off an enemy. True if that cost it only its wings. */
export function stomp(scene: Scene, entity: Entity): boolean {
  const { world } = scene;
  bounceOff(scene, entity, scene.compiled.tuning.stompBounce);
  world.score += SCORES.stomp;
  entity.ignoresHeroUntil = world.tick + RULES.ignoreHeroTicks;
  scene.events.push({ kind: 'stomp', entity });
  addEffect(scene, 'puff', centreX(entity), entity.y + entity.height / 2);
  if (!FIELDS.winged(entity)) return false;
  setField(scene, entity, 'winged', false);
  entity.vy = Math.max(entity.vy, 0);
  return true;
}

export const stompable: Trait = {
  touch(scene, entity) {
    if (scene.world.hero.star > 0 || !cameFromAbove(scene, entity)) return false;
    const lostWings = stomp(scene, entity);
    if (lostWings) return true;
    removeEntity(scene, entity);
    const effect = entity.grounded ? 'flattened' : 'knockedOut';
    addEffect(scene, effect, centreX(entity), bottomOf(entity), entity.type, entity.facing);
    return true;
  },
  analysis: { help: { kind: 'bounces' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
