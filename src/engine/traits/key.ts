import { useUp } from '../channels';
import { removeEntity } from '../entities';
import { addEffect } from '../scene';
import { bottomOf, centreX } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('key');

export const key: Trait = {
  touch(scene, entity) {
    removeEntity(scene, entity);
    useUp(scene, entity, [...scene.world.mechanisms.keys, FIELDS.channel(entity)]);
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity));
    scene.events.push({ kind: 'collect', detail: 'key', entity });
    return true;
  },
  analysis: 'unknown',
};
