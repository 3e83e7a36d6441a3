import { toTicks } from '../rules';
import { fieldsOf } from './fields';
import { faceHero } from './sight';
import { Phases } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('leaps');
const PHASES = new Phases<'crouching' | 'leaping'>('leaps');

/** The player's warning. */
const CROUCH_TICKS = 20;

export const leaps: Trait = {
  state: PHASES,
  update(scene, entity) {
    const phase = PHASES.current(entity);
    if (phase === 'active') {
      const wait = toTicks(FIELDS.leapEvery(entity));
      const isReady = entity.grounded && entity.state === 'active';
      if (wait === 0 || PHASES.ticks(entity) < wait || !isReady) return;
      faceHero(scene, entity);
      entity.vx = 0;
      PHASES.enter(entity, 'crouching');
    } else if (phase === 'crouching') {
      if (PHASES.ticks(entity) < CROUCH_TICKS) return;
      // It may have lost its footing, or been stomped, since it crouched.
      if (!entity.grounded || entity.state !== 'crouching') return PHASES.enter(entity, 'active');
      entity.vx = entity.facing * FIELDS.leapSpeed(entity);
      entity.vy = -FIELDS.leapPower(entity);
      entity.grounded = false;
      PHASES.enter(entity, 'leaping');
    } else if (entity.grounded) {
      entity.vx = 0;
      PHASES.enter(entity, 'active');
    }
  },
  analysis: {
    help: 'none',
    motion: { kind: 'onGround', speed: FIELDS.leapSpeed, hopSpeed: FIELDS.leapPower },
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: false,
  },
};
