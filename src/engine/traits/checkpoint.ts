import { addEffect } from '../scene';
import { BY_SCRIPT, bottomOf, centreX, feetOf } from '../world';
import { Phases } from './state';
import type { Trait } from './trait';

const PHASES = new Phases<'lit'>('checkpoint');

export const checkpoint: Trait = {
  state: PHASES,
  touch(scene, entity) {
    if (PHASES.current(entity) === 'lit') return false;
    PHASES.enter(entity, 'lit');
    scene.world.checkpoint = entity.source === BY_SCRIPT ? feetOf(entity) : entity.source;
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity) - 20);
    scene.events.push({ kind: 'checkpoint', entity });
    return false;
  },
  analysis: { help: { kind: 'restarts' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: false },
};
