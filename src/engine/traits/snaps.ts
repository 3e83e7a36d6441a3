import { distanceToHero } from '../entities';
import { DT, RULES, toTicks } from '../rules';
import { fieldsOf } from './fields';
import { Phases } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('snaps');
const PHASES = new Phases<'hidden' | 'rising' | 'sinking'>('snaps');

export const snaps: Trait = {
  state: PHASES,
  create(_scene, entity) {
    entity.y = entity.homeY + entity.height;
    PHASES.enter(entity, 'hidden');
  },
  update(scene, entity) {
    const hasPaused = PHASES.ticks(entity) >= toTicks(FIELDS.pause(entity));
    const distance = distanceToHero(scene, entity);
    const step = RULES.snapperSpeed * DT;
    entity.facing = distance < 0 ? -1 : 1;
    switch (PHASES.current(entity)) {
      case 'hidden':
        if (hasPaused && Math.abs(distance) > RULES.holdBackDistance) PHASES.enter(entity, 'rising');
        break;
      case 'rising':
        entity.y = Math.max(entity.y - step, entity.homeY);
        if (entity.y === entity.homeY) PHASES.enter(entity, 'active');
        break;
      case 'active':
        if (hasPaused) PHASES.enter(entity, 'sinking');
        break;
      case 'sinking':
        entity.y = Math.min(entity.y + step, entity.homeY + entity.height);
        if (entity.y === entity.homeY + entity.height) PHASES.enter(entity, 'hidden');
    }
  },
  analysis: { help: 'none', motion: 'anywhere', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
