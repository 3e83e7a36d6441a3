import { kindOf, removeEntity } from '../entities';
import { give } from '../hero/gifts';
import { RULES } from '../rules';
import { addEffect, type Scene } from '../scene';
import { bottomOf, centreX, setState, type Entity } from '../world';
import type { Trait } from './trait';

function collect(scene: Scene, entity: Entity): void {
  const { gives } = entity.fields;
  removeEntity(scene, entity);
  addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity));
  give(scene, typeof gives === 'string' ? gives : 'coin', { entity });
}

export const pickup: Trait = {
  update(_scene, entity) {
    if (entity.state === 'emerging' && entity.timer >= RULES.riseTicks) setState(entity, 'active');
  },
  touch(scene, entity) {
    collect(scene, entity);
    return true;
  },
  jolt(scene, entity, block) {
    // One that a hidden block appears around would be walled in, so the hero gets it.
    const isInside = bottomOf(entity) > block.y + 2;
    if (isInside || entity.fields.gives === 'coin') return collect(scene, entity);
    if (!kindOf(scene, entity).type.traits.includes('falls')) return;
    entity.vy = -RULES.hopSpeed;
    entity.facing = centreX(entity) < centreX(block) ? -1 : 1;
  },
};
