import { numberField } from '../entities';
import { setState, type Entity } from '../world';
import { bounceOff, cameFromAbove } from './stompable';
import type { Trait } from './trait';

const PRESSED_TICKS = 8;

export function launchSpeedOf(entity: Entity): number {
  return numberField(entity, 'power', 620);
}

export const spring: Trait = {
  update(_scene, entity) {
    if (entity.state === 'pressed' && entity.timer >= PRESSED_TICKS) setState(entity, 'active');
  },
  touch(scene, entity) {
    if (scene.world.hero.vy < 0 || !cameFromAbove(scene, entity)) return false;
    bounceOff(scene, entity, launchSpeedOf(entity));
    setState(entity, 'pressed');
    scene.events.push({ kind: 'spring', entity });
    return true;
  },
};
