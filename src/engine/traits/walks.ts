import { numberField } from '../entities';
import type { Scene } from '../scene';
import { firstCell, holdsFromAbove } from '../tiles';
import { bottomOf, centreX, type Entity } from '../world';
import type { Trait } from './trait';

/** How far ahead of its centre it feels for the ground, in px. */
const FEELER = 2;

function isAtLedge(scene: Scene, entity: Entity): boolean {
  const x = centreX(entity) + entity.facing * FEELER;
  if (holdsFromAbove(scene, firstCell(x), firstCell(bottomOf(entity)))) return false;
  const platform = scene.platforms.find(entity.riding);
  return !platform || x < platform.x || x > platform.x + platform.width;
}

export const walks: Trait = {
  update(scene, entity) {
    if (entity.state !== 'active') return;
    if (entity.grounded && entity.fields.turnsAtLedges === true && isAtLedge(scene, entity)) entity.facing *= -1;
    entity.vx = entity.facing * numberField(entity, 'speed', 30);
  },
};
