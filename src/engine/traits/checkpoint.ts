import { addEffect } from '../scene';
import { BY_SCRIPT, bottomOf, centreX, feetOf, setState } from '../world';
import type { Trait } from './trait';

export const checkpoint: Trait = {
  touch(scene, entity) {
    if (entity.state === 'lit') return false;
    setState(entity, 'lit');
    scene.world.checkpoint = entity.source === BY_SCRIPT ? feetOf(entity) : entity.source;
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity) - 20);
    scene.events.push({ kind: 'checkpoint', entity });
    return false;
  },
};
