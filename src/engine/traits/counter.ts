import { setChannel } from '../channels';
import { compiledTypeOf } from '../entities';
import { addEffect, type Scene } from '../scene';
import { EVERYWHERE } from '../sleep';
import { bottomOf, centreX, type Entity, type World } from '../world';
import { fieldsOf } from './fields';
import { TraitState } from './state';
import type { Trait } from './trait';

const FIELDS = fieldsOf('counter');
/** The search sees its channel. */
const STATE = new TraitState<{ phase: 'active' | 'lit' }>('counter', { phase: 'active' }, () => 0);

/** How many more coins or gems a counter wants. */
export function stillNeeded({ coins, gems }: Pick<World, 'coins' | 'gems'>, entity: Pick<Entity, 'fields'>): number {
  return Math.max(0, FIELDS.needs(entity) - (FIELDS.counts(entity) === 'gems' ? gems : coins));
}

export function isPendingCounter(scene: Scene, entity: Entity): boolean {
  return compiledTypeOf(scene, entity).type.traits.includes('counter') && STATE.of(entity).phase !== 'lit';
}

export function light(scene: Scene, entity: Entity): void {
  STATE.set(entity, { phase: 'lit' });
  setChannel(scene, FIELDS.channel(entity), true);
}

export const counter: Trait = {
  state: STATE,
  update(scene, entity) {
    if (STATE.of(entity).phase === 'lit' || stillNeeded(scene.world, entity) > 0) return;
    light(scene, entity);
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity));
  },
  // The last coin may lie far from it, beside the gate that it opens.
  wakeArea: () => EVERYWHERE,
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
