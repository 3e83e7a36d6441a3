import { numberField } from '../entities';
import { setState } from '../world';
import { bounceOff, cameFromAbove } from './stompable';
import type { Trait } from './trait';

const PRESSED_TICKS = 8;

export const spring: Trait = {
  update(_scene, entity) {
    if (entity.state === 'pressed' && entity.timer >= PRESSED_TICKS) setState(entity, 'active');
  },
  touch(scene, entity) {
    if (scene.world.hero.vy < 0 || !cameFromAbove(scene, entity)) return false;
    bounceOff(scene, entity, numberField(entity, 'power', 620));
    setState(entity, 'pressed');
    scene.events.push({ kind: 'spring', entity });
    return true;
  },
};
