import { overlaps } from '../../model/geometry';
import { setState } from '../world';
import type { Trait } from './trait';

export const region: Trait = {
  update(scene, entity) {
    const isInside = scene.stage.hasHero && overlaps(scene.world.hero, entity);
    if (isInside === (entity.state === 'inside')) return;
    setState(entity, isInside ? 'inside' : 'active');
    scene.events.push({ kind: isInside ? 'enter' : 'leave', entity });
  },
};
