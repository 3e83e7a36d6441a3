import { collidersOverlapping, HOLDS } from '../colliders';
import { holdsAt } from '../floor';
import type { Scene } from '../scene';
import { bottomOf, centreX, type Entity } from '../world';
import { fieldsOf } from './fields';
import type { Trait } from './trait';

const FIELDS = fieldsOf('walks');

/** How far ahead of its centre it feels for the ground, in px. */
const LOOK_AHEAD = 2;

/** On a slope it stands on one corner, so the ground under the other may be as much lower as it is wide. */
function isAboveSlope(scene: Scene, entity: Entity): boolean {
  if (!scene.compiled.hasShapes) return false;
  const below = { x: entity.x, y: bottomOf(entity), width: entity.width, height: entity.width };
  return collidersOverlapping(scene, below, HOLDS).some(({ form }) => form.gradient !== 0 && !form.isCeiling);
}

function hasGroundAhead(scene: Scene, entity: Entity, distance: number): boolean {
  const x = centreX(entity) + entity.facing * distance;
  if (holdsAt(scene, x, bottomOf(entity))) return true;
  if (isAboveSlope(scene, entity) && holdsAt(scene, x, bottomOf(entity), entity.width)) return true;
  const platform = scene.platforms.find(entity.riding);
  return platform !== undefined && x >= platform.x && x <= platform.x + platform.width;
}

/** Its toes count too, or one that overhangs an edge would turn on the spot for ever. */
function isAtLedge(scene: Scene, entity: Entity): boolean {
  return !hasGroundAhead(scene, entity, LOOK_AHEAD) && !hasGroundAhead(scene, entity, entity.width / 2);
}

export const walks: Trait = {
  update(scene, entity) {
    if (entity.state !== 'active') return;
    const { speed, turnsAtLedges } = entity.fields;
    if (entity.grounded && FIELDS.turnsAtLedges.orDefault(turnsAtLedges) && isAtLedge(scene, entity))
      entity.facing *= -1;
    entity.vx = entity.facing * FIELDS.speed.orDefault(speed);
  },
  analysis: {
    help: 'none',
    motion: { kind: 'onGround', speed: FIELDS.speed, hopSpeed: () => 0 },
    terrain: 'unchanged',
    spawns: 'nothing',
    mayVanish: false,
  },
};
