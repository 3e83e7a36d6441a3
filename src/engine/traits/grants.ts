import { ABILITIES, ABILITY_NAMES } from '../../model/abilities';
import { grant } from '../abilities';
import { removeEntity } from '../entities';
import { SCORES } from '../rules';
import { addEffect } from '../scene';
import { bottomOf, centreX } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('grants');

export const grants: Trait = {
  touch(scene, entity) {
    const name = ABILITY_NAMES.find((each) => each === FIELDS.gives(entity));
    if (!name) return true;
    removeEntity(scene, entity);
    grant(scene, name);
    scene.world.score += SCORES.pickup;
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity));
    addEffect(scene, 'text', centreX(entity), entity.y, ABILITIES[name].label.toUpperCase());
    scene.events.push({ kind: 'collect', detail: 'ability', entity });
    return true;
  },
  analysis: {
    help: { kind: 'grants' },
    motion: 'none',
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: true,
  },
};
