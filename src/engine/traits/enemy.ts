import { distanceToHero, compiledTypeOf, removeEntity } from '../entities';
import { hurt } from '../hero/outcome';
import { SCORES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';
import type { Trait } from './trait';

/** Sends an enemy tumbling off the screen, to the left (-1) or the right (1). */
export function knockOut(scene: Scene, entity: Entity, direction: number): void {
  if (entity.gone) return;
  removeEntity(scene, entity);
  scene.world.score += SCORES.knockOut;
  addEffect(scene, 'knockedOut', centreX(entity), bottomOf(entity), entity.type, direction);
  scene.events.push({ kind: 'knockOut', entity });
}

export function awayFromHero(scene: Scene, entity: Entity): number {
  return distanceToHero(scene, entity) > 0 ? -1 : 1;
}

function isOnFoot(scene: Scene, entity: Entity): boolean {
  const { isEnemy, walks } = compiledTypeOf(scene, entity);
  return isEnemy && walks && entity.state !== 'sliding';
}

export const enemy: Trait = {
  touch(scene, entity) {
    if (scene.world.hero.star > 0) knockOut(scene, entity, awayFromHero(scene, entity));
    else hurt(scene, 'enemy', entity);
    return true;
  },
  meet(scene, entity, other) {
    if (!isOnFoot(scene, entity) || !isOnFoot(scene, other)) return;
    // They turn away from each other. If both are in the very same place, their ids decide.
    const isOnTheLeft = entity.x === other.x ? entity.id < other.id : entity.x < other.x;
    entity.facing = isOnTheLeft ? -1 : 1;
  },
  floorBumped(scene, entity, block) {
    knockOut(scene, entity, centreX(entity) < centreX(block) ? -1 : 1);
  },
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
