import { useUp } from '../channels';
import { removeEntity } from '../entities';
import { addEffect, type Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('key');

export function takeKey(scene: Scene, entity: Entity): void {
  removeEntity(scene, entity);
  useUp(scene, entity, [...scene.world.mechanisms.keys, FIELDS.channel(entity)]);
}

export const key: Trait = {
  touch(scene, entity) {
    takeKey(scene, entity);
    addEffect(scene, 'sparkle', centreX(entity), bottomOf(entity));
    scene.events.push({ kind: 'collect', detail: 'key', entity });
    return true;
  },
  analysis: { help: { kind: 'operates' }, motion: 'none', terrain: 'unchanged', spawns: 'nothing', mayVanish: true },
};
