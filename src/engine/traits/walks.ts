import { numberField } from '../entities';
import type { Scene } from '../scene';
import { firstCell, holdsFromAbove } from '../tiles';
import { bottomOf, centreX, type Entity } from '../world';
import type { Trait } from './trait';

/** How far ahead of its centre it feels for the ground, in px. */
const FEELER = 2;

function hasGroundAhead(scene: Scene, entity: Entity, distance: number): boolean {
  const x = centreX(entity) + entity.facing * distance;
  if (holdsFromAbove(scene, firstCell(x), firstCell(bottomOf(entity)))) return true;
  const platform = scene.platforms.find(entity.riding);
  return platform !== undefined && x >= platform.x && x <= platform.x + platform.width;
}

/** Its toes count too, or one that overhangs an edge would turn on the spot for ever. */
function isAtLedge(scene: Scene, entity: Entity): boolean {
  return !hasGroundAhead(scene, entity, FEELER) && !hasGroundAhead(scene, entity, entity.width / 2);
}

export const walks: Trait = {
  update(scene, entity) {
    if (entity.state !== 'active') return;
    if (entity.grounded && entity.fields.turnsAtLedges === true && isAtLedge(scene, entity)) entity.facing *= -1;
    entity.vx = entity.facing * numberField(entity, 'speed', 30);
  },
};
