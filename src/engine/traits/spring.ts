import { fieldsOf } from './fields';
import { Phases } from './state';
import { bounceOff, cameFromAbove } from './landing';
import type { Trait } from './trait';

const FIELDS = fieldsOf('spring');
const PHASES = new Phases<'pressed'>('spring');

const PRESSED_TICKS = 8;

export const spring: Trait = {
  state: PHASES,
  update(_scene, entity) {
    if (PHASES.current(entity) === 'pressed' && PHASES.ticks(entity) >= PRESSED_TICKS) PHASES.enter(entity, 'active');
  },
  touch(scene, entity) {
    if (scene.world.hero.vy < 0 || !cameFromAbove(scene, entity)) return false;
    bounceOff(scene, entity, FIELDS.power(entity));
    PHASES.enter(entity, 'pressed');
    scene.events.push({ kind: 'spring', entity });
    return true;
  },
  analysis: {
    help: { kind: 'launches', speed: FIELDS.power },
    motion: 'none',
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: false,
  },
};
