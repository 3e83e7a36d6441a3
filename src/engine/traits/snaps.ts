import { distanceToHero, numberField } from '../entities';
import { DT, RULES, toTicks } from '../rules';
import { setState } from '../world';
import type { Trait } from './trait';

/** Hides below where it was placed, rises, waits and sinks again. It stays in while the hero is close. */
export const snaps: Trait = {
  create(_scene, entity) {
    entity.y = entity.homeY + entity.height;
    setState(entity, 'hidden');
  },
  update(scene, entity) {
    const hasPaused = entity.timer >= toTicks(numberField(entity, 'pause', 1.5));
    const distance = distanceToHero(scene, entity);
    const step = RULES.snapperSpeed * DT;
    entity.facing = distance < 0 ? -1 : 1;
    if (entity.state === 'hidden') {
      if (hasPaused && Math.abs(distance) > RULES.shyDistance) setState(entity, 'rising');
    } else if (entity.state === 'rising') {
      entity.y = Math.max(entity.y - step, entity.homeY);
      if (entity.y === entity.homeY) setState(entity, 'active');
    } else if (entity.state === 'sinking') {
      entity.y = Math.min(entity.y + step, entity.homeY + entity.height);
      if (entity.y === entity.homeY + entity.height) setState(entity, 'hidden');
    } else if (hasPaused) {
      setState(entity, 'sinking');
    }
  },
};
