import { compiledTypeOf } from '../entities';
import { hurt } from '../hero/outcome';
import type { Scene } from '../scene';
import { centreX, type Entity } from '../world';
import { awayFromHero } from './defeat';
import { strike } from './health';
import type { Trait } from './trait';

function isOnFoot(scene: Scene, entity: Entity): boolean {
  const { isEnemy, walks } = compiledTypeOf(scene, entity);
  return isEnemy && walks && entity.state !== 'sliding';
}

export const enemy: Trait = {
  touch(scene, entity) {
    if (scene.world.hero.star > 0) strike(scene, entity, 'star', awayFromHero(scene, entity));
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
    strike(scene, entity, 'bump', centreX(entity) < centreX(block) ? -1 : 1);
  },
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
