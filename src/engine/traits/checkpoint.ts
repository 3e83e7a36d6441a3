import { addEffect } from '../scene';
import { BY_SCRIPT, bottomOf, centreX, feetOf } from '../world';
import { Phases } from './state';
import type { Trait } from './trait';

const PHASES = new Phases<'lit'>('checkpoint');

export const checkpoint: Trait = {
  state: PHASES,
  touch(scene, entity) {
    const { world } = scene;
    const isNew = PHASES.current(entity) !== 'lit';
    if (isNew) world.checkpoint = entity.source === BY_SCRIPT ? feetOf(entity) : entity.source;
    // Coming back to it with a key saves the key too.
    if (isNew || world.checkpoint === entity.source) world.savedMechanisms = world.mechanisms;
    if (!isNew) return false;
    PHASES.enter(entity, 'lit');
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity) - 20);
    scene.events.push({ kind: 'checkpoint', entity });
    return false;
  },
  analysis: { help: { kind: 'restarts' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
