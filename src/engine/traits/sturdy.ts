import { cameFromAbove, stomp } from './stompable';
import type { Trait } from './trait';

/** The hero bounces off its top, and it lives on. A script decides what the stomp costs it. */
export const sturdy: Trait = {
  touch(scene, entity) {
    if (scene.world.hero.star > 0 || !cameFromAbove(scene, entity)) return false;
    stomp(scene, entity);
    return true;
  },
};
