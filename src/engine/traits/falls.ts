import { removeEntity } from '../entities';
import { moveAndFall } from '../movement';
import type { Trait } from './trait';

/** Moves by its speed under gravity, turns round at walls, and is lost in a pit. */
export const falls: Trait = {
  update(scene, entity) {
    if (entity.state === 'emerging') return;
    if (moveAndFall(scene, entity)) {
      entity.facing = entity.vx > 0 ? -1 : 1;
      entity.vx *= -1;
    }
    if (entity.y > scene.stage.height) removeEntity(scene, entity);
  },
};
