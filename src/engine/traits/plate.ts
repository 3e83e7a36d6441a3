import { overlaps } from '../../model/geometry';
import { holdChannel } from '../channels';
import { compiledTypeOf } from '../entities';
import { toTicks } from '../rules';
import type { Scene } from '../scene';
import { listSleepers } from '../sleepers';
import type { Body, Entity } from '../world';
import { fieldsOf } from './fields';
import { TraitState } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('plate');
/** The search sees for how long the channel is held. */
const STATE = new TraitState<{ phase: 'active' | 'pressed' }>('plate', { phase: 'active' }, () => 0);

function isPressed(entity: Entity): boolean {
  return STATE.of(entity).phase === 'pressed';
}

function hasWeightOn(scene: Scene, plate: Entity): boolean {
  const { hero, awake, asleep } = scene.world;
  const standsOn = (body: Body): boolean => body.grounded && overlaps(body, plate);
  const weighs = (entity: Entity): boolean =>
    entity !== plate && !entity.gone && standsOn(entity) && compiledTypeOf(scene, entity).falls;
  if (scene.compiled.hasHero && standsOn(hero)) return true;
  // What was left on it may have gone to sleep there.
  return awake.some(weighs) || (isPressed(plate) && listSleepers(asleep, weighs).length > 0);
}

export const plate: Trait = {
  state: STATE,
  update(scene, entity) {
    const isDown = hasWeightOn(scene, entity);
    if (isDown) holdChannel(scene, FIELDS.channel(entity), toTicks(FIELDS.lasts(entity)));
    if (isDown === isPressed(entity)) return;
    STATE.set(entity, { phase: isDown ? 'pressed' : 'active' });
    if (isDown) scene.events.push({ kind: 'switch', entity });
  },
  staysAwake: isPressed,
  analysis: { help: { kind: 'operates' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
