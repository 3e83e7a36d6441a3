import { cameFromAbove } from './landing';
import { stomp } from './stompable';
import type { Trait } from './trait';

export const sturdy: Trait = {
  touch(scene, entity) {
    if (scene.world.hero.star > 0 || !cameFromAbove(scene, entity)) return false;
    stomp(scene, entity);
    return true;
  },
  analysis: { help: { kind: 'bounces' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
