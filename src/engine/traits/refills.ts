import { isDashSpent, refillDash } from '../abilities/dash';
import { toTicks } from '../rules';
import { addEffect } from '../scene';
import { bottomOf, centreX } from '../world';
import { fieldsOf } from './fields';
import { Phases } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('refills');
const PHASES = new Phases<'spent'>('refills');

export const refills: Trait = {
  state: PHASES,
  update(scene, entity) {
    if (PHASES.current(entity) !== 'spent' || PHASES.ticks(entity) < toTicks(FIELDS.returnsAfter(entity))) return;
    PHASES.enter(entity, 'active');
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity));
  },
  touch(scene, entity) {
    const { hero } = scene.world;
    // It is kept for when he needs it.
    if (PHASES.current(entity) === 'spent' || !isDashSpent(hero)) return false;
    refillDash(hero);
    PHASES.enter(entity, 'spent');
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity));
    scene.events.push({ kind: 'collect', detail: 'crystal', entity });
    return false;
  },
  // Asleep, it would not count the time until it is back.
  staysAwake: (entity) => PHASES.current(entity) === 'spent',
  analysis: { help: { kind: 'refills' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
