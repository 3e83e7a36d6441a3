import { numberField, removeEntity } from '../entities';
import { DT, toTicks } from '../rules';
import { addEffect } from '../scene';
import { bottomOf, centreX, setState } from '../world';
import type { Trait } from './trait';

/** The part of gravity with which it falls, so that its rider can still jump. */
const GRAVITY_SHARE = 0.25;

/** Shakes once the hero stands on it, falls, and later returns. */
export const collapses: Trait = {
  update(scene, entity) {
    const { tuning, height } = scene.stage;
    if (entity.state === 'active') {
      if (scene.world.hero.riding === entity.id) setState(entity, 'shaking');
    } else if (entity.state === 'shaking') {
      if (entity.timer >= toTicks(numberField(entity, 'delay', 0.5))) setState(entity, 'falling');
    } else if (entity.state === 'falling') {
      entity.vy = Math.min(entity.vy + tuning.gravity * GRAVITY_SHARE * DT, tuning.maxFallSpeed);
      entity.y += entity.vy * DT;
      if (entity.y <= height) return;
      // The timer runs on from the start of the fall.
      if (numberField(entity, 'returnsAfter') > 0) entity.state = 'hidden';
      else removeEntity(scene, entity);
    } else if (entity.timer >= toTicks(numberField(entity, 'returnsAfter'))) {
      entity.y = entity.homeY;
      entity.previousBottom = bottomOf(entity);
      entity.vy = 0;
      setState(entity, 'active');
      addEffect(scene, 'puff', centreX(entity), bottomOf(entity));
    }
  },
  range: ({ homeX, homeY, y, width, height }) => ({ x: homeX, y: homeY, width, height: height + y - homeY }),
};
