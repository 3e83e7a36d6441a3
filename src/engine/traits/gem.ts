import { removeEntity } from '../entities';
import { SCORES } from '../rules';
import { addEffect } from '../scene';
import { bottomOf, centreX } from '../world';
import type { Trait } from './trait';

export const gem: Trait = {
  touch(scene, entity) {
    removeEntity(scene, entity);
    scene.world.gems++;
    scene.world.score += SCORES.pickup;
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity));
    scene.events.push({ kind: 'collect', detail: 'gem', entity });
    return true;
  },
  analysis: { help: 'none', motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
