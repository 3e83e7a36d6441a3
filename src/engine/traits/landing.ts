import { gradientUnderfoot } from '../floor';
import { launch } from '../hero/move';
import { moveUp } from '../movement';
import { EPSILON } from '../rules';
import type { Scene } from '../scene';
import { bottomOf, type Entity } from '../world';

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
