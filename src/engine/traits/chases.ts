import { toTicks } from '../rules';
import { fieldsOf } from './fields';
import { faceHero, seesHero } from './sight';
import type { Trait } from './trait';

const FIELDS = fieldsOf('chases');

export const chases: Trait = {
  // It looks only now and then. So it overshoots, which lets him jump over it, and does not tremble at a wall or a ledge.
  update(scene, entity) {
    const isLooking = (entity.age - 1) % Math.max(1, toTicks(FIELDS.reaction(entity))) === 0;
    if (isLooking && entity.state === 'active' && seesHero(scene, entity, FIELDS.sight(entity)))
      faceHero(scene, entity);
  },
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
