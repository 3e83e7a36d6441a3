import { moveAndFall } from '../movement';
import { defeat } from './defeat';
import type { Trait } from './trait';

export const falls: Trait = {
  update(scene, entity) {
    if (entity.state === 'emerging') return;
    const hitWall = moveAndFall(scene, entity);
    if (hitWall) {
      entity.facing = entity.vx > 0 ? -1 : 1;
      entity.vx *= -1;
    }
    if (entity.y > scene.compiled.height) defeat(scene, entity);
  },
  analysis: {
    help: 'none',
    motion: { kind: 'onGround', speed: () => 0, hopSpeed: () => 0 },
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: true,
  },
};
